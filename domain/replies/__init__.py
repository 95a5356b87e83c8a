"""What a verb concluded, and how that becomes a reply."""
