"""Contacts from sources: what is kept of them, and which card each belongs to."""
