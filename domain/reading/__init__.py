"""The one reader: text to facts and questions."""
