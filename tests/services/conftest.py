import pytest
from support.vaults import Owner


@pytest.fixture
def newcomer(home, mocker):
    """Someone with no vault yet. scrypt is made cheap: tests/test_format.py has the real costs."""
    mocker.patch("myfolks.adapters.vault.keys.CODE_COST", 16)
    newcomer = Owner(home)
    yield newcomer
    newcomer.close()


@pytest.fixture
def owner(newcomer):
    return newcomer.add("Mel Okafor", "likes tea", "hates quince").set_up()
