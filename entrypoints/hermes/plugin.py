"""What myfolks registers with Hermes: hooks, a filter on model requests, commands, tools and skills."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, Protocol

from ...adapters.surfaces.json_lines import JsonSurface
from ...adapters.surfaces.terminal import PlainSurface, harmless
from ...domain.chats.addressing import SLASH_COMMANDS
from ...domain.replies.reply import Reply
from ..cli.main import main
from ..failure import describe_fault
from . import host, protections
from .agents.gate import Gate
from .agents.memory import Memory
from .agents.skills import register_skills
from .agents.tools import Tools
from .answering import Answering
from .backstop import Backstop
from .doors import Doors
from .ingress import Ingress
from .notebooks import PROGRAM, Notebooks
from .quotes import OurMessages
from .rounds import Rounds
from .settings import SettingsCache
from .turns import Turns

if TYPE_CHECKING:
    from ..container import Container

_ABOUT = "Your private notebook about people"
_NOT_FROM_HERE = (
    "myfolks could not take that message safely, so nothing was done. Start it with “/myfolks”. "
    "If that fails too, “/myfolks status” in Hermes’s own chat says why."
)
_NOT_FOR_A_SCRIPT = (
    "myfolks answers only its owner, and Hermes does not show that a person typed this, so nothing was done. "
    "Send it in a new chat that you open yourself."
)


class PluginContext(Protocol):
    """The part of Hermes's `ctx` that is always there."""

    def register_hook(self, hook_name: str, callback: Callable[..., object]) -> object: ...

    def register_command(self, name: str, handler: Callable[..., str], description: str, args_hint: str) -> object: ...

    def register_tool(self, **tool: object) -> object: ...

    def register_skill(self, name: str, path: Path, description: str) -> object: ...

    def register_cli_command(
        self,
        name: str,
        help: str,  # noqa: A002 - Hermes's name for it
        setup_fn: Callable[[argparse.ArgumentParser], None],
        handler_fn: Callable[[argparse.Namespace], None],
    ) -> object: ...


class Plugin:
    """Builds the plugin's parts, which serve every profile, and hands each to Hermes."""

    def __init__(self) -> None:
        self._settings, self._can_scrub, our_messages = SettingsCache(), False, OurMessages()
        self.notebooks = Notebooks(self._settings, self._new_container)
        answering = Answering(self.notebooks, our_messages)
        self._rounds = Rounds(self.notebooks, answering)
        self._doors = Doors(Ingress(self._settings, answering, our_messages), self._start_rounds)
        self._gate = gate = Gate(self.notebooks)
        self._tools = Tools(self._settings, self.notebooks, gate)
        self._turns = Turns(Backstop(self._settings), gate, self._tools)
        self.memory = Memory(self._settings, self.notebooks, gate)

    def register(self, ctx: PluginContext) -> None:
        ctx.register_hook("pre_gateway_dispatch", self._doors.pre_gateway_dispatch)
        ctx.register_hook("pre_llm_call", self._turns.pre_llm_call)
        ctx.register_hook("pre_tool_call", self._turns.pre_tool_call)
        if register_middleware := getattr(ctx, "register_middleware", None):
            register_middleware("llm_request", self._turns.llm_request)
            self._can_scrub = True
        for name in SLASH_COMMANDS:
            ctx.register_command(name, self.slash, description=_ABOUT, args_hint="[words]")
        ctx.register_cli_command("myfolks", _ABOUT, _take_every_argument, self._run_command_line)
        if host.may_become_a_gateway():
            self._rounds.await_gateway(self._doors.watch)
        self._tools.register(ctx.register_tool, can_withhold=self._can_scrub)
        register_skills(ctx.register_skill)

    def slash(self, raw_args: str, platform: str = "", source: host.Source = None) -> str:
        """Hermes's own chats. A chat app's message is taken before this, since Hermes changes and stores this reply."""
        told = [getattr(name, "value", name) for name in (platform, getattr(source, "platform", "")) if name]
        if not told and host.in_gateway():
            told = [host.session_platform()]
        if any(name not in host.LOCAL_PLATFORMS for name in told):
            return _NOT_FROM_HERE
        if self._gate.is_scripted(source):
            return _NOT_FOR_A_SCRIPT
        return harmless(self.notebooks.say_locally(raw_args).text)

    def _start_rounds(self, gateway: host.Gateway) -> None:
        self._rounds.start(gateway, self._doors.watch)

    def _new_container(self, home: Path) -> "Container":
        from ..container import Container
        from .google import brokered_request

        def facts() -> dict[str, list[str]]:
            return protections.facts_for_status(home, self._settings.of(afresh=True), can_scrub=self._can_scrub)

        container = Container(home=home)
        container.clock.override(host.HermesClock())
        container.setting.override(host.setting)
        container.find_broker.override(brokered_request)
        container.program.override(PROGRAM)
        container.host_facts.override(facts)
        return container

    def _run_command_line(self, namespace: argparse.Namespace) -> NoReturn:
        """Hermes ignores a returned status."""
        try:
            sys.exit(main(namespace.myfolks_arguments, PROGRAM, lambda: self._new_container(host.home())))
        except ModuleNotFoundError as error:
            surface = JsonSurface if "--json" in namespace.myfolks_arguments else PlainSurface
            surface(sys.stdout).deliver(Reply.error(describe_fault(error)))
            sys.exit(2)


def _take_every_argument(parser: argparse.ArgumentParser) -> None:
    # With no character that starts an option, argparse hands everything over, --json and --help included.
    parser.prefix_chars = "\0"
    parser.add_argument("myfolks_arguments", nargs=argparse.REMAINDER)
