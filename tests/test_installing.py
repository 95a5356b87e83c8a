"""A wheel and a git URL each install into an empty environment outside the checkout, and run the main job."""

import json
import subprocess
import sys
import zipfile

import pytest
from support.command import commit_checkout, vcards

pytestmark = pytest.mark.installs

PACKAGE_FOLDERS = ("adapters", "contract_tests", "domain", "entrypoints", "ports", "services")


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return commit_checkout(tmp_path_factory.mktemp("repository"))


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, repository]
    subprocess.run(build, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_module_and_data_file(repository, wheel):
    listing = ["git", "ls-files", "__init__.py", "py.typed", "plugin.yaml", *PACKAGE_FOLDERS]
    wanted = {f"myfolks/{name}" for name in subprocess.check_output(listing, cwd=repository, text=True).split()}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info" not in name} == wanted


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_the_main_job_after_installing(repository, wheel, tmp_path, route):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    install = [tmp_path / "env/bin/pip", "install", wheel if route == "wheel" else f"git+{repository.as_uri()}"]
    subprocess.run(install, check=True, capture_output=True, cwd=tmp_path)

    def say(*words):
        command = [tmp_path / "env/bin/myfolks", "--home", "home", "--json", *words]
        return json.loads(subprocess.check_output(command, cwd=tmp_path))

    say("remember Divya is allergic to walnuts")
    say("import", vcards(tmp_path / "phone.vcf", "FN:Ada Byrne\nBDAY:1988-03-14"))
    assert [line["text"] for line in say("Divya allergy")["lines"]] == ["is allergic to walnuts"]
    assert say("Ada birthday")["people"][0]["birthday"] == "1988-03-14"
