"""Where contacts come from. Start at `files.py` for vCard and CSV, or `address_books.py` for Google and CardDAV."""
