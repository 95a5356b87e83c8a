"""The page’s routes, and `myfolks web`."""
