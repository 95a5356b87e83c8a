"""Where the device key is kept."""
