"""The skills in the plugin's `skills/` folder, which other hosts read as they are."""

import re
from collections.abc import Callable
from pathlib import Path

_FOLDER = Path(__file__).parents[3] / "skills"
_DESCRIPTION = re.compile(r"^description: (.+)$", re.MULTILINE)


def skill_files() -> dict[str, Path]:
    return {file.parent.name: file for file in sorted(_FOLDER.glob("*/SKILL.md"))}


def register_skills(register_skill: Callable[[str, Path, str], object]) -> None:
    for name, file in skill_files().items():
        about = _DESCRIPTION.search(file.read_text(encoding="utf-8", errors="replace"))
        register_skill(name, file, about[1] if about else "")
