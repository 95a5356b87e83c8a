"""Where the vault is, so that `myfolks` and `hermes myfolks` open the same people."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from ..adapters.vault import VAULT_FILE

HERMES_DATA = Path("plugin-data", "myfolks")


def find_home(chosen: str | os.PathLike[str] | None = None) -> Path:
    if named := chosen or os.environ.get("MYFOLKS_HOME"):
        return Path(os.path.expanduser(named)).absolute()  # noqa: PTH111 - Path.expanduser raises on an unknown user
    from platformdirs import user_data_path

    profile = _hermes_profile()
    in_hermes, alone = profile / HERMES_DATA, user_data_path("myfolks", appauthor=False)
    for home in (in_hermes, alone):
        if os.path.exists(home / VAULT_FILE):  # noqa: PTH110 - Path.exists raises where it may not look
            return home
    return in_hermes if os.path.isdir(profile) else alone  # noqa: PTH112


def is_open_to_others(folder: Path) -> bool:
    with suppress(OSError):
        return bool(folder.stat().st_mode & 0o077)
    return False


def is_a_shared_folder(home: Path) -> bool:
    """Whether it has files that others can reach, and no vault yet. A vault would shut them out of it."""
    with suppress(OSError):
        return not (home / VAULT_FILE).exists() and is_open_to_others(home) and any(home.iterdir())
    return False


def _hermes_profile() -> Path:
    """The folder of the profile that `hermes` would use."""
    if named := os.environ.get("HERMES_HOME", "").strip():
        root = Path(named)
    elif sys.platform == "win32":
        root = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local") / "hermes"
    else:
        root = Path.home() / ".hermes"
    with suppress(OSError, UnicodeDecodeError):
        profile = (root / "active_profile").read_text(encoding="utf-8").strip()
        if profile and (root / "profiles" / profile).is_dir():
            return root / "profiles" / profile
    return root
