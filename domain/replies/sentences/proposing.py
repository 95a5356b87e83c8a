"""Finding facts in old chats and notes."""

PROPOSING: dict[str, str | tuple[str, str]] = {
    "propose.found": "Read {read:#passage}, and found {count:#sentence} to propose. "
    "Nothing is on a card until you save it.",
    "propose.review": ("Review it", "Review them"),
    "propose.nothing": "Read {read:#passage}, and found nothing new to propose.",
    "propose.needs_cards": "Only facts about people who have a card are proposed, so add or import them first.",
    "propose.all_known": (
        "The 1 fact there was saved or proposed before.",
        "The {count:#fact} there were saved or proposed before.",
    ),
}
