"""The `myfolks` command. `main.py` starts a `session.py`, which says a message or hands over to `commands.py`."""
