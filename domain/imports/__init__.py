"""Bringing in contacts, exports and conflicted copies."""
