"""Who is meant, answers, cards and lists."""

ASKING: dict[str, str | tuple[str, str]] = {
    "page.more": "Show more",
    "who.which": "Which {name:excerpt} do you mean?",
    "who.namesake": ("Do you mean {people:and}?", "Do you mean one of these?"),
    "who.guess": (
        "Nobody is called {name:excerpt}. Do you mean {people:and}?",
        "Nobody is called {name:excerpt}. Do you mean one of these?",
    ),
    "who.more": "More people have that name. Add the surname to narrow it down.",
    "who.name": "{person}",
    "who.numbered": "{person} (#{person.id})",
    "who.as_theirs": "{person} ({near}’s {relation}, #{person.id})",
    "who.with_theirs": "{person} ({relation} {far}, #{person.id})",
    "who.with_tag": "{person} ({tag}, #{person.id})",
    "who.with_phone": "{person} (phone ending {ending}, #{person.id})",
    "who.nobody": "Nobody is called {name:excerpt}.",
    "who.no_card": "There is no card {name:excerpt}.",
    "who.forgotten": "{name:excerpt} was forgotten.",
    "who.bring_back": "Bring back {name:excerpt}",
    "who.see_everyone": "See everyone with «people».",
    "who.start_a_card": "Start a card with «new person {name:excerpt}», or see everyone with «people».",
    "who.not_me_yet": "Nothing is saved about you yet.",
    "who.save_about_me": "Try «remember my …».",
    "who.changed": "{person}’s card has changed since that was offered, so nothing was done. "
    "Look at it with «{person:reference}», then try again.",
}
