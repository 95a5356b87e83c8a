"""The vault's keys and versions, and who is let in."""
