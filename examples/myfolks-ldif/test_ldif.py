from base64 import b64encode

import pytest
from myfolks.contract_tests.contact_source import ContactSourceContract
from myfolks_ldif import LdifFile


class TestLdifFile(ContactSourceContract):
    @pytest.fixture
    def source_of(self, tmp_path):
        def source(phones):
            records = (
                f"dn: uid={number}\ncn:: {b64encode(name.encode()).decode()}\nmobile: {phone}\n"
                for number, (name, phone) in enumerate(phones.items())
            )
            (tmp_path / "book.ldif").write_text("\n".join(records))
            return LdifFile(tmp_path / "book.ldif")

        return source

    @pytest.fixture
    def broken_source(self, tmp_path):
        return LdifFile(tmp_path / "missing.ldif")


def test_a_folded_line_is_joined_and_a_bad_record_is_skipped(tmp_path):
    (tmp_path / "book.ldif").write_text("version: 1\n\ndn: uid=1\ncn: Ada By\n rne\n\ndn: uid=2\ncn:: ?\n")
    contacts = LdifFile(tmp_path / "book.ldif").read()
    assert [contact.name for contact in contacts.found] == ["Ada Byrne"]
    assert [one.which for one in contacts.skipped] == ["contact 2"]
