"""Reminders, promises, debts, gifts, contact, the agenda and the brief. Today is Wednesday 4 March 2026."""

import re
from dataclasses import replace

import pytest
from myfolks.domain.model.access import Caller, Role, agent
from myfolks.domain.reading.affairs import affair_of
from myfolks.domain.reading.facts import Holder
from myfolks.domain.reading.reader import Reading
from support.folks import AT_PROMPT, Folks, labels, language, texts, typed

TYPING = replace(AT_PROMPT, autosave=True)


@pytest.fixture
def folks():
    return Folks().add("Mel Jones").add("Sam Lee").add("April Ray")


def said(reply):
    return [(line.person.split()[0], line.text) for line in reply.lines]


MATTERS = {
    "reminder": ["remind me to ring mel", "dont let me forget mels keys on friday"],
    "follow_up": ["need to get back to mel about the flat", "follow up on jan 15", "i owe mel a phone call"],
    "promise": ["promised mel a lift", "told her id send it", "said id help mel paint", "i promised her an intro"],
    "their_promise": ["promised to bring me logs", "said shed send the form"],
    "task": ["need to order mels cake", "send q4 numbers by eod monday"],
    "owed": ["owes me £35", "lent mel a tenner", "borrowed 20 quid off me", "had lunch, lent her $12.50"],
    "owing": ["i owe mel 20 for lunch", "lent me £5", "borrowed €30 from mel"],
    "lent": ["lent mel my drill", "borrowed my tent", "still has our ladder"],
    "borrowed": ["borrowed mels tile cutter", "lent me her bike"],
    "in_touch": ["keep in touch with mel every month"],
    "gift_idea": ["gift idea for mel: skates", "would love a telescope"],
    None: ["owes Sam £5", "has my number", "needs a new hip", "reminds me of my aunt", "would love to see Rome"],
}


@pytest.mark.parametrize(("line", "matter"), [(line, matter) for matter, lines in MATTERS.items() for line in lines])
def test_what_a_line_leaves_open(line, matter):
    affair = affair_of(Reading(line, language(), Holder(frozenset({"mel", "jones"}))))
    assert (affair and affair.matter) == matter


@pytest.mark.parametrize(
    ("words", "card"),
    [
        ("remind me to ring mel on friday", "Mel"),
        ("can you remind me on friday to talk to april", "April"),
        ("set a reminder for friday to buy stamps", "Me"),
        ("i have a haircut on friday please remind me", "Me"),
    ],
)
def test_a_reminder_is_a_line_and_shows_the_day_that_it_took(folks, words, card):
    reply = folks.say(words)
    assert (said(reply), "due Fri 6 Mar 2026" in reply.text) == ([(card, words)], True)
    assert "Reminders are off, so nothing will be sent" in reply.text
    assert folks.lines("what's due on friday?") == [words]


@pytest.mark.parametrize(
    "words",
    ["remind me what mel likes", "remind me of mels address", "do i have any reminders tomorrow", "set an alarm for 7"],
)
def test_what_asks_for_no_reminder_saves_nothing(folks, words):
    before = folks.changes()
    typed(folks, words)
    assert folks.changes() == before


@pytest.mark.parametrize(
    ("words", "note"),
    [("remind me to ring mel after easter", "No day was read"), ("remind me on 31 april to pay", "no such day")],
)
def test_a_day_that_is_not_read_is_said_so_at_once_and_in_the_agenda(folks, words, note):
    assert note in folks.say(words).text
    assert f"(no day was read)\n1. {words}" in folks.say("what's coming up?").text


def test_the_order_of_day_and_month_is_asked_once_and_can_be_undone(folks):
    assert labels(folks.do("remember Mel follow up 4/5")) == ["It means 4 May", "It means 5 April"]
    folks.do("2")
    reply = folks.do("remember Sam follow up 3/9")
    assert (labels(reply), "due Mon 9 Mar 2026" in reply.text) == ([], True)
    folks.do("undo", "undo")
    assert len(labels(folks.do("remember Sam follow up 3/9"))) == 2


@pytest.mark.parametrize(
    ("opened", "closing"),
    [
        ("remind me to return mels ladder tomorrow", "returned mels ladder, thats done"),
        ("remind me to call mel about the van on friday", "just called mel"),
        ("remind me to buy stamps tomorrow", "bought the stamps"),
        ("remind me to buy stamps tomorrow", "done"),
        ("remind me to drop off mels wetsuit on saturday", "done with the wetsuit reminder"),
        ("promised mel id send the photos", "emailed mel the photos"),
        ("need to get back to mel about the flat", "spoke to mel"),
        ("mel owes me £40", "mel paid me back"),
        ("mel owes me £40", "done mel 1"),
        ("mel owes me £40", "mel zelled me £40"),
        ("mel owes me £40", "mel paid me back for mum's present"),
        ("mel owes me the cost model", "mel sent the cost model"),
        ("mel owes me the taxi fare", "mel paid me back"),
        ("waiting on mel to sign the lease", "mel signed the lease"),
        ("mel owes me £40", "mel has settled up"),
        ("i owe mel £18 for the taxi", "paid mel the £18"),
        ("lent mel my travel cot", "mel gave the cot back"),
        ("borrowed mels tile cutter", "returned mels tile cutter"),
    ],
)
def test_plain_words_close_it_and_undo_opens_it_again(folks, opened, closing):
    line = typed(folks, opened).lines[0].text
    assert folks.lines("what's open?") == [line]
    assert typed(folks, closing).kind == "done"
    assert folks.lines("what's open?") == []
    assert line in [*folks.lines("history Mel"), *folks.lines("history me")]
    folks.do("undo")
    assert folks.lines("what's open?") == [line]


@pytest.mark.parametrize(
    ("opened", "later"),
    [
        ("remind me to ring mel about the van tomorrow", "still havent rung mel about the van"),
        ("remind me to ring mel about the van tomorrow", "rang mel about her dog"),
        ("remind me to ask mel about the choir on friday", "saw mel yesterday"),
        ("remind me to ring mel on friday", "rang mel in march 2019"),
        ("remind me to ring mel every friday", "rang mel today"),
        ("mel owes me £65", "mel says shell pay me back on payday"),
        ("mel owes me £65", "mel hasnt paid me back"),
        ("mel owes me £65", "paid mel back"),
        ("mel owes me the cost model", "sent mel the cost model"),
        ("i owe mel for the tickets", "mel sent the tickets"),
        ("mel owes me money for the tickets", "mel sent the tickets"),
        ("mel owes me £65", "mel paid me back £20"),
        ("lent mel my drill", "mel got back from Spain"),
    ],
)
def test_what_does_not_close_it(folks, opened, later):
    line = typed(folks, opened).lines[0].text
    folks.do(f"remember {later}")
    assert line in folks.lines("what's open?")


def test_what_is_owed_is_a_loan_only_if_it_is_a_sum(folks):
    typed(folks, "mel owes me the cost model", "lent sam my ladder", "april borrowed the travel cot")
    reply = folks.say("what have i lent out?")
    assert (texts(reply), [line.text for line in reply.also]) == (["lent sam my ladder"], ["borrowed the travel cot"])


def test_buying_a_present_closes_the_idea(folks):
    typed(
        folks,
        "mel wants a bird feeder",
        "sam wants a kite",
        "ordered the bird feeder for mel",
        "bought a kite from sam",
    )
    assert folks.lines("what gift ideas do i have?") == ["wants a kite"]


def test_part_payment_shows_both_lines_and_adds_nothing_up(folks):
    typed(folks, "lent mel £200 for her car", "mel paid back £50 of it")
    reply = folks.say("how much does mel owe me")
    assert (texts(reply), "150" in reply.text) == (["lent mel £200 for her car", "paid back £50 of it"], False)
    typed(folks, "mel paid back the rest")
    assert folks.say("who owes me money").lines == ()
    assert "closed by line 3" in folks.say("does mel owe me anything").text


@pytest.mark.parametrize(
    ("loan", "back", "is_closed"),
    [
        ("lent mel the table and 6 chairs", "mel brought the chairs back, still has the table", False),
        ("lent mel my drill and a ladder", "mel returned the drill and kept the ladder", False),
        ("lent mel my tent and my stove", "mel returned the tent", False),
        ("lent mel my tent and my stove", "mel returned the tent and stove", True),
        ("lent mel my tent and my stove", "mel gave everything back", True),
        ("lent mel my drill and showed her how to use it", "mel returned the drill", True),
    ],
)
def test_a_loan_of_several_things_is_closed_only_when_each_is_back(folks, loan, back, is_closed):
    reply = typed(folks, loan, back)
    assert labels(reply) == ([] if is_closed else [f"Close “{loan}”"])
    assert (loan not in folks.lines("what have I lent?")) == is_closed


@pytest.mark.parametrize(("what", "is_closed"), [("flowers", False), ("a birthday card", True)])
def test_sending_a_card_closes_only_a_reminder_to_send_one(folks, what, is_closed):
    reply = typed(folks, f"remind me to send mel {what} on monday", "sent mel a card")
    assert ("That closes" in reply.text) == is_closed


def test_where_several_could_be_meant_it_asks(folks):
    reply = typed(folks, "mel owes me £10 for lunch", "mel owes me £30 for the gig", "mel paid me back")
    assert labels(reply) == ["Close “owes me £10 for lunch”", "Close “owes me £30 for the gig”"]
    folks.do("2")
    assert folks.lines("who owes me money") == ["owes me £10 for lunch"]
    typed(folks, "remind me to ring sam on friday", "remind me to email sam on monday")
    assert len(labels(folks.say("done with sam"))) == 2


def test_moving_a_closing_line_to_the_right_card_opens_the_wrong_one_again(folks):
    typed(folks, "mel owes me £10", "sam owes me £20", "mel paid me back", "no, I meant Sam")
    assert said(folks.say("who owes me money")) == [("Mel", "owes me £10")]


def test_the_same_words_on_another_day_are_news(folks):
    typed(folks, "rang mel today", "mel owes me £5", "mel paid me back")
    folks.clock.advance(days=200)
    assert [typed(folks, words).text[:6] for words in ("rang mel today", "mel owes me £5")] == ["Saved."] * 2
    assert folks.say("who havent i talked to in 6 months").lines == ()


def test_no_agent_and_nobody_else_closes_anything(folks):
    typed(folks, "mel owes me £40")
    for caller in (agent("x", may_add=True), Caller(Role.ADDER, "test", "someone")):
        assert folks.say("remember Mel paid me back", caller).kind == "done"
        assert folks.say("done Mel 1", caller).kind == "error"
    assert "owes me £40" in folks.lines("who owes me money")


@pytest.mark.parametrize(
    ("words", "line", "due"),
    [
        ("put off mel until friday", "remind me to ring mel at 6pm, friday", "Fri 6 Mar 2026 at 18:00"),
        ("push the mel reminder to the 20th", "remind me to ring mel at 6pm, the 20th", "Fri 20 Mar 2026 at 18:00"),
        ("snooze for 3 days", "remind me to ring mel at 6pm, in 3 days", "Sat 7 Mar 2026 at 18:00"),
        ("snooze for an hour", "remind me to ring mel, 2026-03-04 19:00", "Wed 4 Mar 2026 at 19:00"),
        ("remind me again on monday at 9", "remind me to ring mel, monday at 9", "Mon 9 Mar 2026 at 09:00"),
        ("snooze", "remind me to ring mel at 6pm, tomorrow", "Thu 5 Mar 2026 at 18:00"),
    ],
)
def test_one_can_be_put_off(folks, words, line, due):
    reply = typed(folks, "remind me to ring mel today at 6pm", words)
    assert (texts(reply), f"due {due}" in reply.text) == ([line], True)


def test_putting_off_to_no_day_is_refused(folks):
    assert typed(folks, "remind me to ring mel today", "put off mel until whenever").kind == "error"


@pytest.mark.parametrize(
    ("question", "lines"),
    [
        ("who owes me money", ["owes me £35"]),
        ("who do i owe", ["i owe sam £12"]),
        ("what did i promise april", ["promised april a lift"]),
        ("what has sam promised me", ["promised to bring me logs"]),
        ("who do i need to get back to", ["follow up with sam re the lease"]),
        ("who has my drill", ["lent mel my drill"]),
        ("what have i borrowed", ["i owe sam £12", "borrowed aprils tile cutter"]),
        ("gift ideas for mel", ["would love a telescope"]),
        ("what have i given mel before", ["gave mel a teapot for christmas 2022"]),
    ],
)
def test_each_question_gets_its_own_kind(folks, question, lines):
    typed(folks, "mel owes me £35", "i owe sam £12", "promised april a lift", "sam promised to bring me logs")
    typed(
        folks, "follow up with sam re the lease", "lent mel my drill", "lent sam my tent", "borrowed aprils tile cutter"
    )
    typed(folks, "mel would love a telescope", "gave mel a teapot for christmas 2022")
    assert folks.lines(question) == lines


def test_one_agenda_has_each_entry_once_and_keeps_what_is_overdue_in_sight(folks):
    typed(folks, "remind me to ring mel tomorrow", "lunch with mel and sam on the 20th", "sam birthday 9 March")
    folks.do("remember April: blood test every tuesday", "remember April: swims every tuesday")
    folks.add("Max Jones", "birthday 12 March").do("link Mel son Max", "remember Mel: son's birthday is 12 March")
    folks.clock.advance(days=3)
    reply = folks.say("what's coming up?")
    assert texts(reply) == [
        "remind me to ring mel tomorrow",
        "birthday 9 March",
        "blood test every tuesday",
        "birthday 12 March",
        "lunch with mel and sam on the 20th",
    ]
    assert "Mel Jones (overdue since Thu 5 Mar 2026)" in reply.text
    assert folks.lines("what's overdue?") == ["remind me to ring mel tomorrow"]
    on_monday = folks.say("what have i got on monday")
    assert (texts(on_monday), "1 other thing is overdue" in on_monday.text) == (["birthday 9 March"], True)


def test_the_next_birthday_is_found_however_far(folks):
    folks.do("remember Mel birthday 3 March", "remember Sam birthday 17 September")
    assert said(folks.say("whose birthday is next?")) == [("Sam", "birthday 17 September")]


@pytest.mark.parametrize("year", ["1604", "1904", "0001"])
def test_a_stand_in_year_gives_no_age(folks, year):
    folks.do(f"remember Mel birthday {year}-03-09")
    assert "Mel Jones (Mon 9 Mar 2026)" in folks.say("birthdays").text


@pytest.mark.parametrize(
    ("line", "has_died"),
    [
        ("funeral was on 3 May 2022", True),
        ("went to her funeral", True),
        ("is a funeral director", False),
        ("dad's funeral was in May", False),
    ],
)
def test_a_funeral_counts_as_a_death(folks, line, has_died):
    folks.do("remember Mel born 9 March 1940", f"remember Mel: {line}")
    assert (folks.lines("birthdays") == []) == has_died


def test_a_birthday_in_another_calendar_is_not_listed_and_replaces_none(folks):
    folks.do("remember Mel birthday 20 March")
    assert labels(folks.do("remember Mel lunar birthday 15 March")) == []
    assert folks.lines("birthdays") == ["birthday 20 March"]


def test_those_not_talked_to_are_listed_and_those_with_no_contact_counted(folks):
    typed(folks, "had a curry with mel last week", "met up with mel in 2018", "rang sam in march 2020")
    reply = folks.say("who haven't I talked to in 6 months?")
    assert (said(reply), reply.counts) == ([("Sam", "rang sam in march 2020")], {"no_contact": 1})
    assert folks.lines("when did i last see mel") == ["had a curry with mel last week"]


def test_writing_is_contact_but_is_not_seeing(folks):
    typed(folks, "saw mel in 2019", "emailed mel yesterday")
    assert folks.lines("when did i last speak to mel") == ["emailed mel yesterday"]
    seen = folks.say("when did i last see mel")
    assert (texts(seen), [line.text for line in seen.also]) == (["saw mel in 2019"], ["emailed mel yesterday"])


def test_keeping_in_touch_falls_due_after_the_last_contact(folks):
    typed(folks, "rang mel on 20 January", "keep in touch with mel every month")
    assert "Mel Jones (overdue since Fri 20 Feb 2026)" in folks.say("who should i get in touch with").text
    folks.do("done Mel 2")
    assert "Mel Jones (Sat 4 Apr 2026)" in folks.say("what's due in april").text


def test_a_brief_only_quotes_and_has_each_line_once(folks):
    lines = ["is head gardener", "has twins", "is allergic to wasps", "owes me £5", "has an exam on Friday"]
    lines += ["would love a kite", "saw her yesterday"]
    folks.do(*(f"remember Mel: {line}" for line in lines), "remember privately Mel: is job hunting")
    reply = folks.say("im meeting mel in 10 min what should i know")
    assert sorted(texts(reply)) == sorted([*lines, "is job hunting"])
    headings = [row for row in reply.text.splitlines()[1:] if row[:1].isalpha()]
    assert headings == ["Last contact", "Open", "Coming up", "Health", "Family", "Gift ideas", "Other recent lines"]
    assert sorted(folks.lines("brief Mel", Caller(Role.READER, "test", "someone"))) == sorted(lines)


def test_fixing_a_closed_line_leaves_it_closed(folks):
    typed(folks, "mel owes me £10", "mel paid me back", "fix Mel 1 owes me £12")
    assert folks.lines("who owes me money") == []


def test_a_brief_drops_nobody_and_marks_what_is_out_of_date(folks):
    reply = typed(folks, "mel works at Stripe", "mel left Stripe", "sam likes jazz", "brief me on mel and sam")
    assert {line.text: line.outdated_by for line in reply.lines} == {
        "left Stripe": None,
        "works at Stripe": 2,
        "likes jazz": None,
    }


def test_a_repeat_outlasts_done_and_is_ended_by_cancelling(folks):
    typed(folks, "remind me to water the ferns every friday", "done with the ferns")
    assert len(folks.lines("what's due?")) == 1
    assert (typed(folks, "cancel the ferns reminder").kind, folks.lines("what's due?")) == ("done", [])


def test_a_first_meeting_with_no_day_is_long_ago_only_once_its_line_is(folks):
    folks.add("Lucas Ferreira", "met at the design meetup")
    assert folks.lines("who haven't I seen in 6 months?") == []
    folks.clock.advance(days=200)
    assert folks.lines("who haven't I seen in 6 months?") == ["met at the design meetup"]


def test_what_each_of_two_owes_is_closed_for_the_one_who_pays(folks):
    folks.add("Kevin Cho").add("Luis Ortega").do(
        "remember Kevin and Luis each owe me £25", "remember Kevin paid me back"
    )
    assert [line.person for line in folks.say("who still owes me?").lines] == ["Luis Ortega"]


def test_a_visit_is_asked_about_as_any_contact_is(folks):
    folks.add("Winnie Cole", "has no teeth to speak of").add("Olive Marsh", "visited her in June 2025")
    assert folks.lines("who haven't I visited lately?") == ["visited her in June 2025"]


def test_what_is_due_has_the_loans_and_debts_with_no_day_but_a_days_agenda_has_not(folks):
    typed(folks, "lent Mel my drill", "Sam owes me £15", "lent Sam the tent", "Sam gave the tent back")
    assert [person for person, _ in said(folks.say("what's due?"))] == ["Mel", "Sam"]
    assert folks.lines("what's due today?") == folks.lines("what's coming up?") == []


def test_a_later_line_that_names_a_gift_idea_is_beside_it_and_a_gift_received_is_no_idea(folks):
    typed(
        folks,
        "gift idea for Mel: a pasta machine",
        "Mel bought herself a pasta machine",
        "Mel gave me a birthday present",
    )
    reply = folks.say("gift ideas for Mel")
    assert texts(reply) == ["gift idea for Mel: a pasta machine"]
    assert "bought herself a pasta machine" in [line.text for line in reply.also]


def test_a_payment_closes_the_debt_with_its_invoices_number(folks):
    typed(folks, "Mel owes me £900 for invoice 1044", "Mel owes me £200 for invoice 1043", "Mel paid invoice 1044")
    assert folks.lines("who owes me?") == ["owes me £200 for invoice 1043"]


def test_an_invoice_that_was_sent_is_shown_beside_the_debts(folks):
    typed(folks, "Sam owes me £15", "remember sent Mel invoice 1038 for £2,800")
    assert [line.text for line in folks.say("who owes me?").also] == ["sent Mel invoice 1038 for £2,800"]


def test_what_is_called_overdue_is_overdue_and_a_bill_to_pay_is_owed(folks):
    typed(
        folks,
        "remember invoice 1040 to Mel is overdue, £3,100",
        "lent Sam my drill",
        "I need to pay Sam's invoice by 10 March",
    )
    assert folks.lines("what's overdue?") == ["invoice 1040 to Mel is overdue, £3,100"]
    assert folks.lines("who do I owe?") == ["I need to pay Sam's invoice by 10 March"]


@pytest.mark.parametrize(
    ("question", "count"), [("what's due by 15 March?", 1), ("what's due 15 March?", 0), ("what's due Friday?", 0)]
)
def test_by_a_day_takes_in_the_days_before_it(folks, question, count):
    typed(folks, "promised Mel I'd send the proposal by 5 March")
    assert len(folks.lines(question)) == count


@pytest.mark.parametrize(("day", "was_met"), [("15 February", True), ("15 October", False)])
def test_an_outing_with_no_verb_on_a_recent_day_has_happened(folks, day, was_met):
    typed(folks, f"remember coffee with Mel on {day}")
    assert (folks.say("when did I last see Mel?").kind == "answer") == was_met


@pytest.mark.parametrize(
    ("messages", "still_open"),
    [
        (["Mel owes me £50", "Mel paid invoice 1044"], True),
        (["Mel owes me £50", "Mel hasn't paid me yet", "Mel paid me back"], False),
        (["remember invoice for Mel is wrong"], False),
        (["Mel owes me £300", "I sent Mel an invoice", "Mel paid me £300"], False),
    ],
)
def test_only_its_own_payment_closes_a_debt_and_a_remark_opens_none(folks, messages, still_open):
    typed(folks, *messages)
    assert bool(folks.lines("what's due?")) == still_open


def test_sending_an_invoice_closes_the_task_and_to_pay_a_visit_is_no_debt(folks):
    typed(folks, "remind me to send Mel the invoice", "remember sent Mel the invoice", "remind me to pay Mel a visit")
    assert folks.lines("what's open?") == ["remind me to pay Mel a visit"]
    assert folks.say("who do I owe?").kind != "answer"


def test_only_the_outings_own_day_is_taken_for_a_past_one(folks):
    typed(folks, "remember lunch with Mel, her wedding is on 14 February")
    assert folks.lines("what's on in February?") == ["lunch with Mel, her wedding is on 14 February"]


def test_that_she_saw_her_consultant_is_not_that_i_saw_her(folks):
    typed(folks, "met Mel for a swim 2 weeks ago", "Mel saw her consultant yesterday")
    assert folks.lines("when did I last see Mel?") == ["met Mel for a swim 2 weeks ago"]


def test_a_repeat_with_an_end_stays_overdue_after_it_until_it_is_done(folks):
    reply = folks.say("remind me to water Sam's plants every day for 3 days")
    assert "repeats from Wed 4 Mar 2026; ends Fri 6 Mar 2026" in reply.text
    assert "It repeats" in folks.say("done Sam 1").text
    folks.clock.advance(days=6)
    assert "overdue since Fri 6 Mar 2026" in folks.say("what's due?").text
    folks.do("done Sam 1")
    assert not folks.say("what's due?").lines


@pytest.mark.parametrize(
    ("task", "deed"),
    [
        ("ring mel", "rang mel, no answer"),
        ("ring mel", "rang Mel's mum"),
        ("ring mel", "rang mel but she was out"),
        ("ring mel and send her the photos", "rang mel"),
        ("ring Mel's mum", "rang mel"),
    ],
)
def test_a_deed_that_may_fall_short_only_offers_to_close(folks, task, deed):
    reply = typed(folks, f"remind me to {task} on Friday", deed)
    assert [choice.label[:5] for choice in reply.choices] == ["Close"]
    assert f"remind me to {task} on Friday" in folks.lines("what's open?")


@pytest.mark.parametrize("words", ["done mel £20", "done mel, not yet"])
def test_done_asks_where_the_words_say_more(folks, words):
    assert typed(folks, "mel owes me £40", words).kind == "question"
    assert folks.lines("who owes me?") == ["owes me £40"]


@pytest.mark.parametrize(("words", "due"), [("put off mel by a week", "Mon 27 Apr"), ("snooze", "Tue 21 Apr")])
def test_putting_off_never_brings_a_thing_forward(folks, words, due):
    assert f"due {due} 2026" in typed(folks, "remind me to ring mel on 20 April", words).text


def test_a_wait_counts_from_now_once_the_hour_has_passed(folks):
    reply = typed(folks, "remind me to ring mel today at 9am", "snooze for an hour")
    assert "due Wed 4 Mar 2026 at 10:12" in reply.text


def test_putting_off_what_repeats_leaves_the_repeat(folks):
    typed(folks, "remind me to ring mel every Friday", "put off mel until Saturday")
    assert folks.lines("mel") == ["remind me to ring mel every Friday", "remind me to ring mel, Saturday"]


def test_two_things_are_not_put_off_to_one_day(folks):
    typed(folks, "remind me to ring mel on Friday", "remind me to ring sam on Friday")
    before = folks.changes()
    reply = typed(folks, "put off mel until Monday and sam until Tuesday")
    assert (reply.kind, folks.changes()) == ("error", before)


@pytest.mark.parametrize(
    ("reminder", "left"),
    [
        ("to ring mel on Friday and Sunday", ["Sunday"]),
        ("to text mel at 9am and 5pm tomorrow", ["5pm"]),
        ("to pay mel on the 1st and 15th of every month", ["the 1st"]),
        ("to ring mel tomorrow, Thursday", []),
        ("Monday to ask sam how Friday went", []),
        ("on Friday to ask mel about Sunday", []),
    ],
)
def test_a_time_that_a_reminder_did_not_take_is_named(folks, reminder, left):
    assert re.findall("save another for “(.+?)”", typed(folks, f"remind me {reminder}").text) == left


@pytest.mark.parametrize(
    ("reminder", "shown"),
    [
        ("an hour before dinner with mel on Friday at 7pm", "due Fri 6 Mar 2026 at 18:00"),
        ("the night before Mel's exam on 20 March", "due Thu 19 Mar 2026"),
        ("the day after Mel's op on 12 March", "due Fri 13 Mar 2026"),
        ("about dinner with mel at 8 on Friday", "due Fri 6 Mar 2026 at 20:00"),
        ("to water the plants daily until Easter", "No last day was read"),
        ("to ring mel Friday after next", "due Fri 20 Mar 2026"),
        ("to text mel every day for the next 5 days", "ends Sun 8 Mar 2026"),
    ],
)
def test_a_reminder_may_be_counted_from_another_time(folks, reminder, shown):
    assert shown in typed(folks, f"remind me {reminder}").text


@pytest.mark.parametrize(
    ("question", "left"),
    [
        ("who owes me more than £10?", "more than £10"),
        ("who owes me the most?", "the most"),
        ("gift ideas for mel under £20", "under £20"),
        ("what was Mel's first job?", "first job"),
    ],
)
def test_a_reply_owns_up_to_what_it_did_not_work_out(folks, question, left):
    typed(folks, "mel owes me £40", "sam owes me £5", "gift idea for mel: skates", "mel works at Tesco")
    reply = typed(folks, question)
    assert (reply.kind, f"did not take “{left}” into account" in reply.text) == ("unsure", True)


def test_a_line_with_the_same_qualifier_answers(folks):
    assert typed(folks, "Sam's first job was at Lidl", "what was Sam's first job?").kind == "answer"


def test_a_ranking_is_not_said_to_be_unsaved(folks):
    assert "cannot work out “the oldest”" in typed(folks, "Mel's birthday is 3 May 1990", "who is the oldest?").text


def test_contact_is_counted_from_a_named_day(folks):
    reply = typed(folks, "saw mel on 3 December", "saw sam on 3 January", "who haven't I seen since Christmas?")
    assert said(reply) == [("Mel", "saw mel on 3 December")]


@pytest.mark.parametrize(
    ("task", "deed"),
    [
        ("ring Mel's mum", "rang Mel's mum"),
        ("ring mel", "rang mel, she got engaged!"),
        ("text mel", "texted mel, no reply yet"),
    ],
)
def test_the_very_deed_closes_its_reminder(folks, task, deed):
    assert "That closes" in typed(folks, f"remind me to {task} today", deed).text


@pytest.mark.parametrize(
    ("opened", "later", "result"),
    [
        ("remind me to buy Mel a present", "bought Mel a coffee", "offered"),
        ("promised Mel I'd send the Lisbon photos", "sent Mel the Porto photos", "offered"),
        ("promised Mel I'd send photos of Lisbon", "sent Mel photos of Porto", "offered"),
        ("promised Mel I'd send the Lisbon photos", "sent Mel the photos", "closed"),
        ("promised Mel I'd send the photos", "sent Mel a couple of the photos", "offered"),
        ("lent Mel my camera", "Mel gave the camera bag back", "offered"),
        ("lent Mel four chairs", "Mel returned 2 chairs", "offered"),
        ("lent Mel four chairs", "Mel returned the 4 chairs", "closed"),
        ("lent Mel my copy of Emma", "Mel gave Emma back", "closed"),
        ("lent Mel my book", "Mel gave my book back", "closed"),
        ("birthday idea for Mel: skates", "gave Mel the skates", "closed"),
        ("Mel would love a kite", "gave Mel a kite", "closed"),
        ("lent Mel the roof box", "roof box returned by Mel", "closed"),
        ("remind me to ask Mel about her knee", "Mel asked about my knee", "offered"),
        ("remind me to ring Mel", "forgot to ring Mel", "offered"),
        ("remind me to ring Mel", "nearly rang Mel", "open"),
        ("remind me to ring Mel", "accidentally rang Mel", "offered"),
        ("remind me to ring Mel tomorrow", "rang Mel last week", "open"),
        ("promised Mel I'd send the wedding photos", "sent Mel the holiday photos", "offered"),
        ("promised Mel I'd send the photos", "sent Mel half the photos", "offered"),
        ("remember Mel at Corvus still owes me £2,400", "Mel paid", "closed"),
        ("remind me to ring Mel", "rang Mel and Sam", "closed"),
        ("remind me to ring Mel", "managed to ring Mel", "closed"),
        ("remind me to book a table for Mel", "table booked for Mel", "closed"),
        ("promised Mel a reference", "started writing Mel's reference", "offered"),
        ("promised Mel I'd hem her trousers", "pinned Mel's trousers", "offered"),
        ("promised Mel I'd hem her trousers", "hemmed Mel's trousers", "closed"),
        ("told Mel I'd fix her bike", "fixed Mel's bike", "closed"),
        ("Mel owes me £200 for rent and £30 for bills", "Mel paid the rent", "offered"),
        ("Mel owes me £200 for rent and £30 for bills", "Mel paid me back", "closed"),
        ("lent Mel £2000", "Mel repaid the loan", "closed"),
        ("lent Mel 2000 euros", "Mel paid me back", "closed"),
        ("I owe Mel £30", "paid Mel a visit", "offered"),
        ("Mel owes me £20", "Mel paid £20 for a haircut", "offered"),
        ("Mel owes me £20", "Mel sent the £20 by PayPal", "closed"),
        ("I owe Mel for the concert tickets", "paid Mel for the train tickets", "offered"),
        ("gift idea for Mel: theatre tickets", "gave Mel directions to the theatre", "offered"),
        ("gift idea for Mel: noise cancelling headphones", "gave Mel the headphones", "closed"),
    ],
)
def test_a_deed_closes_a_thing_only_with_no_verb_or_noun_left_over(folks, opened, later, result):
    typed(folks, opened)
    reply = folks.do(f"remember {later}")
    is_closed, is_offered = "That closes" in reply.text, any(label.startswith("Close") for label in labels(reply))
    assert (is_closed, is_offered) == (result == "closed", result == "offered")


def test_words_that_fit_something_open_are_saved_though_they_have_no_subject(folks):
    reply = typed(folks, "promised Mel I'd send the slides", "slides sent to Mel")
    assert (texts(reply), "That closes" in reply.text) == (["slides sent to Mel"], True)


def test_a_thing_stays_closed_when_the_line_that_closed_it_is_replaced_but_not_forgotten(folks):
    typed(folks, task := "remind me to ring Mel", "rang Mel", "replace Mel 2")
    assert folks.lines("what's open?") == []
    typed(folks, "forget Mel 2")
    assert folks.lines("what's open?") == [task]


@pytest.mark.parametrize("line", ["is 90 on 2 April", "will be 5 on 2 April"])
def test_an_age_on_a_day_is_a_birthday(folks, line):
    assert texts(typed(folks, f"remember Mel: {line}", "birthdays in April")) == [line]


@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("owes £200 from March rent", "paid £100", "how much does Mel still owe?"),
        ("is on ward 7 at the General", "is home now", "is Mel still in hospital?"),
    ],
)
def test_what_came_of_it_is_shown(folks, old, new, question):
    assert new in typed(folks, f"Mel {old}", "remember Mel: likes tea", f"Mel {new}", question).text


def test_a_call_today_is_not_the_one_that_is_due_in_june(folks):
    typed(folks, "remind me to ring mel on 9 June", "rang mel")
    assert "remind me to ring mel on 9 June" in folks.lines("what's on in June?")


def test_a_call_with_no_answer_is_no_contact(folks):
    reply = typed(folks, "saw mel on 3 January", "rang mel, no answer", "when did I last speak to mel?")
    assert texts(reply) == ["saw mel on 3 January"]


def test_a_meeting_is_contact_whoever_else_did_not_answer(folks):
    reply = typed(folks, line := "saw mel today, her landlord didn't answer", "when did I last see mel?")
    assert texts(reply) == [line]


def test_a_part_payment_in_words_leaves_the_debt_open(folks):
    assert "owes me £40" in texts(typed(folks, "mel owes me £40", "mel paid me back twenty", "who owes me?"))


@pytest.mark.parametrize(
    ("opened", "deed", "is_closed"),
    [
        ("remind me to ring Mel and Sam on Friday", "rang Mel", False),
        ("remind me to ring Mel and Sam on Friday", "rang Mel and Sam", True),
        ("I lent Mel a book", "I gave Mel her book back", False),
        ("I lent Mel a book", "got the book back from Mel", True),
        ("I borrowed Mel's drill", "Mel gave my drill back", False),
        ("I borrowed Mel's drill", "I gave Mel her drill back", True),
    ],
)
def test_a_deed_for_only_one_of_them_or_the_other_way_round_is_asked_about(folks, opened, deed, is_closed):
    reply = typed(folks, opened, deed)
    assert ("That closes" in reply.text, labels(reply)) == (is_closed, [] if is_closed else [f"Close “{opened}”"])


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("Mel's operation is on 20 March, remind me the day before", "Thu 19 Mar"),
        ("Mel's party is 20 March, remind me 2 days before to buy a gift", "Wed 18 Mar"),
        ("Mel's operation is on 20 March, remind me to ring the day after", "Sat 21 Mar"),
        ("remind me to book a table for Mel's birthday on 20 March tomorrow", "Thu 5 Mar"),
        ("Mel's operation is on 20 March, remind me the day before at 9am", "Thu 19 Mar"),
        ("remind me on 20 March to ring Mel a week before her trip", "Fri 20 Mar"),
        ("remind me on 20 March to ring Mel, her operation is the day after", "Fri 20 Mar"),
    ],
)
def test_notice_may_be_given_after_the_day(folks, words, day):
    assert f"due {day} 2026" in typed(folks, words).text


@pytest.mark.parametrize(
    ("words", "note"),
    [
        ("Mel's birthday is Christmas Day", "Fri 25 Dec 2026)"),
        ("Mel was born on Boxing Day", "Sat 26 Dec 2026)"),
        ("Mel's birthday is 10 March and her husband's is 5 December", "(not their own, Sat 5 Dec 2026)"),
        ("Mel and Sam's anniversary is 18 December", "(Fri 18 Dec 2026)"),
    ],
)
def test_an_occasion_is_listed_once_however_its_day_is_given(folks, words, note):
    reply = typed(folks, words, "birthdays and anniversaries in December")
    assert (len(reply.lines), note in reply.text) == (1, True)


def test_that_it_is_someones_birthday_is_saved(folks):
    assert typed(folks, "It's Mel's birthday tomorrow").kind == "done"
    assert "(tomorrow)" in folks.say("birthdays").text


@pytest.mark.parametrize("event", ["operation is on", "birthday is"])
def test_with_notice_the_event_keeps_its_own_day(folks, event):
    typed(folks, f"Mel's {event} 12 March, remind me the day before")
    assert re.findall(r"Jones \((\w+ \d+)", folks.say("what's coming up?").text) == ["Wed 11", "Thu 12"]


@pytest.mark.parametrize("when", ["just after", "near", "around"])
def test_a_birthday_near_a_named_day_is_not_on_it(folks, when):
    assert not typed(folks, f"Mel's birthday is {when} Christmas", "birthdays in December").lines


def test_a_reminder_takes_its_own_hour_and_not_that_of_the_event(folks):
    reply = typed(folks, "Mel's scan is on 12 March at 3pm, remind me the day before at 9am")
    assert "due Wed 11 Mar 2026 at 09:00" in reply.text
    assert "at 15:00" in typed(folks, "tomorrow at 3pm remind me to ring Mel about dinner at 7pm").text
