"""`benchmarks/faults.py` takes minutes. This notices at once when the code has moved from under it."""

import runpy

import pytest
from support.command import ROOT

FAULTS = runpy.run_path(str(ROOT / "benchmarks/faults.py"))["FAULTS"]


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.path)
def test_a_fault_has_one_place_and_leaves_code_that_runs(fault):
    sound = (ROOT / fault.path).read_text(encoding="utf-8")
    assert sound.count(fault.right) == 1, fault.right
    compile(sound.replace(fault.right, fault.wrong), fault.path, "exec")
    assert all((ROOT / f"tests/{name}.py").is_file() for name in fault.tests)
