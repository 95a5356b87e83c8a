"""Keeps a model’s tools away from the vault."""
