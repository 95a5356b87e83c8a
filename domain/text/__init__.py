"""Splitting, folding and stemming what people type."""
