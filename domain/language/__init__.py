"""What myfolks knows of a language, as data."""
