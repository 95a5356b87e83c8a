"""A home in a synced folder."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from myfolks.domain.model.access import Caller, Role
from myfolks.domain.model.records import Visibility
from support.command import reply_to, run, vcards
from support.exports import archive_of, bring_in, cards, export
from support.folks import IN_CHAT
from support.two_computers import DROPBOX, fork, join, leave_copy, tell
from support.vaults import Owner, damage

NOTICE = "Saves may be missing"
ADA, HUGO = ("Ada Byrne", ["keeps bees", "likes tea"]), ("Hugo Lindt", ["plays go"])


@pytest.fixture
def here(home):
    with closing(Owner(home)) as owner:
        yield owner.add("Ada Byrne", "likes tea", "keeps bees").add("Hugo Lindt", "plays go")


@pytest.fixture
def there(here, tmp_path):
    """Its clock is the same, so each side's next change has the same id and time."""
    with closing(fork(here, tmp_path / "there")) as owner:
        yield owner


@pytest.fixture
def copy(here, there):
    there.do("remember Ada is allergic to walnuts")
    here.do("remember Hugo rows")
    return leave_copy(there, here)


def rejoined(here, there):
    reply = join(here, path := leave_copy(there, here))
    assert reply.kind == "done", reply.text
    joined = archive_of(here)
    assert "can be deleted" in join(here, path).text
    assert archive_of(here) == joined
    return reply.text


def current(owner):
    archive = archive_of(owner)
    people = (person for person in archive.people if not person.forgotten)
    return sorted(
        (p.name, sorted(x.text for x in archive.lines if x.person_id == p.id and not x.state)) for p in people
    )


@pytest.mark.parametrize(
    "name",
    [
        DROPBOX,
        "vault (In Konflikt stehende Kopie von Mel 2026-12-01).db",
        "vault（Mel の競合コピー 2026-12-01）.db",
        "vault.sync-conflict-20261201-101500-ABCDEFG.db",
        "vault 2.db",
        "vault-LAPTOP.db",
        "vault (conflicted copy 2026-12-01 101500).db",
        "vault_conflict-20261201-101500.db",
        "vault (1).db",
        "Copy of vault.db",
        "vault.db (SFConflict mel 2026-12-01)",
        "vault (100% #1?).db",
    ],
)
def test_a_copy_is_found_whatever_it_is_called(here, copy, name):
    path = copy.rename(here.home / name)
    assert NOTICE in here.say("Ada").text
    assert str(path) in here.status().text
    assert join(here, path).counts["merged"] == 1


def test_other_files_are_not_copies(here, there):
    for name in ("vault.db.k3j2.draft", "vault 2.db-journal", ".syncthing.vault.db.tmp", "~syncthing~vault.db.tmp"):
        leave_copy(there, here, name)
    for name in ("vault notes.txt", "password-vault.db", "vaulting.db"):
        (here.home / name).write_text("something else")
    (here.home / "vault 3.db").mkdir()
    (here.home / "vault 4.db").symlink_to("vault.db")
    os.mkfifo(here.home / "vault 5.db")
    assert NOTICE not in here.say("Ada").text
    assert here.status(verifies=True).kind == "list"


def test_status_names_it_until_it_is_joined(here, copy):
    assert f'myfolks import "{copy}"' in here.status().text
    verified = here.status(verifies=True)
    assert (verified.kind, "sound" in verified.text) == ("error", False)
    assert verified.extra["conflicted_copies"] == [{"file": str(copy), "joined": False}]
    content = copy.read_bytes()
    join(here, copy)
    assert (copy.read_bytes(), here.status(verifies=True).kind) == (content, "list")
    assert "can be deleted" in here.status().text
    assert NOTICE not in here.say("Ada").text
    assert NOTICE in here.do("undo").text


def test_status_names_it_when_the_vault_does_not_open(here, copy):
    damage(here.home / "vault.db", "file")
    assert str(copy) in here.status().text


@pytest.mark.usefixtures("copy")
def test_only_the_owner_is_told_and_never_the_path(here, tmp_path):
    browsing = here.container.browsing()
    told = [here.say("Ada", IN_CHAT).text, browsing.say("Ada", None).text, browsing.look(browsing.overview).conflict]
    for text in (*told, bring_in(here, vcards(tmp_path / "a.vcf", "FN:Zoe Quill")).text):
        assert NOTICE in text
        assert ".db" not in text
    for role in (Role.READER, Role.ADDER, Role.AGENT):
        assert NOTICE not in here.say("Ada", Caller(role, "telegram", "Kim")).text
    assert NOTICE not in here.say("share Ada").text


def test_the_command_joins_it(here, copy):
    assert run(here.home, "status", "--verify").returncode == 2
    before = archive_of(here)
    trial = reply_to(here.home, "import", copy, "--dry-run")
    assert (trial["kind"], "deleted" in trial["text"], archive_of(here)) == ("list", False, before)
    assert "by itself" in reply_to(here.home, "import", copy, copy)["text"]
    assert reply_to(here.home, "import", copy.name, cwd=here.home)["kind"] == "done"
    assert "is allergic to walnuts" in here.lines("Ada")
    assert run(here.home, "status", "--verify").returncode == 0


@pytest.mark.parametrize(
    ("ours", "theirs", "expected", "said"),
    [
        (
            ["remember Sam Hill bakes"],
            ["remember Tom Reed rows"],
            [ADA, HUGO, ("Sam Hill", ["bakes"]), ("Tom Reed", ["rows"])],
            "1 added",
        ),
        (
            ["remember Sam Hill bakes"],
            ["remember Sam Hill rows"],
            [ADA, HUGO, ("Sam Hill", ["bakes"]), ("Sam Hill", ["rows"])],
            "review",
        ),
        (
            ["remember Ada rows"],
            ["remember Hugo rows"],
            [("Ada Byrne", [*ADA[1], "rows"]), ("Hugo Lindt", ["plays go", "rows"])],
            "Added 1 line",
        ),
        (
            ["remember I like jam"],
            ["tag Ada chess", "remember I like figs"],
            [ADA, HUGO, ("Me", ["like figs", "like jam"])],
            "Added 1 line",
        ),
        ([], ["fix Hugo 1 rows"], [ADA, ("Hugo Lindt", ["rows"])], "replaced 1 line"),
        (["fix Hugo 1 bakes"], ["fix Hugo 1 rows"], [ADA, ("Hugo Lindt", ["bakes", "rows"])], "both sides"),
        (["fix Hugo 1 bakes"], ["forget Hugo 1"], [ADA, ("Hugo Lindt", ["bakes"])], "both sides"),
        (
            ["move Hugo 1 to Ada"],
            ["fix Hugo 1 rows"],
            [("Ada Byrne", [*ADA[1], "rows"]), ("Hugo Lindt", [])],
            "replaced",
        ),
        (
            ["fix Hugo 1 rows"],
            ["move Hugo 1 to Ada"],
            [("Ada Byrne", [*ADA[1], "rows"]), ("Hugo Lindt", [])],
            "moved 1 line",
        ),
        ([], ["forget Hugo 1"], [ADA, ("Hugo Lindt", [])], "forgot 1 line"),
        ([], ["forget Hugo"], [ADA], "forgot 1 person"),
        (["remember Hugo rows"], ["forget Hugo"], [ADA, ("Hugo Lindt", ["plays go", "rows"])], "so kept: Hugo Lindt"),
        (["forget Hugo"], ["remember Hugo rows"], [ADA], "“bring back” for: Hugo Lindt"),
        ([], ["rename Hugo to Kim Oh"], [ADA, ("Kim Oh", ["plays go"])], "1 joined"),
        (
            ["rename Hugo to Tom Reed"],
            ["rename Hugo to Kim Oh"],
            [ADA, ("Tom Reed", ["plays go"])],
            "alias here: Tom Reed",
        ),
        ([], ["merge Ada and Hugo"], [ADA, HUGO], "“review” for: Hugo Lindt"),
        (
            ["merge Ada and Hugo"],
            ["remember Hugo rows"],
            [("Ada Byrne", [*ADA[1], "plays go", "rows"])],
            "Added 1 line",
        ),
        ([], ["undo"], [ADA, HUGO], "stays here: Hugo Lindt 1"),
        (["undo", "undo"], ["remember Hugo rows"], [ADA, ("Hugo Lindt", ["rows"])], "1 added"),
        ([], ["erase Ada 2", "erase Hugo"], [ADA, HUGO], "“erase” for: Hugo Lindt and Ada Byrne 2"),
        (["erase Hugo"], ["remember Hugo rows"], [ADA], "1 person and 2 lines that you erased"),
        (["erase Hugo 1"], ["fix Hugo 1 rows"], [ADA, ("Hugo Lindt", [])], "1 line that you erased"),
        (["new person Sam Hill", "erase Sam"], ["new person Tom Reed"], [ADA, HUGO, ("Tom Reed", [])], "1 added"),
    ],
)
def test_what_both_sides_did(here, there, ours, theirs, expected, said):
    tell(here, *ours)
    tell(there, *theirs)
    assert said in rejoined(here, there)
    assert current(here) == expected


def test_names_tags_and_links_come_and_go(here, tmp_path):
    here.do("tag Ada chess", "alias Ada as Addy", "link Ada friend Hugo")
    with closing(fork(here, tmp_path / "there")) as there:
        here.do("tag Ada work", "new person Sam Hill")
        there.do("untag Ada chess", "tag Ada choir", "alias Ada as Bee", "unlink Ada Hugo")
        there.do("remember Ada sister is Mei Tanaka")
        rejoined(here, there)
    ada = archive_of(here).people[0]
    assert (ada.tags, ada.aliases) == (("work", "choir"), ("Addy", "Bee"))
    assert [(link.relation, link.other) for link in here.say("Ada").links] == [("sister", "Mei Tanaka")]


def test_a_merge_waits_in_review_and_lends_no_names(here, there):
    there.do("alias Hugo as Hugs", "merge Ada and Hugo")
    rejoined(here, there)
    assert [person.aliases for person in archive_of(here).people] == [(), ("Hugs",)]
    assert "the same card as #1" in here.say("review").text


def test_a_merge_that_the_copy_undid_puts_nothing_on_the_other_person(here, tmp_path):
    here.do("merge Ada and Hugo")
    with closing(fork(here, tmp_path / "there")) as there:
        there.do("undo", "remember Hugo rows")
        rejoined(here, there)
    assert current(here) == [ADA, ("Hugo Lindt", ["plays go", "rows"])]


def test_an_erased_card_with_no_lines_stays_out(here, tmp_path):
    here.do("new person Sam Hill")
    with closing(fork(here, tmp_path / "there")) as there:
        tell(here, "erase Sam")
        there.do("merge Ada and Sam")
        rejoined(here, there)
    assert "Sam" not in repr(archive_of(here))


@pytest.mark.parametrize("through", ["copy", "export"])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("tag Ada chess", "hide Hugo 1"),
        ("private Hugo 1", "hide Hugo 1"),
        ("fix Hugo 1 rows", "hide Hugo 1"),
        ("move Hugo 1 to Ada", "hide Hugo 1"),
        ("forget Hugo", "hide Hugo 1"),
        ("hide Hugo 1", "fix Hugo 1 rows"),
        ("hide Hugo 1", "private Hugo 1"),
    ],
)
def test_the_stricter_setting_wins(here, there, through, ours, theirs):
    tell(here, ours)
    tell(there, theirs)
    if through == "copy":
        rejoined(here, there)
    else:
        bring_in(here, export(there, there.home / "all.json"))
    assert {x.visibility for x in archive_of(here).lines if x.text in ("plays go", "rows")} == {Visibility.HIDDEN}


def test_another_notebooks_export_keeps_back_a_line_that_was_moved_here(here, folks, tmp_path):
    bring_in(here, export(folks.add("Zoe Quill", "owes money"), tmp_path / "all.json"))
    here.do("move Zoe 1 to Ada")
    folks.do("hide Zoe 1")
    assert "Made 1 line here private or hidden" in bring_in(here, export(folks, tmp_path / "all.json")).text
    assert "owes money" not in here.lines("Ada", IN_CHAT)


def test_a_later_copy_brings_only_what_is_later(here, there):
    here.do("remember Sam Hill bakes")
    there.do("remember Tom Reed rows", "forget Hugo 1")
    rejoined(here, there)
    here.do("bring back Hugo 1")
    there.do("fix Tom 1 sails")
    leave_copy(there, here)
    assert NOTICE in here.say("Ada").text
    rejoined(here, there)
    assert current(here) == [ADA, HUGO, ("Sam Hill", ["bakes"]), ("Tom Reed", ["sails"])]


def test_what_came_from_a_copy_and_was_erased_stays_out_of_the_next(here, there):
    here.do("remember Sam Hill bakes")
    there.do("new person Tom Reed", "remember Hugo rows")
    rejoined(here, there)
    tell(here, "erase Tom", "erase Hugo 2")
    there.do("remember Tom sails", "fix Hugo 2 rows daily")
    rejoined(here, there)
    assert current(here) == [ADA, HUGO, ("Sam Hill", ["bakes"])]


def test_both_computers_may_join_the_others_copy(here, there):
    here.do("remember Sam Hill bakes")
    there.do("remember Tom Reed rows")
    join(there, leave_copy(here, there))
    there.do("remember Sam sings")
    rejoined(here, there)
    rejoined(there, here)
    assert cards(here) == cards(there) == [ADA, HUGO, ("Sam Hill", ["bakes", "sings"]), ("Tom Reed", ["rows"])]


def test_a_contact_that_both_imported_comes_once(here, there, tmp_path):
    file = vcards(tmp_path / "a.vcf", "FN:Zoe Quill\nTEL:020 7946 0101\nUID:0d6f1c52-7a57-4c1e-9d55-1f0a3c1e8b11")
    there.clock.advance(hours=1)
    bring_in(here, file)
    bring_in(there, file)
    before = cards(here)
    rejoined(here, there)
    assert cards(here) == before


def test_a_copy_with_a_new_code_or_key_opens_and_says_that_it_stays_behind(here, tmp_path):
    here.set_up()
    with closing(fork(here, tmp_path / "recovered")) as there:
        (there.home / "device.key").unlink()
        there.recover(here.code)
        assert "recovery code" not in rejoined(here, there.add("Tom Reed"))
    with closing(fork(here, tmp_path / "renewed")) as there:
        there.new_code(here.code)
        assert "recovery code" in rejoined(here, there.add("Sam Hill"))
    assert len(here.names()) == 4


@pytest.mark.parametrize("part", ["file", "header", "snapshot", "empty", "cut"])
def test_a_damaged_copy_is_refused(here, copy, part):
    if part in ("empty", "cut"):
        copy.write_bytes(copy.read_bytes()[: 5000 * (part == "cut")])
    else:
        damage(copy, part)
    before = here.files()
    reply = reply_to(here.home, "import", copy)
    assert (reply["kind"], "is damaged" in reply["text"], here.files()) == ("error", True, before)
    assert here.status(verifies=True).kind == "error"


@pytest.mark.parametrize(("shares_the_key", "said"), [(True, "another notebook"), (False, "this home’s key")])
def test_another_vault_is_refused(here, tmp_path, shares_the_key, said):
    (folder := tmp_path / "other").mkdir()
    if shares_the_key:
        shutil.copy(here.home / "device.key", folder)
    with closing(Owner(folder)) as other:
        reply = join(here, leave_copy(other.add("Zoe Quill"), here))
    assert (reply.kind, said in reply.text, "export all.json" in reply.text) == ("error", True, True)
    assert said in here.status().text


def test_the_vault_itself_and_other_databases_are_refused(here, tmp_path):
    os.link(here.home / "vault.db", tmp_path / "same.csv")
    for path in (here.home / "vault.db", tmp_path / "same.csv"):
        assert "is the vault itself" in reply_to(here.home, "import", path)["text"]
    with closing(sqlite3.connect(tmp_path / "other.db")) as db:
        db.execute("create table things(name)")
    assert "is a database" in reply_to(here.home, "import", tmp_path / "other.db")["text"]


@pytest.mark.parametrize("words", ["erase Ada 1", "erase Ada"])
def test_erase_names_every_copy_that_keeps_the_words(here, copy, words):
    join(here, copy)
    version = here.version_files()[0]
    going = shutil.copy(version, version.with_stem(f"{version.stem} (conflicted copy)"))
    staying = shutil.copy(version, version.with_name(f"Copy of {version.name}"))
    question = here.say(words).text
    assert all(question.index(str(path)) < question.index("[1]") for path in (copy, going, staying))
    done = here.do("yes").text
    assert [(str(path) in done, path.exists()) for path in (copy, going, staying)] == [
        (True, True),
        (False, False),
        (True, True),
    ]
    join(here, copy)
    assert "likes tea" not in repr(archive_of(here))


@pytest.mark.parametrize("is_trial", [False, True])
def test_the_reply_names_who_is_new_and_who_is_joined(here, there, is_trial):
    there.add("Kim Oh", "rows").do("remember Ada is allergic to walnuts")
    assert "\nNew: Kim Oh.\nJoined: Ada Byrne.\n" in join(here, leave_copy(there, here), is_trial=is_trial).text


def test_a_tag_from_the_copy_does_not_tell_what_is_private_here_alone(here, there):
    here.do("remember privately Ada is in Alcoholics Anonymous")
    there.do("tag Ada as Alcoholics Anonymous", "tag Ada as chess")
    assert "Left out 1 tag or alias" in rejoined(here, there)
    assert archive_of(here).people[0].tags == ("chess",)
