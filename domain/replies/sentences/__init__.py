"""All that is said about an outcome, in whole sentences with named slots. `wording.py` fills them in.

A pair gives the sentence for one, and for any other `count`.
"""

from .asking import ASKING
from .changing import CHANGING
from .importing import IMPORTING
from .proposing import PROPOSING
from .saving import SAVING

SENTENCES: dict[str, str | tuple[str, str]] = {**ASKING, **SAVING, **CHANGING, **IMPORTING, **PROPOSING}
