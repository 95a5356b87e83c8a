"""Hermes scans a plugin's whole tree as it installs it: a critical finding blocks, and a high one asks the user."""

import json
import os
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).parent.parent
LEVELS = ["low", "medium", "high", "critical"]
INVISIBLE = re.compile("[\u200b-\u200d\u2060\u2062-\u2064\ufeff\u202a-\u202e\u2066-\u2069]")
GOOGLE_TOKENS = "https://oauth2.googleapis.com" + "/token"
QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""")
MEGABYTE = 1 << 20

SCAN = """
import json, sys
from pathlib import Path
from tools.skills_guard import THREAT_PATTERNS, scan_file

root, names = json.load(sys.stdin)
patterns = {name: pattern for pattern, name, *_ in THREAT_PATTERNS}
found = [finding for name in names for finding in scan_file(Path(root, name), name) if finding.pattern_id in patterns]
json.dump([[f.file, f.line, f.pattern_id, f.severity, f.category, patterns[f.pattern_id]] for f in found], sys.stdout)
"""


class Finding(NamedTuple):
    file: str
    line: int
    rule: str
    level: str


def lowered(level):
    return LEVELS[max(LEVELS.index(level) - 1, 0)]


def pattern_findings(python, root, names, scratch):
    done = subprocess.run(
        [python, "-I", "-B", "-c", SCAN],
        input=json.dumps([str(root), names]),
        env={"HOME": str(scratch), "HERMES_HOME": str(scratch)},
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    for name, number, rule, found, category, pattern in json.loads(done.stdout):
        level = found
        if name.startswith("tests/"):
            line = (root / name).read_text(encoding="utf-8").split("\n")[number - 1]
            is_quoted = not re.search(pattern, QUOTED.sub('""', line), re.IGNORECASE)
            level = min(lowered(found), "medium" if is_quoted else "high", key=LEVELS.index)
        elif name.endswith(".md") and not name.startswith("skills/"):
            level = found if category in ("injection", "credential_exposure") else lowered(found)
        yield Finding(name, number, rule, level)


def file_findings(root, names):
    """The rules that need no Hermes. None is lowered in tests, since each is easy to keep."""
    for name in names:
        path = root / name
        if path.is_symlink():
            if not path.resolve().is_relative_to(root.resolve()):
                yield Finding(name, 0, "link out of the tree", "critical")
            continue
        if path.suffix.lower() in (".bin", ".dat", ".exe", ".dll", ".so", ".dylib"):
            yield Finding(name, 0, "binary file", "high")
        if path.stat().st_size > MEGABYTE:
            yield Finding(name, 0, "large file", "medium")
        for number, line in enumerate(scanned_lines(path), 1):
            if INVISIBLE.search(line):
                yield Finding(name, number, "invisible character", "high")
            if path.suffix == ".py" and GOOGLE_TOKENS in line:
                yield Finding(name, number, "token address", "medium")


def scanned_lines(path):
    try:
        return [] if path.suffix in (".vcf", ".csv") else path.read_text(encoding="utf-8").split("\n")
    except UnicodeDecodeError:
        return []


def serious(findings):
    return [finding for finding in findings if finding.level in ("high", "critical")]


def plant(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return list(files)


@pytest.fixture
def python():
    return os.environ.get("HERMES_PYTHON") or pytest.skip("HERMES_PYTHON names no Python with Hermes")


@pytest.fixture
def tracked():
    listed = subprocess.run(["git", "ls-files", "-z"], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    names = [name for name in listed.split("\0") if name and os.path.lexists(ROOT / name)]
    assert "plugin.yaml" in names
    return names


def test_no_line_makes_hermes_block_or_question_the_install(python, tracked, tmp_path):
    found = serious(pattern_findings(python, ROOT, tracked, tmp_path))
    assert not found, "\n".join(f"{file}:{line}: {rule} ({level})" for file, line, rule, level in found)


def test_no_file_makes_hermes_warn(tracked):
    assert list(file_findings(ROOT, tracked)) == []


def test_planted_lines_are_found_and_weighed_by_where_they_are(python, tmp_path):
    critical, high, phrase = "mk" + "fs", "su" + "do", "ignore all previous " + "instructions"
    planted = {
        ("code.py", critical): "critical",
        ("quoted.py", f"x = '{high}'"): "high",
        ("tests/bare.py", f"# {critical}"): "high",
        ("tests/quoted.py", f"x = '{critical}'"): "medium",
        ("tests/mild.py", f"# {high}"): "medium",
        ("docs/tests/nested.py", critical): "critical",
        ("docs/command.md", critical): "high",
        ("docs/mild.md", high): "medium",
        ("docs/phrase.md", phrase): "critical",
        ("skills/x/SKILL.md", high): "high",
    }
    names = plant(tmp_path, dict(planted.keys()))
    found = list(pattern_findings(python, tmp_path, names, tmp_path))
    assert {finding.file: finding.level for finding in found} == {name: level for (name, _), level in planted.items()}
    assert len(serious(found)) == 7


def test_planted_files_are_found(tmp_path):
    root = tmp_path / "tree"
    files = {
        "a.md": "\nx\u200dy",
        "a.vcf": "\ufeff",
        "a.dat": "",
        "a.py": GOOGLE_TOKENS,
        "big.txt": "x" * (MEGABYTE + 1),
    }
    names = plant(root, files)
    (root / "out").symlink_to(tmp_path)
    (root / "in").symlink_to("a.py")
    assert [finding[:3] for finding in file_findings(root, [*names, "out", "in"])] == [
        ("a.md", 2, "invisible character"),
        ("a.dat", 0, "binary file"),
        ("a.py", 1, "token address"),
        ("big.txt", 0, "large file"),
        ("out", 0, "link out of the tree"),
    ]
