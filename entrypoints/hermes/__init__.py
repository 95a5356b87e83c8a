"""The Hermes Agent plugin. Start at `plugin.py`; docs/architecture.md follows a chat message through the rest."""
