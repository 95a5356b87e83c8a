"""Newer releases of Hermes resolve themselves and every profile's copy of every plugin as one uv workspace."""

import json
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from support.command import UV, commit_checkout

pytestmark = pytest.mark.installs

# What Hermes 0.21.2 pins, among what we ask for. Our extras are locked against its extras, even if never installed.
HERMES = """
[project]
name = "hermes-agent"
version = "0.21.2"
requires-python = ">=3.11,<3.15"
dependencies = ["cryptography==50.0.1", "httpx==0.28.1", "pydantic==2.13.4", "requests==2.33.0", "rich==14.3.3"]

[project.optional-dependencies]
dev = ["httpx2==2.7.0", "mcp==2.0.0", "pytest==9.1.1", "ruff==0.15.10", "starlette==1.3.1"]
google-meet = ["playwright==1.62.0"]
voice = ["numpy==2.4.3"]
"""


def add_member(workspace, plugin, key):
    """As `_workspace_member` in Hermes's pm/workspace.py, which renames only a member that nothing would build."""
    member = shutil.copytree(plugin, workspace / "plugin-sources" / key, ignore=shutil.ignore_patterns(".git"))
    text = (member / "pyproject.toml").read_text(encoding="utf-8")
    declared = tomllib.loads(text)
    if "build-system" not in declared and declared["tool"].get("uv", {}).get("package") is not True:
        renamed = re.sub(r'(?m)^name = "myfolks"$', f'name = "hermes-plugin-{key}"', text, count=1)
        (member / "pyproject.toml").write_text(renamed, encoding="utf-8")
    return member.relative_to(workspace).as_posix()


@pytest.mark.skipif(not UV, reason="needs uv, which scripts/test installs")
def test_two_profiles_resolve_beside_hermess_pins(tmp_path_factory):
    plugin, workspace = commit_checkout(tmp_path_factory.mktemp("plugin")), tmp_path_factory.mktemp("workspace")
    members = [add_member(workspace, plugin, key) for key in ("myfolks-1", "myfolks-2")]
    (workspace / "pyproject.toml").write_text(f"{HERMES}\n[tool.uv.workspace]\nmembers = {json.dumps(members)}\n")

    lock = [UV, "lock", "--python", sys.executable]
    done = subprocess.run(lock, cwd=workspace, capture_output=True, text=True, timeout=600, check=False)

    assert done.returncode == 0, done.stderr
    locked = tomllib.loads((workspace / "uv.lock").read_text(encoding="utf-8"))["package"]
    copies = [package for package in locked if package["source"].get("virtual") in members]
    assert [{"name": "pystemmer"} in package["dependencies"] for package in copies] == [True, True]
    assert not list(workspace.glob("plugin-sources/*/*.egg-info")), "uv had to run a build to learn the metadata"
