"""What Hermes's agent may have of the notebook, once the owner has switched it on: tools, memory and skills."""
