"""What each verb does. `table` lists them all."""
