"""Saving, and what a save offers next."""

SAVING: dict[str, str | tuple[str, str]] = {}
