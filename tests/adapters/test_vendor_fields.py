"""Fields that only one application writes."""

import pytest
from myfolks.adapters.sources.files import ContactFile
from support.command import vcards


@pytest.mark.parametrize(
    ("written", "line"),
    [
        ("X-ACME-SPOUSE:Ben", "spouse Ben"),
        ("X-MANAGERSNAME:Pia", "manager Pia"),
        ("X-ACME-ANNIVERSARY:2010-06-02", "anniversary 2010-06-02"),
        ("TEL;TYPE=X-EVOLUTION-ASSISTANT:020 7946 0101", "assistant phone 020 7946 0101"),
    ],
)
def test_a_vendors_property_is_known_by_its_last_word(tmp_path, written, line):
    (contact,) = ContactFile(vcards(tmp_path / "a.vcf", f"FN:Ada\n{written}")).read().found
    assert [detail.line for detail in contact.details] == [line]


def test_yahoos_title_is_a_job_and_its_lists_are_groups(tmp_path):
    headings = "First,Middle,Last,Nickname,Email,Category,Distribution Lists,Messenger ID,Home,Work,Title,Company"
    (tmp_path / "a.csv").write_text(f"{headings}\nAda,,Byrne,,,Unfiled,Poker,,,,Chef,Bistro\n")
    (contact,) = ContactFile(tmp_path / "a.csv").read().found
    assert ([detail.line for detail in contact.details], contact.groups) == (
        ["job title Chef", "works at Bistro"],
        ("Poker",),
    )
