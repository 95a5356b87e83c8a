"""Spanish and German, with no switch to set."""

from collections import Counter
from dataclasses import replace

import pytest
from myfolks.domain.language.topics import items
from support.folks import AT_PROMPT, language, texts

TYPING = replace(AT_PROMPT, autosave=True)


@pytest.fixture
def folks(folks):
    return folks.add("Marta Ruiz").add("Jürgen Koch").add("Rosa Vidal")


@pytest.mark.parametrize(
    ("typed", "line", "questions"),
    [
        (
            "recuerda que Marta es alérgica a la penicilina",
            "es alérgica a la penicilina",
            ["¿A qué es alérgica Marta?", "what is Marta allergic to?", "quien es alergico a la penicilina"],
        ),
        ("marta no come pan", "no come pan", ["does Marta eat bread?"]),
        ("a Marta le encantan los tulipanes", "le encantan los tulipanes", ["what flowers does Marta like?"]),
        ("Marta se mudó a Sevilla", "se mudó a Sevilla", ["donde vive marta", "Wo wohnt Marta?"]),
        ("Rosa is a nurse", "is a nurse", ["¿A qué se dedica Rosa?", "Was macht Rosa beruflich?"]),
        (
            "merk dir: Jürgen hat eine Erdnussallergie",
            "hat eine Erdnussallergie",
            ["can Jürgen eat peanuts?", "Wogegen ist Juergen allergisch?", "Wer hat eine Erdnussallergie?"],
        ),
        ("juergen vertraegt keine milch", "vertraegt keine milch", ["Was verträgt Jürgen nicht?"]),
        ("Jürgen mag Pilze nicht", "mag Pilze nicht", ["what does Jürgen dislike?"]),
        ("Jürgen ist nach Kiel gezogen", "ist nach Kiel gezogen", ["where does Jürgen live?"]),
        ("Jürgen hat am 3. Mai Geburtstag", "hat am 3. Mai Geburtstag", ["Wann ist Jürgens Geburtstag?"]),
    ],
)
def test_a_line_is_saved_as_typed_and_found_from_any_language(folks, typed, line, questions):
    assert texts(folks.say(typed, voice=TYPING)) == [line]
    assert [(reply.kind, texts(reply)) for reply in map(folks.say, questions)] == [("answer", [line])] * len(questions)


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("zieht im Mai um", "is moving in may"),
        ("fängt am 3. Mai bei Bosch an, freut sich", "starts on 3 may at bosch pleased"),
        ("kann Knoblauch nicht ab", "cant stand garlic"),
        ("ist gegen Nüsse nicht allergisch", "is not allergic to nuts"),
        ("arbeitet mit Tim zusammen", "works with tim together"),
        ("mit Jonas verheiratet", "married to jonas"),
        ("Herzinfarkt vor 2 Jahren", "heart attack 2 years ago"),
        ("su gato tiene 14 años", "their cat is 14 years old"),
        ("postre favorito: flan", "favourite dessert flan"),
        ("wo ist Irina geboren", "where is irina born"),
        ("Dauerkarte bei Werder", "season ticket at werder"),
        ("schwimmt im Winter im See", "swims in winter in lake"),
        ("Finn hat Asthma", "finn has asthma"),
        ("bekannte Penicillinallergie", "known penicillin allergy"),
        ("tiene una alergia seria", "has a allergy serious"),
    ],
)
def test_words_are_given_their_english_meaning_and_order(text, english):
    assert language().message(text).key(0) == english


def test_a_word_that_closes_a_clause_is_not_lost_where_a_message_is_parted(folks):
    folks.say("Jürgen zieht im Mai um, Marta hat Asthma", voice=TYPING)
    assert (folks.lines("Jürgen"), folks.lines("Marta")) == (["zieht im Mai um"], ["hat Asthma"])


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("vegan seit 2019", "Isst Marta Käse?"),
        ("es de Cádiz", "¿De dónde es Marta?"),
        ("es vegana", "¿Marta come queso?"),
        ("Geb. 29.7.", "When is Marta's birthday?"),
        ("la hija estudia medicina", "¿Qué estudia la hija de Marta?"),
        ("Einbürgerungstest ist am 17.1.", "wann hat Marta den einbuergerungstest"),
    ],
)
def test_a_question_is_answered_in_the_order_of_its_own_language(folks, line, question):
    folks.do(f"remember Marta: {line}")
    reply = folks.say(question)
    assert (reply.kind, texts(reply)) == ("answer", [line])


@pytest.mark.parametrize(
    "words", ["Merk dir: Jürgen Müller hat Diabetes", "Merk dir: Jürgen Krebs mag Tee", "Ist Jürgen König vegan?"]
)
def test_a_surname_that_is_a_word_is_not_taken_for_a_known_persons_fact(folks, words):
    reply = folks.do("remember Jürgen: lebt vegan") and folks.say(words)
    assert (reply.kind, reply.lines, folks.lines("Jürgen")) == ("question", (), ["lebt vegan"])


def test_the_one_who_tells_is_not_the_one_who_moved(folks):
    folks.do("remember Marta: wohnt in Ulm", "remember Marta: Laut Marta wohnt Finn jetzt in Bonn")
    assert folks.lines("Wo wohnt Marta?")[0] == "wohnt in Ulm"


@pytest.mark.parametrize("words", ["Übrigens ist Marta allergisch gegen Eier", "quiero recordar que Marta es celíaca"])
def test_a_statement_with_a_lead_in_is_saved(folks, words):
    assert (folks.say(words, voice=TYPING).kind, len(folks.lines("Marta"))) == ("done", 1)


def test_a_title_stays_a_part_of_a_new_name(folks):
    folks.say("Herr Schmidt mag Wein", voice=TYPING)
    assert folks.lines("Herr Schmidt") == ["mag Wein"]


def test_a_childs_age_is_not_the_persons(folks):
    folks.do("remember Marta: tiene un hijo de 6 años")
    assert folks.say("¿Cuántos años tiene Marta?").kind != "answer"


def test_a_word_with_several_english_ones_is_quoted_once(folks):
    assert "“Fußballverein”" in folks.say("hat Marta einen Fußballverein?").text.replace("fußball", "Fußball")


def test_a_relatives_illness_is_not_the_persons(folks):
    folks.do("remember Marta: Finn hat Asthma")
    assert folks.say("hat Marta Asthma?").kind != "answer"


@pytest.mark.parametrize(
    "line", ["cumple el 3 de mayo de 1980", "el cumpleaños de Marta es el 3 de mayo de 1980", "Geburtstag: 3.5.1980"]
)
def test_a_date_has_its_day_first(folks, line):
    folks.do(f"remember Marta: {line}")
    assert folks.say("Marta").people[0].birthday == "1980-05-03"


def test_a_relative_is_linked_and_a_slip_is_mended(folks):
    folks.do("merk dir Jürgens Bruder heißt Jonas")
    assert [(link.relation, link.other) for link in folks.say("who is Jürgen's brother?").links] == [
        ("brother", "Jonas")
    ]
    for words in ("Marta trabaja de enfermera", "no, quería decir Rosa"):
        folks.say(words, voice=TYPING)
    assert (folks.lines("Marta"), folks.lines("Rosa")) == ([], ["trabaja de enfermera"])
    folks.do("deshacer")
    assert folks.lines("Marta") == ["trabaja de enfermera"]


@pytest.mark.parametrize("name", ["Anke van der Berg", "Luis de la Cruz", "Ursula von der Leyen", "Ana del Río"])
def test_the_small_words_of_a_name_are_not_translated(folks, name):
    folks.do(f"remember {name} hates jam")
    surname = name.partition(" ")[2]
    for words in (name, surname, name.lower(), f"what does {name} hate", f"¿qué odia {name}?"):
        assert [(line.person, line.text) for line in folks.say(words).lines] == [(name, "hates jam")], words


def test_a_request_for_privacy_is_heard(folks):
    assert "private" in folks.do("recuerda en privado que Marta tiene diabetes").text


def test_a_language_that_is_not_known_still_reaches_also(folks):
    folks.do("remember Marta: nie je orzechów")
    assert [line.text for line in folks.say("what can't Marta eat?").also] == ["nie je orzechów"]


@pytest.mark.parametrize(
    "text",
    [
        "no nuts",
        "tag Ann choir",
        "terror of flying",
        "no, Mike",
        "hat size 7",
        "will come on Friday",
        "son Leo",
        "works at Bauer",
        "wife Anna Koch",
        "Rosa",
        "Anna Rosenberg",
        "cobra tattoo",
    ],
)
def test_english_is_left_as_it_is(text):
    assert not language().message(text).is_glossed


def test_every_glossary_is_folded_and_has_no_english_that_is_not():
    for glossary in language().glossaries:
        pairs = glossary._meanings.items()  # noqa: SLF001
        assert [words for words, meaning in pairs if not (words + "".join(meaning)).isascii()] == []


def test_no_word_is_listed_twice():
    for glossary in language().glossaries:
        texts = (text for section in glossary._sections.values() for text in section.values())  # noqa: SLF001
        counts = Counter(words for text in texts for item in items(text) for words in item.split(" = ")[1].split("/"))
        assert [words for words, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("words", ["Ingrid Broaltager", "Broaltager"])
def test_a_misspelt_surname_that_ends_like_a_german_word_is_still_a_surname(folks, words):
    folks.add("Ingrid Broaltagar").add("Ingrid Lund")
    assert [choice.label for choice in folks.say(words).choices] == ["Ingrid Broaltagar"]


def test_a_name_that_is_a_month_is_a_month_only_in_a_date(folks):
    folks.add("Mai").add("Lea", "hat am 3. Mai Geburtstag")
    folks.say("Mai mag keinen Kaffee und ist Lehrerin", voice=TYPING)
    assert texts(folks.say("Mai")) == ["mag keinen Kaffee und ist Lehrerin"]
    assert texts(folks.say("wer hat im Mai Geburtstag?")) == ["hat am 3. Mai Geburtstag"]
