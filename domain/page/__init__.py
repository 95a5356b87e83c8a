"""What the page shows. The page itself holds no rules: it sends commands, as `actions/values.py` spells them.

A view is plain JSON, whose shape is declared in `page/src/types.ts`. Each action also has its words, for programs.
"""
