"""What `tidy` finds. Nothing here changes anything: each finding comes with the words that would mend it."""
