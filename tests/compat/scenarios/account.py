"""North's account: listed and rated, with a second session, a season and a graded game."""

import asyncio
import secrets

from tests.accounts.people import PASSWORD
from tests.compat.visitor import Visitor
from vorhand.accounts.service import WORK_EVERY_TICKS


async def grade_a_game(url):
    """Before the rooms, since nothing is graded for someone in a tournament's game."""
    async with Visitor(url, "North") as north:
        for game in (await north.ask("get_progress"))["ungraded"][-3:]:
            position = game.pop("position")
            await north.ask("get_grade", game={"type": "table_game", **game}, position=position)


async def set_up_account(url, rooms):
    login, season = {"user": "north", "password": PASSWORD}, secrets.token_hex(10)
    async with Visitor(url, "North") as north, Visitor(url, "another browser") as browser:
        signed_up = await north.ask("sign_up", name="North", listed=True, **login)
        session = await browser.ask("log_in", **login)
        plan = {"name": "Winter", "method": "best", "count": 2, "rooms": rooms}
        await north.ask("save_season", season=season, plan=plan)
        # A rating may be there already, but from before the last correction.
        await asyncio.sleep(WORK_EVERY_TICKS + 2)
        assert (await north.ask("get_profile"))["rating"]
    return {
        "name": "North",
        "season": season,
        "login": login,
        "session": session["secret"],
        "recovery_code": signed_up["recovery_code"],
    }
