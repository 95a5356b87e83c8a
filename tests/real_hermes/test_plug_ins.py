"""Hermes loads our folder under a name of its own, while a plug-in imports a second copy as `myfolks`."""

from support.command import ROOT
from support.plug_ins import LDIF, lay_out_drawer, lay_out_ldif


def test_plug_ins_work_across_the_two_copies(hermes):
    site, book = hermes.folder / "site", hermes.folder / "book.ldif"
    lay_out_ldif(site)
    lay_out_drawer(site)
    book.write_text(LDIF)
    assert "needs the Python module “myfolks”" in hermes.myfolks("import", str(book))["text"]

    (site / "myfolks").symlink_to(ROOT)
    assert hermes.myfolks("import", str(book))["counts"]["added"] == 1
    code = hermes.shell("setup")["recovery_code"]
    assert hermes.myfolks("move-key", "drawer", stdin=code)["kind"] == "done"
    assert hermes.myfolks("Ada mobile")["lines"][0]["text"] == "mobile 07700 900123"
    (site / "stuck").touch()
    assert "The drawer is stuck. Pull harder." in hermes.myfolks("Ada")["text"]
