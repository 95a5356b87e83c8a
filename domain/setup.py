from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Setup:
    """When and where the recovery code was issued."""

    at: datetime
    source: str
