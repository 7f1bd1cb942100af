import pytest

from tests.moderation.people import ACCESS
from tests.operating.operators import have_met, operator_at


@pytest.fixture(params=["redis", "sqlite"])
def start(request, start_site):
    return lambda **settings: start_site(ACCESS, sqlite=request.param == "sqlite", **settings)


@pytest.fixture
async def site(start):
    return await start()


@pytest.fixture
async def operator(site):
    return await operator_at(site)


@pytest.fixture
async def two_sites(start_site):
    """Neither looks at the store by itself, so whatever passes between them is a hint."""
    sites = [await start_site(ACCESS, tick=3600) for _ in range(2)]
    await have_met(*sites)
    return sites
