from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Setup:
    """When and where the recovery code was issued."""

    at: datetime
    source: str
    was_shown: bool = False
    """Until then `setup` may issue another, or a kill at the wrong moment would leave a code that nobody knows."""
