"""What an agent may ask of the notebook, once the owner has allowed it."""
