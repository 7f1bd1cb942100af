import pytest

from vorhand.web.limits import Limits, Rate
from vorhand.web.settings import WebSettings

UNHURRIED = WebSettings(Limits(messages=Rate(1e6, 1e6)))


@pytest.fixture(params=["redis", "sqlite"])
def start_on_store(request, start_site):
    return lambda **settings: start_site(UNHURRIED, sqlite=request.param == "sqlite", **settings)


@pytest.fixture
async def site(start_on_store):
    return await start_on_store()
