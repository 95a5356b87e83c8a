"""The ways in. Each asks the container for a use case and holds no rules."""
