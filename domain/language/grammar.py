"""The closed word classes of English, as folded keys. Words with a meaning of their own are in the lexicon."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


BE = _words("is are was were am be been being isnt arent wasnt werent")
HAVE = _words("has have had hasnt havent hadnt")
AUXILIARIES = (
    BE
    | HAVE
    | _words(
        "do does did doesnt dont didnt can cant cannot could couldnt will wont would wouldnt shall should shouldnt may "
        "might must mustnt"
    )
)
QUESTION_WORDS = _words("what whats when whens where wheres who whos whom whose which why how hows")
ARTICLES = _words("a an the")
POSSESSIVE_PRONOUNS = _words("his her their its my our your")
FIRST_PERSON = _words("i me my myself im ive")
THIRD_PERSON = _words("he she they him her them his their hes shes theyre")
NEGATIONS = _words(
    "not no never nor neither without isnt arent wasnt werent hasnt havent hadnt doesnt dont didnt cant cannot couldnt "
    "wont wouldnt shouldnt mustnt"
)
PREPOSITIONS = _words(
    "about above across after against along among around as at before behind below beside between by down during for "
    "from in inside into near of off on onto out outside over per re since through till to toward towards under until "
    "up upon via with within"
)
CONJUNCTIONS = _words("and or but so because if though although while whether than then that unless plus")
ADVERBS = _words(
    "also always usually often sometimes normally typically generally just still now currently really very quite too "
    "only ever even already again actually apparently definitely probably maybe recently lately finally mostly mainly "
    "exactly please yet else anymore nowadays rather pretty sadly luckily unfortunately hopefully honestly "
    "obviously basically perhaps hi hey btw fyi"
)
SMALL_WORDS = (
    AUXILIARIES
    | QUESTION_WORDS
    | ARTICLES
    | POSSESSIVE_PRONOUNS
    | FIRST_PERSON
    | THIRD_PERSON
    | NEGATIONS
    | PREPOSITIONS
    | CONJUNCTIONS
    | ADVERBS
    | _words(
        "it we us you mine hers theirs ours yours himself herself themselves itself this these those there here any "
        "some all both each every either such much many more most anything something everything nothing anyone someone "
        "everyone anybody somebody everybody nobody anywhere somewhere theyve weve youre yes ok okay"
    )
)
NAMES_AMONG_SMALL_WORDS = _words("will may an he so do")

NUMBER_WORDS = {
    **{word: value for value, word in enumerate("one two three four five six seven eight nine ten".split(), 1)},
    **{word: value for value, word in enumerate("eleven twelve thirteen fourteen fifteen sixteen".split(), 11)},
    **{word: value for value, word in enumerate("seventeen eighteen nineteen twenty".split(), 17)},
    **{
        word: 10 * tens for tens, word in enumerate("thirty forty fifty sixty seventy eighty ninety hundred".split(), 3)
    },
}

TITLES = _words("mr mrs ms miss mx dr doctor prof professor rev sir dame lord lady fr")
FAMILY_TITLES = _words("aunt auntie aunty uncle cousin grandma grandpa granny grandad nana coach")
NAME_SUFFIXES = _words("jr sr jnr snr ii iii iv phd md esq")
NAME_PARTICLES = _words("van von der den de del della di da dos du la le bin binti ibn al el ter")
