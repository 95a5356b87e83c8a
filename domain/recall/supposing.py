"""Words after which a clause tells what might be or might have been: "wants to live in Spain" is no address."""

from collections.abc import Sequence

from ..text.stems import plain_forms

_ALONE = frozenset("might would maybe perhaps".split())
_WITH_A_SEQUEL = {
    **dict.fromkeys("want wish plan intend try need refuse".split(), ("to",)),
    **dict.fromkeys("think talk".split(), ("of", "about")),
    **dict.fromkeys("hope apply".split(), ("to", "for")),
    "dream": ("of", "about", "job", "car", "house", "home", "is"),
    "interview": ("at", "for", "with"),
    "consider": ("a", "an", "moving", "getting", "buying", "becoming", "working"),
    "may": ("be", "move", "get", "buy", "join", "take", "become"),
    "job": ("interview", "offer", "application"),
    "turn": ("down",),
    "look": ("for",),
}
_SEQUELS = frozenset().union(*_WITH_A_SEQUEL.values())
_STANDING = frozenset({"home", "address", "job", "employer", "work", "occupation", "car", "pet", "language"})


def supposes(key: str, following: str) -> bool:
    if following not in _SEQUELS or key in _ALONE:
        return key in _ALONE
    return any(following in _WITH_A_SEQUEL.get(form, ()) for form in plain_forms(key))


def asks_what_might_be(keys: Sequence[str]) -> bool:
    """A question needs no sequel: "what job did he apply for?", "which car does she want?"."""
    forms = {form for key in keys for form in plain_forms(key)} - {"job"}
    return not (forms.isdisjoint(_ALONE) and forms.isdisjoint(_WITH_A_SEQUEL) and forms.isdisjoint({"will", "offer"}))


def is_a_standing_fact(topics: frozenset[str]) -> bool:
    """Where someone lives or works, and what they have: to hope for it is not to have it."""
    return not _STANDING.isdisjoint(topics)
