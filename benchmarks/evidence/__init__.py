"""Trials of the vault that anyone can run again, with `scripts/evidence`. Each trial is a module with a `run`."""
