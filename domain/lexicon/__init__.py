"""What words mean. The words themselves are data, in `topics/`."""
