"""Where old chats and notes come from. Start at `files.py`, which tells the formats apart."""
