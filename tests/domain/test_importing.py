"""Matching and review."""

from dataclasses import dataclass, replace

import pytest
from myfolks.domain.model.contacts import Contact, Contacts, Detail, Field, Skipped
from myfolks.domain.people import duplicates as matching
from support.folks import AT_PROMPT, labels, texts

LANDLINE = "020 7946 0000"


def contact(name, uid="", nicknames=(), groups=(), former_ids=(), **values):
    details = tuple(Detail(Field[field.upper()], value) for field, value in values.items())
    return Contact(name, (), details, nicknames, groups, uid, former_ids)


@dataclass
class Given:
    contacts: Contacts

    def read(self, _bookmark=""):
        return self.contacts


@pytest.fixture
def import_(folks):
    def run(*found, source="phone.vcf", origin="files", skipped=(), **options):
        given = Given(Contacts(source, found, skipped, origin=origin))
        return folks.container.importing().run([given], AT_PROMPT, **options)

    return run


def counted(reply):
    return {name: count for name, count in reply.counts.items() if count and name != "read"}


def test_a_couple_who_share_a_phone_and_an_email_stay_two_people(folks, import_):
    couple = [contact(name, phone=LANDLINE, email="raos@example.org") for name in ("Asha Rao", "Vikram Rao")]
    assert counted(import_(*couple)) == {"added": 2}
    assert folks.say("review").counts["review"] == 0


def test_a_new_surname_with_the_same_email_waits_in_review(folks, import_):
    import_(contact("Mel Jones", email="Mel@example.org"))
    assert counted(import_(contact("Mel Park", email="mel@example.org"))) == {"added": 1, "review": 1}
    assert "the same given name and email" in folks.say("review").text


def test_the_same_id_updates_the_same_person_and_history_keeps_the_old(folks, import_):
    import_(contact("Mel Jones", "u1", email="old@example.org", phone=LANDLINE))
    folks.do("remember Mel spare email is own@example.org", "hide Mel 1")
    assert counted(import_(contact("Mel Park", "u2", former_ids=("u1",), email="new@example.org"))) == {"merged": 1}
    card = folks.say("Mel Jones")
    assert card.people[0].name == "Mel Park"
    assert [line.text for line in card.lines] == [
        "email new@example.org",
        f"phone {LANDLINE}",
        "spare email is own@example.org",
    ]
    assert "hidden" in card.rows[2].text
    assert "email old@example.org" in folks.lines("history Mel")
    import_(contact("Mel Park", "u2", email="old@example.org"))
    assert folks.lines("Mel")[0] == "email old@example.org"


@pytest.mark.parametrize("source", ["export.csv", "export-2026-12.csv", "other.csv"])
@pytest.mark.parametrize(("first_id", "second_id"), [("", ""), ("u1", ""), ("", "u2"), ("u1", "u2")])
def test_without_the_same_id_nothing_is_replaced_and_differences_wait(folks, import_, source, first_id, second_id):
    first = {"phone": LANDLINE, "address": "1 Elm Rd", "email": "a@example.org", "birthday": "1990-11-02"}
    import_(contact("José Núñez", first_id, company="Northwind", note="nuts", **first), source="export.csv")
    before = folks.lines("Jose")
    second = {"phone": "+44 20 7946 0000", "address": "2 Oak St", "email": "b@example.org", "birthday": "1990-02-11"}
    later = contact("JOSE NUNEZ", second_id, company="Contoso", note="expo", **second)
    trial, reply = import_(later, source=source, is_trial=True), import_(later, source=source)
    for text in (trial.text, reply.text):
        assert "Joined: José Núñez (“JOSE NUNEZ” there)." in text
        assert "José Núñez: “works at Contoso”, beside “works at Northwind”" in text
    card = folks.say("Jose")
    assert (card.people[0].name, card.people[0].birthday) == ("José Núñez", "1990-11-02")
    assert (texts(card)[:6], len(card.lines)) == (before, 11)
    assert reply.counts["differences"] == folks.say("review").counts["corrections"] == 4
    assert counted(import_(later, source=source)) == {"unchanged": 1}
    folks.say("review")
    folks.do("Replace")
    assert "works at Northwind" not in folks.lines("Jose")


@pytest.mark.parametrize(
    ("typed", "detail", "added", "waits"),
    [
        ("birthday is 2 Nov 1990", Detail(Field.BIRTHDAY, "1990-11-02"), False, False),
        ("birthday is 2 Nov 1990", Detail(Field.BIRTHDAY, "--11-02"), False, False),
        ("birthday is 2 Nov", Detail(Field.BIRTHDAY, "1990-11-02"), True, False),
        ("birthday is 2 Nov 1991", Detail(Field.BIRTHDAY, "1990-11-02"), True, True),
        ("home address 1 Elm Road, Leeds", Detail(Field.ADDRESS, "1 Elm Rd"), False, False),
        ("home address 1 Elm Rd", Detail(Field.ADDRESS, "11 Elm Rd"), True, True),
        ("home address 1 Elm Rd", Detail(Field.ADDRESS, "2 Oak St", "work"), True, False),
        ("mobile 07700 900111", Detail(Field.PHONE, "07700 900222", "cell"), True, True),
        ("mobile 07700 900111", Detail(Field.PHONE, "020 7946 0999", "fax"), True, False),
        ("job title Engineer", Detail(Field.JOB, "Senior Engineer"), True, True),
    ],
)
def test_what_counts_as_a_difference(folks, import_, typed, detail, added, waits):
    folks.add("Mel Jones", "email mel@example.org", typed)
    reply = import_(Contact("Mel Jones", details=(Detail(Field.EMAIL, "mel@example.org"), detail)))
    assert (len(folks.lines("Mel")), reply.counts["differences"]) == (2 + added, waits)


def test_the_reply_names_who_is_new_and_what_the_same_id_changed(import_):
    assert "New: Mel Jones and Ben Ito." in import_(contact("Mel Jones", "u1", job="Nurse"), contact("Ben Ito")).text
    text = import_(contact("Mel Park", "u1", job="Doctor")).text
    assert "Mel Jones to Mel Park" in text
    assert "Mel Park: “job title Nurse” is now “job title Doctor”" in text
    assert "Name19 and 5 more." in import_(*(contact(f"Name{n}") for n in range(25))).text


def test_a_tag_that_was_taken_off_does_not_come_back_with_a_record_that_has_no_id(folks, import_):
    import_(contact("Mel Jones", phone=LANDLINE, groups=("Choir",)))
    folks.do("untag Mel choir")
    import_(contact("Mel Jones", phone=LANDLINE, groups=("Choir",), note="new"), source="other.vcf")
    assert folks.say("people choir").kind == "nothing"


@pytest.mark.parametrize("other", ["Vikram Rao", "Asha Shah"])
def test_a_count_for_an_id_renames_nobody(folks, import_, other):
    import_(contact("Asha Rao", "1", phone=LANDLINE))
    import_(contact(other, "1", phone=LANDLINE if "Rao" in other else "07700 900111"), source="two.vcf")
    assert folks.names() == sorted(["Asha Rao", other])


def test_a_long_note_is_cut_into_lines_and_a_huge_one_is_skipped_with_a_word(folks, import_):
    paragraphs = [f"Chapter {number}. " + "We talked. " * 900 + "End." for number in range(4)]
    reply = import_(
        contact("Mel Jones", note="\n\n".join(paragraphs)), contact("Ben Ito", note="word " * 180_000, job="Vet")
    )
    assert (folks.lines("Mel"), folks.lines("Ben")) == (paragraphs, ["job title Vet"])
    assert "Skipped a text of Ben Ito that is too long" in reply.text


def test_two_files_that_both_count_from_one_do_not_make_two_people_one(folks, import_):
    for _ in range(2):
        import_(contact("Al Fox", "1", note="nut allergy"))
        import_(contact("Bea Gray", "1", phone=LANDLINE), source="two.vcf")
    assert (folks.names(), folks.lines("Bea"), folks.changes()) == (["Al Fox", "Bea Gray"], [f"phone {LANDLINE}"], 2)


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("Carl's work phone", "work phone 415 555 0100"),
        ("Carl's wife", "spouse Dana Reed"),
        ("Carl's boss", "manager Pia Lind"),
        ("when is Carl's birthday?", "birthday 3 February"),
        ("who is Carl@example.org?", "email carl@example.org"),
    ],
)
def test_imported_lines_answer_plain_questions(folks, import_, question, line):
    details = (
        *(Detail(Field.PHONE, "415 555 0100", "Work"), Detail(Field.PHONE, "415 555 0199", "work fax")),
        *(Detail(Field.RELATIVE, "Dana Reed", "Spouse"), Detail(Field.RELATIVE, "Pia Lind", "manager")),
        *(Detail(Field.BIRTHDAY, "--02-03"), Detail(Field.EMAIL, "carl@example.org")),
    )
    import_(Contact("Carl Reed", details=details))
    reply = folks.say(question)
    assert (reply.kind, [(found.text, found.source) for found in reply.lines]) == ("answer", [(line, "phone.vcf")])


def test_what_the_owner_changed_stays_changed(folks, import_):
    details = {"phone": LANDLINE, "address": "1 Elm Rd", "nicknames": ("Melly",), "groups": ("Choir",)}
    import_(contact("Mel Jones", "u1", **details))
    assert "also Melly; tagged Choir" in folks.say("Mel").text
    folks.do("forget Mel 1", "fix Mel 2 lives at 9 Quay St", "untag Mel choir", "rename Mel to Mel Park")
    import_(contact("Mel Jones", "u1", **details | {"address": "2 Oak St"}))
    import_(contact("Mel Jones", "g1", phone="+44 20 7946 0000"), origin="google")
    assert folks.lines("Mel") == ["lives at 9 Quay St", "address 2 Oak St"]
    assert (folks.names(), folks.say("people choir").kind) == (["Mel Park"], "nothing")


def test_someone_forgotten_does_not_come_back_by_any_route(folks, import_):
    import_(contact("Mel Jones", "u1", phone=LANDLINE))
    folks.say("forget Mel")
    folks.do("yes")
    for later in (contact("Mel Park", "u1"), contact("Mel Jones", phone=LANDLINE, note="new")):
        assert counted(import_(later)) == {"unchanged": 1}
    assert folks.names() == []


def test_a_source_that_lists_nobody_deletes_nobody(folks, import_):
    import_(contact("Mel Jones", "u1", phone=LANDLINE), origin="carddav")
    assert import_(origin="carddav").kind == "done"
    assert folks.lines("Mel") == [f"phone {LANDLINE}"]


def test_keep_both_is_remembered_and_review_goes_on_to_the_next(folks, import_):
    folks.add("Asha Rao").add("Ben")
    both = (contact("Asha Rao", "u1"), contact("Ben Ito", "u2"))
    import_(*both)
    assert len(folks.say("review", voice=replace(AT_PROMPT, is_whole=True)).choices) == 4
    assert [label.split()[0] for label in labels(folks.say("review"))] == ["Merge", "Keep"]
    assert labels(folks.say("2")) == ["Next in review"]
    assert "Ben Ito" in folks.say("yes").text
    import_(*both, contact("Asha Rao", "u1", note="later"))
    assert "Kept Asha Rao and Asha Rao as two people" in folks.say("changes").text
    assert "Asha" not in folks.say("review").text


def test_one_id_on_two_different_records_makes_two_cards_once(folks, import_):
    faulty = (contact("Ada Byrne", "same", phone=LANDLINE), contact("Ben Ito", "same", note="chess"))
    assert counted(import_(*faulty)) == {"added": 2}
    assert counted(import_(*faulty)) == {"unchanged": 2}
    assert folks.lines("Ben") == ["chess"]


def test_skipped_records_are_counted_with_their_reasons(import_):
    groups = [Skipped(f"contact {number}", "it is a group, not a person") for number in (2, 5)]
    reply = import_(contact("Ada"), contact(""), contact("x" * 201), skipped=groups)
    assert (reply.counts["read"], counted(reply)) == (5, {"added": 1, "skipped": 4})
    assert "Skipped contact 2 and contact 5 of phone.vcf: it is a group, not a person." in reply.text


def test_a_trial_changes_nothing(folks, import_):
    assert counted(import_(contact("Ada"), is_trial=True)) == {"added": 1}
    assert folks.changes() == 0


def test_after_an_import_a_new_name_is_asked_about(folks, import_):
    import_(contact("Ada Byrne"))
    assert labels(folks.say("remember Gwendolyn likes tea")) == ["New person: Gwendolyn"]


def test_matching_does_not_compare_every_pair(import_, mocker):
    """Even with one switchboard number for all."""
    spy = mocker.spy(matching.Reach, "shared_with")
    for source in ("a", "b"):
        import_(*(contact(f"Given{n % 300} Family{n}", phone=LANDLINE, note=source) for n in range(900)), source=source)
    assert spy.call_count < 20 * 900
