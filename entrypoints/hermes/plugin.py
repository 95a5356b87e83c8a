"""What myfolks registers with Hermes: one hook, two slash commands and `hermes myfolks`."""

import argparse
import sys
from collections.abc import Callable
from typing import NoReturn, Protocol

from ...adapters.surfaces.json_lines import JsonSurface
from ...adapters.surfaces.terminal import PlainSurface, harmless
from ..cli.main import main
from . import host
from .gateway import Ingress
from .notebooks import PROGRAM, Notebooks, missing_package, new_container

_ABOUT = "Your private notebook about people"
_LOCAL_PLATFORMS = ("", "local", "cli", "tui", "desktop")


class PluginContext(Protocol):
    """The part of Hermes's `ctx` that is used."""

    def register_hook(self, hook_name: str, callback: Callable[..., object]) -> object: ...

    def register_command(self, name: str, handler: Callable[..., str], description: str, args_hint: str) -> object: ...

    def register_cli_command(
        self,
        name: str,
        help: str,  # noqa: A002 - Hermes's name for it
        setup_fn: Callable[[argparse.ArgumentParser], None],
        handler_fn: Callable[[argparse.Namespace], None],
    ) -> object: ...


class Plugin:
    def __init__(self) -> None:
        self._notebooks = Notebooks()

    def register(self, ctx: PluginContext) -> None:
        ctx.register_hook("pre_gateway_dispatch", Ingress(self._notebooks).pre_gateway_dispatch)
        for name in ("myfolks", "contacts"):
            ctx.register_command(name, self.slash, description=_ABOUT, args_hint="[words]")
        ctx.register_cli_command("myfolks", _ABOUT, _take_every_argument, _run_command_line)

    def slash(self, raw_args: str, platform: str = "") -> str:
        """Hermes's own terminal chat. In a chat app the hook answers first, since only it knows the sender."""
        if platform not in _LOCAL_PLATFORMS or (not platform and host.in_gateway()):
            return "myfolks cannot tell who sent that. Start the message with “myfolks” or “/myfolks”."
        return harmless(self._notebooks.say(host.home(), raw_args, "hermes", "/myfolks ").text)


def _take_every_argument(parser: argparse.ArgumentParser) -> None:
    # With no character that starts an option, argparse hands everything over, --json and --help included.
    parser.prefix_chars = "\0"
    parser.add_argument("myfolks_arguments", nargs=argparse.REMAINDER)


def _run_command_line(namespace: argparse.Namespace) -> NoReturn:
    """Hermes ignores a returned status."""
    try:
        sys.exit(main(namespace.myfolks_arguments, PROGRAM, lambda: new_container(host.home())))
    except ModuleNotFoundError as error:
        surface = JsonSurface if "--json" in namespace.myfolks_arguments else PlainSurface
        surface(sys.stdout).deliver(missing_package(error))
        sys.exit(2)
