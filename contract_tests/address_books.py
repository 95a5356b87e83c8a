from dataclasses import replace

import pytest

from ..domain.model.errors import SourceError


class AddressBooksContract:
    """Needs the fixtures `books`, and `account`: one that has a secret, and holds only Ada Byrne."""

    def test_an_account_that_signed_in_can_be_read(self, books, account):
        signed_in = books.sign_in(account, lambda _address: None)
        assert signed_in.name == account.name
        assert [contact.name for contact in books.open(signed_in, 30).read().found] == ["Ada Byrne"]

    def test_a_wrong_secret_is_a_source_error_that_does_not_quote_it(self, books, account):
        wrong = replace(account, secret="marmalade")
        source = books.open(wrong, 30)
        for attempt in (source.read, lambda: books.sign_in(wrong, lambda _address: None)):
            with pytest.raises(SourceError) as failure:
                attempt()
            assert "marmalade" not in str(failure.value)
