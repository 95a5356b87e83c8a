"""Dates as people write them, and what was true when."""
