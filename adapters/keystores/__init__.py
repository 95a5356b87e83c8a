"""Where the device key is kept. Start at `home.py`, which picks the file, the keychain or a plug-in."""
