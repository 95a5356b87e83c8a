"""One suite for each port. An adapter joins by subclassing the suite in a pytest file and giving its fixtures."""

import pytest

_SUITES = (
    "address_books",
    "clock",
    "conflicted_copies",
    "contact_source",
    "copies",
    "exports",
    "keystore",
    "meaning",
    "passage_source",
    "store",
    "surface",
    "vault",
)

pytest.register_assert_rewrite(*(f"{__name__}.{suite}" for suite in _SUITES))
