"""`scripts/benchmark` at a tiny size, without the peers. No time is judged here."""

import importlib
import os
import shutil
import subprocess
import sys
from datetime import date
from xml.etree import ElementTree as ET

import pytest
from support.command import ROOT


def benchmark(*arguments):
    command = [sys.executable, "-P", "-m", "speed", "--no-khard", "--no-orbit", *arguments]
    settings = os.environ | {"PYTHONPATH": str(ROOT / "benchmarks")}
    return subprocess.run(command, env=settings, capture_output=True, text=True, timeout=300, check=False)


@pytest.fixture
def speed(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    return lambda module: importlib.import_module(f"speed.{module}")


def test_a_tiny_run_fills_the_page_and_leaves_the_rest_of_it(tmp_path, speed):
    page = shutil.copy(ROOT / "docs/performance.md", tmp_path)
    ran = benchmark("--sizes", "10", "--write", page)
    assert ran.returncode == 0, ran.stderr

    measures = speed("measures")
    assert all(measure.job in ran.stdout for measure in measures.MEASURES)
    left_out = [line for line in ran.stdout.splitlines() if "not measured" in line]
    assert len(left_out) == 10
    assert all("khard" in line or "orbit-crm" in line or "ten times" in line for line in left_out)

    before, after = ((folder / "performance.md").read_text() for folder in (ROOT / "docs", tmp_path))
    assert ran.stdout in after
    assert after.partition("<!-- figures")[0] == before.partition("<!-- figures")[0]
    assert after.partition("<!-- end")[2] == before.partition("<!-- end")[2]
    assert "whole file" in ET.parse(tmp_path / "performance.svg").getroot().itertext()


def test_a_wrong_answer_gives_no_figure(tmp_path, speed, monkeypatch, capfd):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "benchmarks"))
    workers = speed("workers")
    stranger = {"name": "Ada Okafor", "misspelt": "Ada Okafur", "allergen": "kiwi", "sufferers": 1}
    with workers.Worker("warm", tmp_path, 0) as worker:
        worker.call("load")
        with pytest.raises(workers.SideFailedError):
            worker.call("sample", "ask", [stranger], 1)
    assert "A wrong answer" in capfd.readouterr().err


def test_a_notebook_of_years_has_varied_lines_and_one_long_card(speed):
    cards = speed("years").make_cards(500, date(2026, 3, 1))
    assert [len(card.lines) for card in cards] == [20] * 500 + [2000]
    lines = [line for card in cards for line in card.lines]
    assert len(set(lines)) > 0.97 * len(lines)


@pytest.mark.parametrize(("ours", "is_met"), [(1e-9, True), (1e12, False)])
def test_every_goal_is_judged_the_right_way_round(speed, ours, is_met):
    measures = speed("measures")
    figures = measures.Figures([10, 100])
    for measure in measures.MEASURES:
        is_ours = measure.who == measures.OURS
        figures.samples[measure, 10] = [ours if is_ours else 1]
        figures.samples[measure, 100] = [ours * (1 if is_met else 10) if is_ours else 10]
    assert {goal.is_met for goal in speed("goals").goals(figures)} == {is_met}
    assert ("missed" in speed("report").report(figures)) != is_met


@pytest.mark.parametrize("option", [["--sizes", "0"], ["--sizes", "10", "20", "30"], ["--write", ROOT / "LICENSE"]])
def test_a_bad_option_is_refused_before_the_run(option):
    ran = benchmark(*option)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "Importing" not in ran.stderr
