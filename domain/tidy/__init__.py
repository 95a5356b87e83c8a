"""What `tidy` finds, each with the commands that would mend it."""
