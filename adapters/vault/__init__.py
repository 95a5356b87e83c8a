"""Where people are kept: in memory, or sealed in `vault.db`.

The ports are `store.py` (or `memory.py`), `vault.py` and `copies.py`. `image.py` is the database in memory, and
`file.py` the one on disk; `contents.py` turns one into the other.
"""

VAULT_FILE = "vault.db"
