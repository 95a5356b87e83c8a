"""Records, changes, access, errors, limits and periods."""
