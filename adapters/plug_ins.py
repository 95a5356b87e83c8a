"""Finds what other packages offer through entry points, and keeps their faults from looking like ours."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from ..domain.model.errors import MyfolksError
from ..domain.model.value import Value

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

SOURCES, KEYSTORES = "myfolks.sources", "myfolks.keystores"


class ContractError(Exception):
    """What a plug-in did that its port does not allow, worded to follow its name."""


class PlugIn(Value):
    entry: "EntryPoint"
    failure: type[MyfolksError]

    @property
    def package(self) -> str:
        return self.entry.dist.name if self.entry.dist else self.entry.module

    @contextmanager
    def opened(self, argument: object) -> Iterator[Any]:
        """Gives its adapter. Whatever goes wrong in the block is raised as `failure`."""
        try:
            yield self.entry.load()(argument)
        except (Exception, SystemExit) as error:  # noqa: BLE001 - anyone's code
            raise self.failure(self._explained(error)) from None

    def _explained(self, error: BaseException) -> str:
        # By name: inside Hermes we have another module name, so a plug-in's `myfolks` has classes of its own.
        if any(kind.__name__ == MyfolksError.__name__ for kind in type(error).__mro__):
            return str(error)
        if isinstance(error, ContractError):
            cause = str(error)
        elif isinstance(error, ModuleNotFoundError):
            cause = f"needs the Python module “{error.name}”"
        else:
            cause = f"failed with {type(error).__name__}"  # its own words could quote a contact, or the key
        return f"The plug-in “{self.entry.name}” {cause}. Update its package, {self.package}, or install it again."


def find_plug_in(group: str, name: str, failure: type[MyfolksError]) -> PlugIn | None:
    found = [PlugIn(entry, failure) for entry in _entries(group, failure) if entry.name == name]
    if len(found) > 1:
        packages = " and ".join(sorted(one.package for one in found))
        raise failure(f"The packages {packages} each have a plug-in “{name}”. Uninstall all but one.")
    return found[0] if found else None


def plug_in_names(group: str, failure: type[MyfolksError]) -> list[str]:
    return sorted({entry.name for entry in _entries(group, failure)})


def _entries(group: str, failure: type[MyfolksError]) -> "list[EntryPoint]":
    """Reads a file of every installed package, so it is for when a plug-in is wanted."""
    from importlib.metadata import entry_points

    try:
        return list(entry_points(group=group))
    except (OSError, TypeError, ValueError):
        raise failure(
            "Plug-ins cannot be looked for, because an installed package has a damaged entry_points.txt. "
            "Install that package again."
        ) from None
