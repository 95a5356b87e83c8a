"""Whether the owner is stating something, rather than asking, ordering, guessing, repeating or making it up."""

import re

from ..language.grammar import AUXILIARIES, QUESTION_WORDS
from ..text.message import Message
from .patterns import any_of
from .sentences import Sentence

_LEAD_IN = any_of("""
    btw, fyi, fwiw, ps, nb, oh, ah, ok, okay, so, and, but, also, plus, well, anyway, actually, yeah, yes, yep, no,
    nope, hey, hi, right, now, sadly, luckily, unfortunately, honestly, obviously, basically, thanks, sorry, ugh, lol,
    wow, hmm, by the way, for (?:context|reference|the record|future reference|background|info), (?:just )?so you know,
    just fyi, as you know, both, since, because, given(?: that)?, (?:it )?turns out(?: that)?,
    (?:quick |side )?(?:note|update|reminder|context|correction)(?: to self| that)?,
    (?:please )?(?:remember|note|dont forget|keep in mind|bear in mind)(?: that)?, heads up, important, background,
    (?:fun fact|good news|big news|one more thing|the thing is|thing is|problem is|the catch is), of course,
    (?:i )?(?:just |almost |nearly )?(?:found out|learned|learnt|remembered|forgot|forgot to (?:say|mention))(?: that)?,
    (?:last|this) (?:year|month|spring|summer|autumn|fall|winter), (?:in|since) (?:19|20)\\d\\d
""")
_UNSURE = any_of("""
    if(?! (?:that|it) (?:helps|matters)), unless, whether, maybe, perhaps, probably, possibly, presumably, apparently,
    supposedly, allegedly, reportedly, might, could be, must be, iirc, afaik, idk, dunno,
    i (?:_ )?(?:think|thought|guess|believe|reckon|suspect|assume|bet),
    i (?:_ )?(?:wonder|doubt|hope|wish|heard|hear|feel like|dreamt|dreamed),
    (?:not|pretty|fairly|almost) (?:sure|certain), unsure, seems?, as far as i, (?:cant|dont) (?:remember|recall),
    or something, or what$, (?<!the )(?<!her )(?<!his )(?:right|yeah|correct)$,
    (?:message|email|text|note|reply|words) (?:was|were|reads?), or so, or was it, or is it, rumou?rs?, hopefully,
    likely, not true, untrue, jk, kidding, joking, yeah right, in theory, unconfirmed, in my dreams?, said, says,
    (?:told|tells) (?:me|us), claims?, claimed, according to, wrote that, reckons, thinks, mentioned, insists,
    (?:isnt|doesnt|is|does|didnt|wasnt|hasnt) (?:he|she)$
""")
_REQUEST = any_of("""
    (?:can|could|would|will|do|did) (?:you|u), please, pls, plz, (?:should|can|could|shall|do) (?:i|we), help me,
    (?:give|tell|show|find|remind|get) me, i (?:need|want) you to,
    any (?:ideas|suggestions|tips|thoughts|recommendations)
""")
_ORDER = any_of("""
    write, draft, suggest, recommend, find, make, give, list, plan, create, add, remove, change, update, fix, use, keep,
    avoid, skip, leave, put, book, send, check, pick, rewrite, include, explain, generate, swap, tell, ask, what, whats,
    how
""")
_BEFORE_AN_ORDER = re.compile(r"(?:[,;:–—]|\s-|\bso)\s+(?:(?:so|just|now|then|dont|don['’]t) )*(\w+)", re.IGNORECASE)
_MAKE_BELIEVE = any_of("""
    pretend, imagine, suppose, supposing, hypothetical(?:ly)?, role ?play(?:ing)?, lets (?:say|play|assume), what if,
    ^(?:say|assume|assuming), fictional, fanfic, fan fiction, screenplay, protagonist, villain, narrator, npcs?, dnd,
    d d,
    (?:write|tell|continue|invent|draft|writing|make up) (?:_ ){0,4}(?:story|tale|scene|novel|chapter|script|dialogue|
    fiction), (?:my|our) (?:_ )?(?:novel|story|campaign|characters?|sims?), (?:main|the|a) characters?,
    in this (?:_ )?(?:world|game),
    in (?:the|this) (?:story|book|novel|film|movie|show|series|scene|game|play|episode|scenario|dream),
    once upon a time, chapter (?:\\d+|one|two|three), act as, you are (?:a|an|playing), stay in character,
    i (?:dreamt|dreamed|had a dream),
    (?:example|sample|test|dummy|fake|mock|seed) (?:data|sentences?|inputs?|text|users?|records?|strings?), fixtures?,
    (?:logic|word|maths?) (?:puzzle|problem), riddle, true or false, two truths, personas?, made up, ^translate,
    ^proofread,
    (?:summari[sz]e|proofread|translate|rewrite|rephrase|reword|reply to|respond to|edit|correct|fix the grammar (?:in|
    of)) (?:this|these|the following), (?:got|received|found) this,
    (?:sent|wrote|texted|forwarded|emailed|posted) (?:me |us )?this, (?:in|from) an? (?:alternate|parallel) _,
    for (?:example|instance)$
""")
_HANDS_OVER = any_of("""
    wrote, writes, said, says, sent, texted, replied, posted, reads, forwarded, pasted?, e ?mail, message, text, letter,
    transcript, article, excerpt, quote, chat, thread, log, output, error, translat\\w+, proofread, summari[sz]e,
    rewrite, rephrase, reword, grammar, correct, edit, sentences?, paragraph, examples?, bio, post, review, essay,
    draft, story
""")
_TAKES_BACK = any_of("""
    (?:just |only |im )?(?:kidding|joking), jk, not really, (?:wait|actually) no, no wait,
    (?:scratch|ignore|forget) that, or (?:maybe|was|is|so), i (?:think|guess)$, (?:im )?not sure(?: though| tho)?$,
    thats (?:not true|wrong|a lie), (?:or )?(?:at least )?thats what _ (?:said|says|told),
    i (?:could|might|may) be wrong, (?:is|was) that (?:right|true)
""")
_EXERCISE = any_of("""
    (?:twice|times|half) as (?:old|many), how many (?:_ ){0,6}(?:in all|altogether|left),
    continue (?:the|this) (?:story|scene), (?:translate|proofread|correct) (?:that|the above),
    who (?:owns|lives in) the, (?:none|all) of (?:this|that) is (?:true|made up|fiction)
""")
_CODE = re.compile(r"[`{}<>=|\\]|\w\(|\w_\w|::|\w/\w+/[a-z]|\.(?:py|js|ts|rb|rs|json|ya?ml|md|txt)\b|;$|~~|\s/s$")
_LONG_QUOTATION = re.compile(r'X{30}|^\W*X{3}|[:,]\s*"|X[.!?]"\s')


def past_lead_in(message: Message, first: int = 0) -> int:
    """The index past words such as "oh and btw", which only bring a statement in."""
    while found := _LEAD_IN.match(message.key(first, first + 6)):
        first += found[0].count(" ") + 1
    return first


def looks_like_a_statement(text: str) -> bool:
    """By its marks alone."""
    return not ("?" in text or "？" in text or text.endswith(":") or _CODE.search(text) or _LONG_QUOTATION.search(text))


def is_statement(sentence: Sentence, message: Message, *, is_agents_wording: bool) -> bool:
    text, first = sentence.own_words, past_lead_in(message)
    opener, words = message[first].key, message.key(first)
    if opener in QUESTION_WORDS or (opener in AUXILIARIES and opener not in ("will", "may")) or _ORDER.match(words):
        return False
    # An agent's memory is full of orders to itself.
    is_order = not is_agents_wording and any(
        _ORDER.fullmatch(word.lower()) for word in _BEFORE_AN_ORDER.findall(text, message[first].start)
    )
    return not (is_order or _UNSURE.search(words) or _REQUEST.search(words))


def ends_own_voice(sentence: Sentence, words: str) -> bool:
    """Whether all from here on is a story, a supposition, or someone else's text."""
    lead, colon, _ = sentence.own_words.partition(":")
    if colon and _HANDS_OVER.search(" ".join(re.findall(r"[a-z]+", lead.lower()))):
        return True
    return _MAKE_BELIEVE.search(words) is not None


def is_an_exercise(words: str) -> bool:
    """Whether this shows that the whole passage, even what came before, is a puzzle or a made-up text."""
    return _EXERCISE.search(words) is not None


def takes_back(words: str) -> bool:
    """Whether this withdraws the sentence before it."""
    return _TAKES_BACK.match(words) is not None
