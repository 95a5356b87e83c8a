"""Properties that hold whatever is typed."""

import time

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support.folks import HELP, IN_CHAT, OWNER, Folks, language, texts

PIECES = [
    *language().commands.verbs,
    *"Mel Okafor mel's Sam Sam’s Will may Juno me my I her she Priya 王伟 राम #1 #2@3 #99 # 1 2 0".split(),
    *"dog son mum is called and to as with into for that not no yes who what when whose did last see privately".split(),
    *"birthday address allergy 03/04 29 February 2024 9999 0000-00-00 since until next Tuesday ago in page".split(),
    *("how much", "9" * 20, 'new person "Kit"', "Dr", "Jr", "&"),
    *(":", ",", ".", "?", '"', "“", "'", "-", "\n", "07700 900123", "a@b.c", "ﷺ", "ǅ", "\u0301", "\0", "²"),
]
WORDS = st.lists(st.sampled_from(PIECES), max_size=8).flatmap(lambda ws: st.sampled_from([" ".join(ws), "".join(ws)]))
VERB_FIRST = st.tuples(
    st.sampled_from([verb.name for verb in HELP.values()]), st.sampled_from(["", "Mel", "#1"]), WORDS
)
MESSAGES = WORDS | VERB_FIRST.map(" ".join) | st.text(max_size=40)


def notebook():
    folks = Folks().add("Mel Okafor", "dog is Juno", "birthday 29 February", "lives at 4 Oak St since 2020")
    return folks.add("Sam Lee", "mobile 07700 900123").add("Sam Wu").add("Will May").add("王伟")


@settings(max_examples=400)
@given(st.text(min_size=1).filter(lambda text: text == text.strip()) | WORDS.filter(str.strip).map(str.strip))
@example("that's: it\r\n\r\n  - and more")
def test_any_text_comes_back_byte_for_byte(text):
    folks = Folks().add("Mel Okafor")
    folks.do(f"remember Mel: {text}")
    reply = folks.say("#1")
    assert texts(reply) == [text]
    assert text in reply.text


@settings(max_examples=500)
@given(st.lists(MESSAGES, min_size=1, max_size=8), st.sampled_from([OWNER, IN_CHAT]))
def test_no_message_crashes_and_only_done_changes_anything(messages, caller):
    folks = notebook()
    for words in messages:
        before = folks.changes()
        reply = folks.say(words, caller)
        assert reply.text
        assert folks.changes() - before <= (reply.kind == "done")
        for choice in reply.choices[:1]:
            assert folks.say(choice.say, caller).text


@settings(max_examples=300)
@given(st.sampled_from(["what", "who", "when is", "does", "Mel", "Sam's", "where did", "my"]), WORDS)
def test_a_question_never_changes_the_vault_and_always_gets_the_same_answer(opening, words):
    folks = notebook()
    before, replies = folks.changes(), []
    for _ in range(2):
        folks.say("help")
        replies.append(folks.say(f"{opening} {words}?"))
    assert folks.changes() == before
    assert replies[0] == replies[1]


@pytest.mark.parametrize(
    "opening", ["", "Mel ", "who ", "remember ", "remember Mel ", "forget Mel ", "link Mel ", "tag "]
)
@pytest.mark.parametrize(
    "piece",
    [
        "a",
        "a ",
        "1",
        "1 ",
        "1-",
        "'",
        '"a ',
        "Mel ",
        "Mel and ",
        "Xq ",
        "dog's ",
        "王",
        "a@",
        "a.",
        "3 May ",
        "born 3 May, ",
        "likes ",
    ],
)
def test_the_longest_message_does_not_stall(opening, piece):
    folks = notebook()
    started = time.process_time()
    folks.say((opening + piece * 16_000)[:16_000])
    folks.say("what does Mel's dog like?")
    # Most take a tenth of this. Work that grows with the square of the length takes many times more.
    assert time.process_time() - started < 6
