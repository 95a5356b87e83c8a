"""Chat apps: which messages are for myfolks, who is speaking, and what is sent unasked."""
