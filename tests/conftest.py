import os

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("support")

from support.folks import Folks  # noqa: E402 - after the line above, so that its asserts explain themselves

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--rewrite", action="store_true", help="write what myfolks says now into transcripts and docs")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome, report.longrepr = "failed", f"no test may skip in CI: {report.longrepr}"
    return report


@pytest.fixture
def folks():
    return Folks()


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"
