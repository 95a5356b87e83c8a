"""The filtered view, the draft of a change, undo, merge, erase, and what is indexed."""
