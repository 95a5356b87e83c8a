"""What the page shows. The page itself holds no rules: it sends commands, as `actions/values.py` spells them."""
