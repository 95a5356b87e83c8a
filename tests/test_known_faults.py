"""Wrong merges and repeats that other contact tools have shipped, each from a file through to the cards.

Faults in reading are with each source's tests.
"""

import pytest
from myfolks.adapters.sources.files import ContactFile
from support.command import vcards
from support.folks import AT_PROMPT


@pytest.fixture
def import_(folks, tmp_path):
    def run(*cards):
        reply = folks.container.importing().run([ContactFile(vcards(tmp_path / "export.vcf", *cards))], AT_PROMPT)
        return {name: count for name, count in reply.counts.items() if count and name != "read"}

    return run


def test_a_separated_couple_do_not_become_one_record(folks, import_):
    import_("FN:Asha Rao\nTEL:020 7946 0000\nADR:;;7 Mill Lane;;;;")
    assert import_("FN:Vikram Rao\nTEL:020 7946 0000\nADR:;;9 Quay St;;;;") == {"added": 1}
    assert folks.lines("Asha address") == ["address 7 Mill Lane"]


def test_one_email_is_two_spouses_but_a_new_surname_is_a_doubt(import_):
    import_("FN:Mel Jones\nEMAIL:home@example.org")
    assert import_("FN:Tom Jones\nEMAIL:home@example.org") == {"added": 1}
    assert import_("FN:Mel Park\nEMAIL:home@example.org") == {"added": 1, "review": 1}


def test_a_name_alone_never_merges_and_a_merge_keeps_every_note(folks, import_):
    both = ("FN:Sales\nNOTE:Acme", "FN:Sales\nNOTE:Bolt")
    assert import_(*both) == {"added": 2, "review": 1}
    folks.say("review")
    folks.do("1")
    assert folks.lines("Sales") == ["Acme", "Bolt"]
    assert import_(*both) == {"unchanged": 2}
    folks.do("undo")
    assert (folks.names(), folks.say("review").counts["review"]) == (["Sales", "Sales"], 1)


def test_two_records_of_one_source_stay_two_people(import_):
    assert import_(*(f"UID:{uid}\nFN:Sam Lee\nTEL:020 7946 0000" for uid in "ab")) == {"added": 2, "review": 1}


def test_a_duplicate_is_not_thrown_away_with_its_new_details(folks, import_):
    folks.add("Asha Rao", "landline 020 7946 0000")
    assert import_("FN:asha rao\nTEL:+44 20 7946 0000\nEMAIL:asha@example.org") == {"merged": 1}
    assert folks.lines("Asha") == ["landline 020 7946 0000", "email asha@example.org"]


def test_a_repeated_import_makes_no_copies_and_one_undo_reverses_it(folks, import_):
    everyone = ("FN:Ada Byrne\nTEL:020 7946 0101", "FN:Ben Ito", "FN:Cy\nNOTE:met once")
    assert [import_(*everyone), import_(*everyone)] == [{"added": 3}, {"unchanged": 3}]
    folks.do("undo")
    assert folks.names() == []
    assert import_(*everyone) == {"added": 3}


def test_an_edited_card_with_the_same_id_is_not_a_second_person(folks, import_):
    import_("UID:u1\nFN:Mel Jones\nEMAIL:old@example.org")
    assert import_("UID:u1\nFN:Mel Jones\nEMAIL:new@example.org") == {"merged": 1}
    assert folks.lines("Mel") == ["email new@example.org"]
    assert "email old@example.org" in folks.lines("history Mel")
