"""Collects what one move in a room changes: facts for the log, and texts stored beside it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from vorhand.tournaments.patches import (
    Fact,
    LogAct,
    RoomPatch,
    SetAsRated,
    SetClosing,
    SetEntrant,
    SetGame,
    SetHead,
    SetLineup,
    SetTerms,
    with_facts,
)
from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.tournaments.state import Entrant, Lineup, LoggedAct, Room, Sitting, text_key
from vorhand_protocol.errors import Refused
from vorhand_protocol.room_errors import RoomRefusal, RoomWhy
from vorhand_protocol.room_pages import ActKind

# The most lines in the public log: by the chief, by each other director, and by all those together.
MAX_ACTS_OF_CHIEF, MAX_ACTS_OF_DIRECTOR, MAX_ACTS_OF_OTHERS = 10_000, 2000, 50_000
# The most changes by one entrant: a new name, team or link, checking out, or returning.
MAX_OWN_CHANGES = 20


def require(holds: object, why: RoomWhy) -> None:
    if not holds:
        raise Refused(RoomRefusal(why))


def sitting_at(room: Room, series: int, table: int) -> Sitting:
    exists = series <= len(room.series) and table <= len(room.series[series - 1].sittings)
    require(exists, "no_such_list")
    return room.sitting(series, table)


@dataclass
class RoomDraft:
    """`room` is as the facts so far leave it. `by` is an identity, or empty for the server."""

    room: Room
    names: Mapping[str, str]
    scoreboard: Scoreboard
    by: str
    now: int
    texts: dict[str, str] = field(default_factory=dict, init=False)
    _facts: list[Fact] = field(default_factory=list, init=False)

    @property
    def is_director(self) -> bool:
        return self.by in self.room.directors

    def patch(self) -> RoomPatch | None:
        return (
            RoomPatch(tuple(self._facts), bool(self.texts)) if self._facts or self.texts else None
        )

    def add(self, *facts: Fact) -> None:
        self._facts += facts
        self.room = with_facts(self.room, facts)

    def set_on_list(self, fact: SetGame | SetClosing) -> None:
        """Changes a list. Without the operator's approval, the ratings keep the list as it was."""
        sitting = self.room.sitting(fact.series, fact.table)
        is_kept = self.room.series[fact.series - 1].is_rated and not self.room.head.is_approved
        if is_kept != (sitting.as_rated is not None):
            self.add(SetAsRated(fact.series, fact.table, sitting if is_kept else None))
        self.add(fact)

    def text(self, key: str) -> str:
        return self.texts.get(key, self.names.get(key, ""))

    def entrant(self, number: int) -> Entrant:
        require(number < len(self.room.entrants), "no_such_entrant")
        return self.room.entrants[number]

    def set_entrant(self, number: int, **changes: Any) -> None:
        if (changed := replace(self.entrant(number), **changes)) != self.entrant(number):
            self.add(SetEntrant(number, changed))

    def count_own_change(self, number: int) -> None:
        """Counted on the entry, so that moving to another device does not reset the limit."""
        changes = self.entrant(number).changes
        require(changes < MAX_OWN_CHANGES or self.is_director, "too_many_changes")
        self.set_entrant(number, changes=changes + 1)

    def set_head(self, **changes: Any) -> None:
        self.add(SetHead(replace(self.room.head, **changes)))

    def stop_rating(self) -> None:
        if self.room.settings.rated and self.room.phase != "finished":
            self.set_head(settings=replace(self.room.settings, rated=False), approved=None)
            self.log("rating_withdrawn", by=None, is_needed=True)

    def set_lineup(self, table: int, lineup: Lineup | None = None) -> None:
        """Sets a lineup in the latest series. Even an unchanged one resends the table's orders."""
        series = len(self.room.series)
        self.add(SetLineup(series, table, lineup or self.room.sitting(series, table).lineup))

    def resend_orders_for(self, entrant: int) -> None:
        if (table := self.room.table_in_play_of(entrant)) is not None:
            self.set_lineup(table)

    def set_terms(self, **changes: Any) -> None:
        self.add(SetTerms(len(self.room.series), replace(self.room.series[-1].terms, **changes)))

    def log(
        self, kind: ActKind, text: str = "", *, is_needed: bool = False, **details: Any
    ) -> None:
        """Adds a line to the public log, or refuses if the director has reached their limit.

        A line that `is_needed` to run and finish the room is exempt. The caller must limit such
        lines in another way, and likewise all lines that entrants can cause.
        """
        director = self.room.in_office.get(self.by)
        require(director is None or is_needed or self._may_log(director), "log_full")
        if text:
            self.texts[text_key(len(self.room.acts))] = text
        self.add(LogAct(LoggedAct(self.now, kind, **{"by": director, **details})))

    def _may_log(self, director: int) -> bool:
        acts, chief = self.room.acts, self.room.head.chief
        if len(acts) < MAX_ACTS_OF_DIRECTOR:
            return True
        lines = Counter(act.by for act in acts)
        if director == chief:
            return lines[chief] < MAX_ACTS_OF_CHIEF
        of_others = sum(count for by, count in lines.items() if by not in (None, chief))
        return lines[director] < MAX_ACTS_OF_DIRECTOR and of_others < MAX_ACTS_OF_OTHERS
