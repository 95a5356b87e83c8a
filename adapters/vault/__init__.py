"""Where people are kept: in memory, or sealed in `vault.db`."""
