"""Commands and their handlers."""
