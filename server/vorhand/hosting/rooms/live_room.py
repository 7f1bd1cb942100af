"""A room in memory: storing its decisions, and making its pages."""

import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from vorhand.hosting.clock import now_ms
from vorhand.hosting.limits.pacing import in_slices
from vorhand.hosting.logs.documents import Document
from vorhand.hosting.rooms import storage
from vorhand.hosting.rooms.room_keys import personal_key_of_format_1
from vorhand.hosting.rooms.sponsors import Sponsors
from vorhand.hosting.tables import storage as table_storage
from vorhand.hosting.tables.loading import read_table
from vorhand.hosting.tables.progress import PROGRESS, with_progress
from vorhand.store.interface import IndexChange, Store
from vorhand.tournaments import people_pages, schedule, table_pages
from vorhand.tournaments.draft import RoomDraft, sitting_at
from vorhand.tournaments.overview import Overview
from vorhand.tournaments.patches import RoomPatch, gives_orders
from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.tournaments.state import Room
from vorhand_protocol import room_pages as pages

# Seconds for which the tables' progress records are cached.
PROGRESS_KEPT = 1.5


class Privileges(NamedTuple):
    is_director: bool = False
    director_key: str | None = None
    # In "anytime", how many deals the reader may see.
    boards: int = 0


PUBLIC = Privileges()


class LiveRoom:
    def __init__(
        self,
        document: Document[Room, RoomPatch],
        store: Store,
        sponsors: Sponsors,
        deliver_orders: Callable[[str], None],
    ) -> None:
        self.store = store
        self.sponsors = sponsors
        self._deliver_orders = deliver_orders
        self.document = document
        self.id = document.id
        self._overview = Overview(document.state, document.names, Scoreboard(), now_ms())
        self._scoreboards: dict[int, Scoreboard] = defaultdict(Scoreboard)
        self._progress: dict[str, dict[str, bytes]] = {}
        self._progress_read = 0.0
        self._dealt_bocks: dict[str, tuple[int, ...]] = {}

    @property
    def room(self) -> Room:
        return self.document.state

    @property
    def overview(self) -> Overview:
        room, names, now = self.room, self.document.names, now_ms()
        if not self._overview.holds_for(room, names, now):
            self._overview = Overview(room, names, self._overview.scoreboard, now)
        return self._overview

    def overview_for(self, reader: Privileges) -> Overview:
        if not reader.boards or self.room.phase == "finished":
            return self.overview
        return self.overview.opened_to(reader.boards, self._scoreboards[reader.boards])

    async def perform(self, by: str, move_id: str, decide: Callable[[RoomDraft], object]) -> None:
        """Stores what `decide` drafts, together with what that sets off, such as a new series."""
        texts: dict[str, str] = {}
        patch: RoomPatch | None = None

        def draw_up(room: Room) -> RoomPatch | None:
            nonlocal texts, patch
            draft = RoomDraft(room, self.document.names, self._overview.scoreboard, by, now_ms())
            decide(draft)
            schedule.go_on(draft)
            texts, patch = draft.texts, draft.patch()
            return patch

        def changes(before: Room, after: Room) -> list[IndexChange]:
            return storage.index_changes(before, after, texts, now_ms())

        with self.sponsors.directing(self.room) if by in self.room.directors else nullcontext():
            await self.document.perform(by, move_id, draw_up, changes)
        if patch is not None and gives_orders(patch):
            self._deliver_orders(self.id)

    async def page(self, query: pages.RoomQuery, reader: Privileges = PUBLIC) -> pages.RoomPage:
        overview = self.overview_for(reader)
        if isinstance(query, pages.StandingsQuery | pages.TeamsQuery | pages.RaceQuery):
            await in_slices(overview.steps_to_standings)
        match query:
            case pages.StandingsQuery():
                return people_pages.standings_page(overview, query, reader.is_director)
            case pages.TeamsQuery():
                return people_pages.teams_page(overview, query)
            case pages.EntrantsQuery():
                key = reader.director_key
                key_of = partial(personal_key_of_format_1, key) if key else None
                return people_pages.entrants_page(overview, query, reader.is_director, key_of)
            case pages.ActsQuery():
                return people_pages.acts_page(overview, query)
            case pages.RaceQuery():
                return people_pages.race_page(overview, query)
            case pages.TablesQuery():
                return await self._with_progress(table_pages.tables_page(overview, query), reader)
            case pages.SeatingQuery():
                return table_pages.seating_page(overview, query, reader.is_director)
            case pages.ListQuery():
                bocks = await self.dealt_bocks(query.series, query.table)
                return table_pages.list_page(overview, query, bocks)
            case pages.BoardQuery():
                return table_pages.board_page(overview, query)
            case _:
                assert_never(query)

    async def dealt_bocks(self, series: int, table: int) -> tuple[int, ...]:
        """Each game's Bocks for a list of format 1, which has them only in the table's log."""
        games = sitting_at(self.room, series, table).games if self.room.settings.rules.bock else ()
        if all(game.bocks is not None for game in games):
            return ()
        owner = table_storage.owner_of(self.room.table_id(series, table))
        if owner not in self._dealt_bocks:
            loaded = await read_table(self.store, owner)
            rows = await loaded[2].read_rows(self.store, owner, 1, len(games)) if loaded else ()
            self._dealt_bocks[owner] = tuple([row.bocks for row in rows])
        return self._dealt_bocks[owner]

    async def _with_progress(self, page: pages.TablesPage, reader: Privileges) -> pages.TablesPage:
        if time.monotonic() - self._progress_read > PROGRESS_KEPT:
            self._progress, self._progress_read = {}, time.monotonic()
        records = self._progress
        owners = {
            line.table: table_storage.owner_of(self.room.table_id(page.series, line.table))
            for line in page.lines
            if self.room.is_online and not self.room.is_anytime and not line.finished
        }
        if unread := [owner for owner in owners.values() if owner not in records]:
            records |= zip(unread, await self.store.read_records(unread, PROGRESS), strict=True)
        lines = [
            with_progress(line, records[owners[line.table]], for_director=reader.is_director)
            if line.table in owners
            else line
            for line in page.lines
        ]
        return replace(page, lines=tuple(lines))
