"""The `myfolks` command."""
