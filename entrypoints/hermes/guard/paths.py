"""Which paths the guard keeps from a model. Names are compared and links are followed, but no file is opened."""

# Plain strings: this runs before every tool call, and os.path answers where pathlib raises.
# ruff: noqa: PTH100, PTH111, PTH112, PTH118, PTH119, PTH120, PTH208

import os
import posixpath
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cached_property
from urllib.parse import unquote

from ...home import HERMES_DATA

Parts = tuple[str, ...]

LONGEST_PATH = 4096
_HISTORY = ".hermes_history"
_ROUTES = re.compile(r"(?:https?://)?[\w.:\[\]$-]++/api/plugins/myfolks/")
# Besides the history, the terminal chat and the TUI keep each long paste in a file.
_TYPED = (_HISTORY, "pastes")
_VAULT = ("vault.db", "device.key")
_FILE_NAMES = (*_VAULT, _HISTORY, "paste_1_000000.txt")
_NAMED = re.compile(
    rf"(?:^|/)(?:{HERMES_DATA.as_posix()}(?:/|$)|"
    r"(?:\.hermes_history|interrupt_debug\.log)(?![\w-]))|[^/\s]\.mfbk$"
)
TELLING = re.compile(r"myfolks|/contacts|hermes|plugin-data|device.key|vault\.db|\.mfbk", re.IGNORECASE)
_IN_A_VAULT = re.compile(r"(.*)/(?:vault\.db[^/]*|device\.key|versions(?:/[^/]*)?)", re.IGNORECASE)
_VARIABLE = re.compile(r"\$(?:env:)?(\w+)|\$\{(\w+)(?::?-([^{}]*))?\}|%(\w+)%")
_BRACES = re.compile(r"\{([^{},]*,[^{}]*)\}")
_GLOB = re.compile(r"[*?\[]")
_MOST_SPELLINGS = 32
# Past this many paths in one call, only those with a telling name are looked at.
_MOST_LOOKUPS = 1000


class Places:
    """The private places as one tool call sees them, with its working folder and its variables."""

    def __init__(self, folder: str, profile: str | None) -> None:
        self.folder = folder
        self._user = os.path.expanduser("~")
        self._profile = profile or os.getenv("HERMES_HOME") or f"{self._user}/.hermes"
        self.variables = {"HERMES_HOME": self._profile, "HOME": self._user, "USERPROFILE": self._user, "PWD": folder}
        self._lookups = 0

    def expand(self, text: str) -> str:
        def value(found: re.Match[str]) -> str:
            name = found[1] or found[2] or found[4]
            return self.variables.get(name) or os.getenv(name) or found[3] or found[0]

        if len(text) > LONGEST_PATH:
            return text
        return _VARIABLE.sub(value, _VARIABLE.sub(value, text)) if "$" in text or "%" in text else text

    def enter(self, folder: str) -> None:
        self.folder = self.variables["PWD"] = next(iter(self._spellings(folder)), self.folder)[:LONGEST_PATH]

    def is_private(self, text: str) -> bool:
        """Whether this is a private file or folder, is inside one, or is a glob that reaches one."""
        return _ROUTES.match(text) is not None or any(self._is_private(path) for path in self.resolve(text))

    def holds_private(self, text: str, only: Sequence[str] = ()) -> bool:
        """Whether taking all that is below this folder, or `only` files with such names, takes something private.

        Hermes's own folders count. The user's home and other distant parents count only when a private file is
        asked for by name, or no work could be done there.
        """
        names = [name.casefold().rpartition("/")[2] for glob in only[:_MOST_SPELLINGS] for name in _unbraced(glob)]
        if names and not any(fnmatchcase(file, name) for name in names for file in _FILE_NAMES):
            return False
        is_aimed = any(name in ("device.key", _HISTORY) for name in names)
        folders = self._private if is_aimed else self._private | self._parents
        return any(
            (len(parts) == len(folder) or (is_aimed and len(parts) < len(folder))) and _agree(parts, folder)
            for parts in map(_parts, self.resolve(text))
            for folder in folders
        )

    def resolve(self, text: str) -> list[str]:
        """The absolute paths that this may stand for, before and after following links."""
        self._lookups += 1
        if self._lookups > _MOST_LOOKUPS and not TELLING.search(text):
            return []
        paths = self._spellings(text)
        if self._lookups <= _MOST_LOOKUPS:
            paths += [os.path.realpath(path).replace("\\", "/") for path in paths]
        return list(dict.fromkeys(map(posixpath.normpath, paths)))

    def _spellings(self, text: str) -> list[str]:
        if not text or len(text) > LONGEST_PATH or "\0" in text or "\n" in text:
            return []
        if address := re.match(r"(?:view-source:)?(?:file|sqlite):(?://localhost)?([^?#]*)", text, re.IGNORECASE):
            text = re.sub(r"^/+(?=/|[A-Za-z]:)", "", unquote(address[1]).replace("\0", ""))
        elif re.match(r"\w\w+://", text):
            return []
        # A lone surrogate cannot be handed to the file system.
        text = self.expand(text.encode(errors="replace").decode()).replace("\\", "/")
        return [os.path.join(self.folder, os.path.expanduser(path)).replace("\\", "/") for path in _unbraced(text)]

    def _is_private(self, path: str) -> bool:
        if _NAMED.search(path.casefold()):
            return True
        start, is_deep, _ = path.partition("/**")
        if is_deep:
            return self.is_private(start) or self.holds_private(start or "/", [path.rpartition("/")[2]])
        parts = _parts(path)
        # A glob that only ends on a private folder reads nothing in it: `du ~/.hermes/*`.
        depth = len(parts) - bool(parts and _GLOB.search(parts[-1]) and parts[-1][0] != ".")
        if any(depth >= len(private) and _agree(parts, private) for private in self._private):
            return True
        # A home chosen with --home is known only by what it holds.
        inside = _IN_A_VAULT.fullmatch(path)
        return inside is not None and all(os.path.lexists(f"{inside[1]}/{name}") for name in _VAULT)

    @cached_property
    def _profiles(self) -> list[str]:
        roots = {self._profile, os.getenv("HERMES_HOME"), f"{self._user}/.hermes", f"{self._local}/hermes"}
        profiles = set()
        for named in filter(None, roots):
            profile = os.path.abspath(os.path.expanduser(named))
            parent = os.path.dirname(profile)
            root = os.path.dirname(parent) if os.path.basename(parent) == "profiles" else profile
            if root not in profiles and (named == self._profile or os.path.isdir(root)):
                with suppress(OSError):
                    profiles |= {f"{root}/profiles/{name}" for name in os.listdir(f"{root}/profiles")}
                profiles |= {root, profile}
        return list(profiles)

    @cached_property
    def _private(self) -> set[Parts]:
        data = (os.getenv("XDG_DATA_HOME"), f"{self._user}/.local/share", f"{self._user}/Library/Application Support")
        places = [f"{folder}/myfolks" for folder in (*data, self._local) if folder]
        places += [f"{profile}/{name}" for profile in self._profiles for name in (HERMES_DATA.as_posix(), *_TYPED)]
        if named := os.getenv("MYFOLKS_HOME"):
            places.append(os.path.abspath(os.path.expanduser(named)))
        # If the vault sits loose in the user's home, its files are known by what lies beside them.
        return _with_links_followed(places) - {_parts(self._user)}

    @cached_property
    def _parents(self) -> set[Parts]:
        inner = ("", "/profiles", f"/{HERMES_DATA.parts[0]}")
        return _with_links_followed(profile + name for profile in self._profiles for name in inner)

    @property
    def _local(self) -> str:
        return os.getenv("LOCALAPPDATA") or f"{self._user}/AppData/Local"


def _with_links_followed(paths: Iterable[str]) -> set[Parts]:
    return {_parts(spelling) for path in paths for spelling in (path, os.path.realpath(path))}


def _parts(path: str) -> Parts:
    # Git Bash writes C:\Users as /c/Users.
    return tuple(part.removesuffix(":") for part in path.casefold().replace("\\", "/").split("/") if part)


def _agree(globs: Parts, names: Parts) -> bool:
    """Whether two paths are the same as far as both go. As in a shell, a wildcard does not match a leading dot."""
    return all(
        glob == name or (_GLOB.search(glob) and (glob[0] == "." or name[0] != ".") and fnmatchcase(name, glob))
        for glob, name in zip(globs, names, strict=False)
    )


def _unbraced(text: str) -> list[str]:
    done: list[str] = []
    waiting = [text[:LONGEST_PATH]]
    while waiting and len(done) < _MOST_SPELLINGS:
        text = waiting.pop()
        if braces := _BRACES.search(text):
            choices = braces[1].split(",")[:_MOST_SPELLINGS]
            waiting += [text[: braces.start()] + choice + text[braces.end() :] for choice in choices]
        else:
            done.append(text)
    return done
