"""Finding the lines that answer a question."""
