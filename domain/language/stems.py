"""Brings the forms of a word together."""

from functools import lru_cache

from Stemmer import Stemmer

_IRREGULAR_FORMS = (
    "eat:ate,eaten drink:drank,drunk drive:drove,driven ride:rode,ridden go:went,gone,goes meet:met see:saw,seen "
    "ring:rang,rung speak:spoke,spoken teach:taught buy:bought bring:brought think:thought catch:caught sell:sold "
    "tell:told say:said pay:paid make:made take:took,taken give:gave,given get:got,gotten come:came become:became "
    "begin:began,begun run:ran swim:swam sing:sang,sung write:wrote,written grow:grew,grown know:knew,known "
    "fly:flew,flown draw:drew,drawn throw:threw,thrown wear:wore,worn tear:tore,torn break:broke,broken "
    "choose:chose,chosen lose:lost win:won find:found feel:felt keep:kept sleep:slept leave:left lend:lent "
    "send:sent spend:spent build:built hold:held hear:heard fall:fell,fallen lead:led learn:learnt dream:dreamt "
    "sit:sat stand:stood steal:stole,stolen hide:hid,hidden feed:fed fight:fought forget:forgot,forgotten "
    "wake:woke,woken die:dying,died,dies child:children,childrens person:people wife:wives foot:feet tooth:teeth "
    "mouse:mice man:men woman:women knife:knives grandchild:grandchildren"
)
IRREGULAR = {
    form: base
    for base, _, forms in (entry.partition(":") for entry in _IRREGULAR_FORMS.split())
    for form in forms.split(",")
}


@lru_cache(maxsize=1 << 15)
def stem(key: str) -> str:
    # A stemmer must not be shared between threads, and is cheap to make.
    return str(Stemmer("english", 0).stemWord(IRREGULAR.get(key, key)))


@lru_cache(maxsize=1 << 13)
def plain_forms(key: str) -> tuple[str, ...]:
    """The word, then what it may be without a plural or tense ending.

    Gentler than a stem, which would take an accountant for an account and an officer for an office.
    """
    if key in IRREGULAR:
        return key, IRREGULAR[key]
    if len(key) > 4 and key.endswith(("ies", "ied")):
        return key, key[:-3] + "y", key[:-1]
    if len(key) > 3 and key[-1] == "s" and key[-2] != "s":
        return (key, key[:-1], key[:-2]) if key.endswith(("ses", "xes", "zes", "hes", "oes")) else (key, key[:-1])
    root = key.removesuffix("ed") if key.endswith("ed") else key.removesuffix("ing")
    if root == key or len(root) < 2:
        return (key,)
    if len(root) == 2:
        return (key, root + "e") if root in ("us", "ow", "ag") else (key, root) if root == "go" else (key,)
    if root[-1] == root[-2]:
        return key, root, root[:-1]
    # "cared" is not about a car: a short root would have doubled its last letter.
    is_short = len(root) == 3 and root[1] in "aeiou" and root[0] not in "aeiou" and root[2] not in "aeiouwxy"
    return (key, root + "e") if is_short else (key, root + "e", root)
