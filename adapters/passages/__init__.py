"""Where old chats and notes come from."""
