"""A club's evening behind one address, with the limits as shipped, comes near none of them."""

import asyncio

from tests.support.sockets import play_together
from vorhand.hosting.limits.payers import Payer
from vorhand.web.limits import Limits
from vorhand.web.services import SERVICES

PHONES, GAMES_A_TABLE = 120, 8 * 30


async def test_a_hall_of_120_plays_for_eight_hours_at_two_minutes_a_game(start_site, monkeypatch):
    site, charged, take = await start_site(), [], Payer.take
    monkeypatch.setattr(site.server.app[SERVICES].addresses, "of", lambda _: "203.0.113.7")

    def counted(payer, kind, cost=1, at=""):
        assert take(payer, kind, cost, at), kind
        charged.append(cost * (kind == "storage"))
        return True

    monkeypatch.setattr(Payer, "take", counted)
    tables = await asyncio.gather(*(site.table(deal=False) for _ in range(PHONES // 3)))
    to_sit_down = sum(charged)
    await asyncio.gather(*(play_together(at, lambda view: view.review) for _, at in tables))
    a_game_each = sum(charged) - to_sit_down

    per_second, burst = Limits().storage
    # Even without anyone's own share.
    assert (
        0 < to_sit_down < to_sit_down + a_game_each * GAMES_A_TABLE < burst + per_second * 8 * 3600
    )
