import pytest

from tests.faults.stage import Stage


@pytest.fixture
async def stage(tmp_path):
    async with Stage(tmp_path, bot_delay=0.5) as running:
        yield running
        assert running.logged_errors() == []
