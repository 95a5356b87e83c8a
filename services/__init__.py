"""Use cases: one message, one unit of work, one change. Start at `conversation.py`, then `work.py`."""
