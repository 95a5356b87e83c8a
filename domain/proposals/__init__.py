"""Facts found in old chats and notes. Each waits in `review`, and is in no answer until the owner saves it."""
