import pytest

from tests.support.groups import UNHURRIED, open_group
from vorhand.hosting.privacy.retention import Retention


@pytest.fixture
def start(start_site):
    return lambda **settings: start_site(UNHURRIED, retention=Retention(days=None), **settings)


@pytest.fixture
async def site(start):
    return await start()


@pytest.fixture
async def anna(site):
    """Keeps a group that plays for a cent. Berta and Clara, numbers 1 and 2, have no device."""
    return await open_group(site, "Anna", "Berta", "Clara", usual={"stake": 1})


@pytest.fixture
async def sheet(anna):
    """Anna has dealt, and Berta has won 48: 98 list points."""
    link = await anna.start("sheet", ["Anna", "Berta", "Clara"])
    await anna.write(link, 48, 0, 0)
    return link
