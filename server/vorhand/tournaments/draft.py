"""A decision in the making: the facts to store, and the texts that go beside the log."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from vorhand.tournaments.patches import (
    Fact,
    LogAct,
    Patch,
    SetEntrant,
    SetHead,
    SetLineup,
    SetTerms,
    with_fact,
)
from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.tournaments.state import Act, Entrant, Lineup, Room, Sitting, text_key
from vorhand_protocol.errors import Refused
from vorhand_protocol.room_errors import RoomRefusal, RoomWhy
from vorhand_protocol.room_pages import ActKind

MAX_ACTS = 10_000


def require(holds: object, why: RoomWhy) -> None:
    if not holds:
        raise Refused(RoomRefusal(why))


def sitting_at(room: Room, series: int, table: int) -> Sitting:
    exists = series <= len(room.series) and table <= len(room.series[series - 1].sittings)
    require(exists, "no_such_list")
    return room.sitting(series, table)


class Draft:
    """`room` is as the facts so far leave it. `by` is an identity, or empty for the server."""

    def __init__(
        self, room: Room, names: Mapping[str, str], scoreboard: Scoreboard, by: str, now: int
    ) -> None:
        self.room = room
        self.names = names
        self.scoreboard = scoreboard
        self.by = by
        self.now = now
        self.texts: dict[str, str] = {}
        self._facts: list[Fact] = []

    @property
    def is_director(self) -> bool:
        return self.by in self.room.directors

    def patch(self) -> Patch | None:
        return Patch(tuple(self._facts), bool(self.texts)) if self._facts or self.texts else None

    def add(self, fact: Fact) -> None:
        self._facts.append(fact)
        self.room = with_fact(self.room, fact)

    def text(self, key: str) -> str:
        return self.texts.get(key, self.names.get(key, ""))

    def entrant(self, number: int) -> Entrant:
        require(number < len(self.room.entrants), "no_such_entrant")
        return self.room.entrants[number]

    def set_entrant(self, number: int, **changes: Any) -> None:
        if (changed := replace(self.entrant(number), **changes)) != self.entrant(number):
            self.add(SetEntrant(number, changed))

    def set_head(self, **changes: Any) -> None:
        self.add(SetHead(replace(self.room.head, **changes)))

    def set_lineup(self, table: int, lineup: Lineup | None = None) -> None:
        """In the latest series. Even an unchanged lineup sends the table its orders."""
        series = len(self.room.series)
        self.add(SetLineup(series, table, lineup or self.room.sitting(series, table).lineup))

    def tell_table_of(self, entrant: int) -> None:
        if (table := self.room.table_in_play_of(entrant)) is not None:
            self.set_lineup(table)

    def set_terms(self, **changes: Any) -> None:
        self.add(SetTerms(len(self.room.series), replace(self.room.series[-1].terms, **changes)))

    def log(self, kind: ActKind, text: str = "", **details: Any) -> None:
        room = self.room
        # A full log must not stop the tournament itself.
        require(len(room.acts) < MAX_ACTS or kind in _ALWAYS_LOGGED or not self.by, "log_full")
        if text:
            self.texts[text_key(len(room.acts))] = text
        director = room.directors.index(self.by) if self.is_director else None
        self.add(LogAct(Act(self.now, kind, director, **details)))


_ALWAYS_LOGGED = ("series_started", "resumed", "confirmed", "abandoned")
