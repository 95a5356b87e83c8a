"""Search by meaning. Nothing here loads a model library until it has been turned on."""
