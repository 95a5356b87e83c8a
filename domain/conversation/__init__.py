"""From typed words to a command."""
