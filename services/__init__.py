"""Use cases: one message, one unit of work, one change."""
