"""Deciding who is meant."""
