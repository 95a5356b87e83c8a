"""What the page shows. Each thing that can be done comes with its words, so the page itself holds no rules.

A view is plain JSON, whose shape is declared in `page/src/types.ts`.
"""
