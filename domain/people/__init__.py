"""Who is meant: one person, several, or nobody."""
