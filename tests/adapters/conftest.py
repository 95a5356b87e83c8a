import pytest
from support.vaults import Owner


@pytest.fixture
def owner_of(mocker):
    """With scrypt made cheap. tests/test_format.py has the real costs."""
    mocker.patch("myfolks.adapters.vault.keys.CODE_COST", 16)
    mocker.patch("myfolks.adapters.vault.backup_file.PASSPHRASE_COST", 16)
    opened = []
    yield lambda home: opened.append(Owner(home)) or opened[-1]
    for one in opened:
        one.close()


@pytest.fixture
def owner(home, owner_of):
    return owner_of(home).add("Zed Quill", "hates quince").set_up()
