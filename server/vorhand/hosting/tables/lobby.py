"""What the lobby offers: the public tables of all processes, one's own, and quick matches."""

import asyncio
from collections.abc import Awaitable, Callable

from vorhand.hosting.clock import now_ms
from vorhand.hosting.limits.payers import PAYER
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.command import Command
from vorhand.hosting.tables.public_tables import LISTED
from vorhand.hosting.tables.service import Tables
from vorhand.store.interface import SetRank
from vorhand.tables.state import Table
from vorhand.tables.waiting import would_deal_to_leaver
from vorhand_protocol.errors import Reason, Refused, Stale
from vorhand_protocol.house_rules import ISKO
from vorhand_protocol.moves import Sit
from vorhand_protocol.table import Options
from vorhand_protocol.to_client import Listing, Lobby, Opened

QUICK_MATCH = Options(seats=3, rounds=2, clock=60, public=True)
# A new quick match is listed only once its opener has entered. For this long it is offered anyway.
ARRIVES_WITHIN_MS = 5000
# Whether the person who seeks a match blocks, or is blocked by, any of these people.
MustAvoid = Callable[[set[str]], Awaitable[bool]]


class LobbyService:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._latest_match: tuple[str, int] | None = None
        # Without this lock, two people who ask at once would each open a table.
        self._matching = asyncio.Lock()

    async def lobby_for(self, identity: str, message_id: str) -> Lobby:
        mine = await storage.read_listings_of(self._tables.logs.store, identity, LISTED)
        listings = self._listings()
        joinable = [listing for listing in listings if None in listing.seats]
        full = [listing for listing in listings if None not in listing.seats]
        return Lobby(message_id, tuple(joinable[:LISTED]), tuple(full[:LISTED]), mine)

    async def unlist(self, identity: str, table_id: str) -> None:
        store, owner = self._tables.logs.store, storage.owner_of(table_id)
        if owner in await storage.read_listed(store, identity, LISTED):
            await store.change(owner, [SetRank(storage.tables_of(identity), storage.UNLISTED)])

    async def quick_match(
        self, identity: str, name: str, message_id: str, must_avoid: MustAvoid
    ) -> Opened:
        async with self._matching:
            for table_id in self._candidates():
                if await self._seat_at(table_id, identity, name, must_avoid):
                    return Opened(message_id, table_id, None)
            table_id, key = await self._tables.open(identity, name, QUICK_MATCH, 0)
            self._latest_match = table_id, now_ms()
            return Opened(message_id, table_id, key)

    def _listings(self) -> list[Listing]:
        everywhere = (*self._tables.logs.peers.listings(), *self._tables.public.listings())
        return list({listing.table: listing for listing in everywhere}.values())

    def _candidates(self) -> list[str]:
        waiting = [
            each
            for each in self._listings()
            if None in each.seats and not each.started and _has_plain_terms(each.options)
            if not any(player and player.program for player in each.seats)
        ]
        table_ids = [each.table for each in sorted(waiting, key=lambda it: it.seats.count(None))]
        if self._latest_match and now_ms() - self._latest_match[1] < ARRIVES_WITHIN_MS:
            live = self._tables.by_id.get(self._latest_match[0])
            if live is None or not would_deal_to_leaver(live.table, live.attendance.online):
                table_ids.append(self._latest_match[0])
        return table_ids

    async def _seat_at(
        self, table_id: str, identity: str, name: str, must_avoid: MustAvoid
    ) -> bool:
        try:
            live = await self._tables.get(table_id)
        except Refused:
            return False
        table = live.table
        company = {*table.humans().values()} - {identity}
        if await must_avoid(company):
            return False
        if table.seat_of(identity) is not None:
            return not table.has_begun and not table.finished
        if not _has_plain_terms(table.options) or live.facts.presence.programs:
            return False
        newcomers: set[str] = set()

        def check_company(now: Table, _: object) -> None:
            newcomers.update({*now.humans().values()} - company)
            if newcomers:
                raise Refused(Stale())

        outcome: asyncio.Future[Reason | None] = asyncio.Future()
        sit = Command(identity, "", table.offers_id, Sit(name), payer=PAYER.get(), outcome=outcome)
        sit.check = check_company
        live.submit(sit)
        if await outcome is None:
            return True
        # Someone sat down meanwhile, perhaps through another process.
        return bool(newcomers) and await self._seat_at(table_id, identity, name, must_avoid)


def _has_plain_terms(options: Options) -> bool:
    """A quick match seats at once, with no chance to read a table's terms first."""
    return options.rules == ISKO and options.stake is None
