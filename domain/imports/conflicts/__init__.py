"""Conflicted copies: what a sync program leaves beside the vault when two computers have both changed it."""
