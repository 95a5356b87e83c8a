"""Where people are kept: in memory, or sealed in `vault.db`."""

VAULT_FILE = "vault.db"
