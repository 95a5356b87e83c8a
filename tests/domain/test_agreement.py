"""A line with a question's words, but not its grammar, is shown and is no answer. Today is Wednesday 4 March 2026."""

import time

import pytest
from support.folks import Folks


def reply_to(question, line, days=0):
    folks = Folks().add("Mel Jones")
    folks.do(f"remember Mel: {line}")
    folks.clock.advance(days=days)
    return folks.say(question)


@pytest.mark.parametrize(
    ("question", "answer", "near_miss"),
    [
        ("who has paid?", "paid on Monday", "will pay on Friday"),
        ("who has signed the form?", "finally signed the form", "still has to sign the form"),
        ("who needs to book a flight?", "needs to book her flight", "has booked her flight"),
        ("who is going to Rome?", "is going to Rome in May", "went to Rome last Easter"),
        ("where is Mel living?", "has lived in Leeds since 2010", "lived in Leeds as a student"),
        ("who is married?", "got married in 2015", "is getting married in June"),
        ("who had an operation?", "had an operation in January", "operation on 20 May"),
        ("who is in Berlin this week?", "is in Berlin this week", "is in Berlin next week"),
        ("when is Mel moving?", "is moving, it's booked for 28 March", "saw Mel today, she is moving"),
        ("when is Mel's operation?", "rang about her operation on 9 April", "rang yesterday about her operation"),
        ("who has a ladder?", "has a ladder", "needs a ladder"),
        ("who needs a job?", "needs a job", "has a new job"),
        ("where does Mel work?", "works at Boots", "first job was at Boots"),
        ("who works full time?", "works full time", "works part time"),
        ("where did Mel move from?", "moved to York from Hull", "moved to York"),
        ("who is free before 6pm?", "is free before 6pm", "is free after 6pm"),
        ("who eats pork?", "eats pork", "eats all meat except pork"),
        ("who lives in York?", "lives in north York", "lives at 3 York Road, Bristol"),
        ("who lives in York?", "lives in York, Bootham Road", "lives in New York"),
        ("who lives in Leeds?", "lives in Leeds", "lives an hour from Leeds"),
        ("who was born in York?", "was born and raised in York", "was born in Leeds and lives in York"),
        ("who lost their wallet?", "lost her keys and her wallet", "lost her keys but recovered her wallet"),
        ("how old is Mel?", "is a 35 year old nurse", "has a 5 year old"),
        ("what is Mel's number?", "is a plumber, 07700 900123", "recommends a plumber, 07700 900123"),
        ("who has a cleaner?", "has a cleaner", "is a cleaner"),
        ("who has kids?", "teaches her kids at home", "teaches kids"),
        ("who has cancer?", "has cancer", "is a cancer nurse"),
    ],
)
def test_a_near_miss_is_shown_but_is_no_answer(question, answer, near_miss):
    assert reply_to(question, answer).kind == "answer"
    reply = reply_to(question, near_miss)
    assert (reply.kind != "answer", [line.text for line in (*reply.lines, *reply.also)]) == (True, [near_miss])


@pytest.mark.parametrize(
    ("line", "question", "answers"),
    [
        ("is working tomorrow", "who is working tomorrow?", False),
        ("is in hospital this week", "who is in hospital?", False),
        ("lunch today, is a vet", "who is a vet?", True),
        ("is moving to Leeds on Friday", "who has moved to Leeds?", True),
        ("allergic to prawns as of today", "who is allergic to prawns?", True),
        ("lunch today, allergic to fish", "can Mel eat fish tomorrow?", True),
    ],
)
def test_a_month_later_only_what_lasts_still_answers(line, question, answers):
    assert (reply_to(question, line, days=30).kind == "answer") == answers


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("saw Mel yesterday, she has dialysis on Mondays", "when does Mel have dialysis?"),
        ("had a scan on Monday and has another on 20 March", "when is Mel's next scan?"),
        ("had her first jab on Monday, second on 30 March", "when is Mel's second jab?"),
        ("needs a sitter for her dog", "who has a dog?"),
        ("has to have a scan", "who needs a scan?"),
        ("has been a teacher for 20 years", "how long has Mel been a teacher?"),
        ("graduated from Oxford", "who went to Oxford?"),
        ("learned Italian in Milan and speaks it fluently", "who speaks Italian?"),
        ("goes by Melly", "what does Mel go by?"),
    ],
)
def test_a_line_that_only_looks_like_a_near_miss_answers(line, question):
    assert reply_to(question, line).kind == "answer"


def test_what_is_still_to_do_answers_whether_it_is_done():
    assert reply_to("has Mel paid?", "still needs to pay").kind == "answer"


@pytest.mark.parametrize("question", ["when is Mel moving?", "who lives in York?", "what did Mel give me?"])
def test_a_long_line_is_judged_quickly(question):
    started = time.process_time()
    reply_to(question, "saw Mel today, gave Sam a lift, lives in York and is moving on Friday, " * 50)
    assert time.process_time() - started < 3  # a tenth of that, with room for a slow machine
