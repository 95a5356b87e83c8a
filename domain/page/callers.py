"""As whom the page speaks."""

from ..access import Caller, Role

ON_THE_PAGE = Caller(Role.OWNER_ON_PAGE, "page")
WITH_THE_CODE = Caller(Role.OWNER, "page")
"""For one message that comes with the recovery code, the owner on the page may do what the owner in a shell may."""
