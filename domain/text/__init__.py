"""Words, folding, spelling, and the shapes of phones and emails."""
