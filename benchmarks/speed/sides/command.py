"""myfolks as a command. This process stays small, since a command's peak memory is never less than its parent's."""

import json
import shutil
from pathlib import Path

from ..people import Case
from .programs import Ran, run
from .serving import Side, expect, serve


class Command(Side):
    def ask(self, case: Case) -> float:
        ran = run("myfolks", "--home", self.folder / "home", *f"what is {case.name} allergic to?".split())
        expect(case.name in ran.output and case.line in ran.output, ran.output)
        return ran.seconds

    def import_afresh(self) -> tuple[float, int]:
        """Leaves the home that the other measures use."""
        home = self.folder / "home"
        shutil.rmtree(home, ignore_errors=True)
        run("myfolks", "--home", home, "--json", "setup")
        ran = import_into(home, self.folder / "people.vcf", self.size)
        return ran.seconds, ran.peak_memory


def import_into(home: Path, file: Path, count: int) -> Ran:
    ran = run("myfolks", "--home", home, "--json", "import", file)
    counts = json.loads(ran.output)["counts"]
    expect(counts["added"] == count, counts)
    return ran


if __name__ == "__main__":
    serve(Command)
