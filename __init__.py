"""myfolks: a private notebook about people. It quotes what you wrote, dated and sourced.

This folder is both the Python package and the Hermes plugin, so it imports nothing until it is called.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from os import PathLike

    from .entrypoints.hermes.plugin import PluginContext
    from .entrypoints.library import Folks

__all__ = ["__version__", "open", "register"]
__version__ = "1.1.0"


def open(home: str | PathLike[str] | None = None) -> Folks:  # noqa: A001
    """Opens the notebook in a folder, or the one that the command line would use. The first save makes the vault."""
    from .entrypoints.home import find_home
    from .entrypoints.library import Folks

    return Folks(find_home(home))


def register(ctx: PluginContext) -> None:
    """Called by Hermes's plugin loader, and by its memory loader, which looks for its method's name in this file."""
    # Asked of the class, because newer memory loaders make up any other method when it is asked for.
    if hasattr(type(ctx), "register_memory_provider") and not hasattr(type(ctx), "register_command"):
        from .entrypoints.hermes.agents.provider import Provider

        ctx.register_memory_provider(Provider())  # type: ignore[attr-defined]
    else:
        from .entrypoints.hermes.plugin import Plugin

        Plugin().register(ctx)
