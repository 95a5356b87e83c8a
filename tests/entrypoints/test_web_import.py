"""What the page's import view is told: how far a file has been read, and how sync stands."""

import base64

from myfolks.domain.imports.accounts import Account, Connections
from myfolks.entrypoints.web.requests import Job, Plain, Upload
from myfolks.entrypoints.web.routes import Routes
from support.command import vcards
from support.folks import START, Folks


def test_progress_is_known_while_a_file_is_imported_and_not_afterwards(folks, tmp_path, mocker):
    file = vcards(tmp_path / "many.vcf", *(f"FN:Person N{number}" for number in range(50)))
    routes, store, seen = Routes(folks.container, {}), folks.container.store(), []
    commit = store.commit
    mocker.patch.object(
        store, "commit", lambda change: (seen.append(routes.call("progress", Job(job="a"))), commit(change))
    )
    reply = routes.call("import", Upload(job="a", name=file.name, content=base64.b64encode(file.read_bytes())))
    assert (reply.counts["added"], seen, routes.call("progress", Job(job="a"))) == (50, [1], None)


def test_the_overview_tells_how_sync_stands_and_holds_no_password(home):
    folks, account = Folks(home), Account("carddav", "https://example.org", "ann", "hunter-2222")
    folks.container.vault().change_connections(lambda _: Connections((account,), is_on=True, last_tried=START))
    overview = Routes(folks.container, {}).call("overview", Plain())
    folks.close()
    assert (overview.accounts, overview.is_syncing) == (["ann at https://example.org"], True)
    assert (overview.last_sync, "hunter" in repr(overview)) == ("4 Mar 2026, 09:12", False)
