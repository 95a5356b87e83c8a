"""Changing lines and cards, and stepping back."""

CHANGING: dict[str, str | tuple[str, str]] = {
    "verb.not_allowed": "You may not do that here. «help» lists what you can say.",
    "undo.hint": "Take that back with «undo».",
    "fix.done": "Fixed. It said “{line.text:excerpt}”.",
    "forget.usage": "Say who or what to forget: «forget NAME 2» for a line, «forget NAME» for a person, "
    "or «undo» to take back the last change.",
    "forget.done": "Forgotten.",
    "forget.already": "Already forgotten.",
    "forget.none_like": "None of {person}’s lines is like “{words:excerpt}”.",
    "forget.see_lines": "See the lines and their numbers with «{person:reference}».",
    "forget.which": ("Forget this line of {person}’s?", "Which of {person}’s lines should be forgotten?"),
    "forget.line": "Forget “{line.text:excerpt}”",
    "forget.ask": "Forget {person}, with {lines:#line}? You can bring them back later.",
    "forget.ask_with_links": "Forget {person}, with {lines:#line} and {links:#link}? You can bring them back later.",
    "forget.person": "Forget {person}",
    "forget.forgot": "Forgot {person}.",
    "forget.way_back": "Take that back with «undo», or later with «bring back {person}».",
}
