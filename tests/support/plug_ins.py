"""Packages with entry points, laid out in a folder as an installer would leave them."""

from .command import ROOT

EXAMPLE = ROOT / "examples/myfolks-ldif"
LDIF = "dn: cn=Ada Byrne\ncn: Ada Byrne\nmobile: 07700 900123\n\ndn: cn=Choir\nobjectclass: groupOfNames\n"
DRAWER = """
from pathlib import Path
from myfolks.ports import VaultError

class Drawer:
    def __init__(self, entry):
        self.file = Path(__file__).with_name(entry + ".key")
        self.place = "the drawer"

    def load(self):
        if self.file.with_name("stuck").exists():
            raise VaultError("The drawer is stuck. Pull harder.")
        return self.file.read_bytes() if self.file.exists() else None

    def keep_first(self, key):
        if self.load() is None:
            self.file.write_bytes(key)
        return self.load()
"""


def lay_out(site, module, code, group, entry):
    about = site / f"{module}-1.0.dist-info"
    about.mkdir(parents=True, exist_ok=True)
    (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {module}\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text(f"[myfolks.{group}]\n{entry}\n")
    (site / f"{module}.py").write_text(code)


def lay_out_ldif(site):
    lay_out(site, "myfolks_ldif", (EXAMPLE / "myfolks_ldif.py").read_text(), "sources", "ldif = myfolks_ldif:LdifFile")


def lay_out_drawer(site, code=DRAWER):
    lay_out(site, "drawers", code, "keystores", "drawer = drawers:Drawer")
