"""What leaves the notebook in an export, and how an export comes back."""
