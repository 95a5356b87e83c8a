"""Imports, proposals and tidying."""

IMPORTING: dict[str, str | tuple[str, str]] = {}
