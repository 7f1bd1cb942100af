"""One state of a room as people see it. What takes work is worked out once, when first asked."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from itertools import islice

from vorhand.tournaments.changeovers import awaited_by_entrant
from vorhand.tournaments.moves import Access
from vorhand.tournaments.names import shown_names
from vorhand.tournaments.scoreboard import Place, Scoreboard, pot_of
from vorhand.tournaments.state import (
    ROOM_NAME,
    Room,
    director_key,
    entrant_key,
    team_key,
    text_key,
)
from vorhand_protocol.room import Announcement, Awaited, MyPart, RoomView, SeatInRoom
from vorhand_protocol.room_pages import Named

ANNOUNCEMENTS_SHOWN = 20


class Overview:
    def __init__(self, room: Room, names: Mapping[str, str], scoreboard: Scoreboard) -> None:
        self.room = room
        self.names = names
        self.scoreboard = scoreboard

    @cached_property
    def standings(self) -> list[Place]:
        return self.scoreboard.standings(self.room)

    @cached_property
    def pot(self) -> int:
        return pot_of(self.room, self.standings)

    @cached_property
    def places(self) -> dict[int, Place]:
        return {place.entrant: place for place in self.standings}

    @cached_property
    def seats(self) -> dict[int, tuple[int, int]]:
        """Each entrant's table and seat in the latest series."""
        sittings = self.room.series[-1].sittings if self.room.series else ()
        return {
            entrant: (table, seat)
            for table, sitting in enumerate(sittings, 1)
            for seat, entrant in enumerate(sitting.lineup.seats)
        }

    @cached_property
    def awaited(self) -> dict[int, Awaited]:
        return awaited_by_entrant(self.room)

    @cached_property
    def view(self) -> RoomView:
        room, names = self.room, self.names
        statuses = Counter(entrant.status for entrant in room.entrants)
        announcements = (
            Announcement(room.acts[number].at, names[text_key(number)])
            for number in reversed(range(len(room.acts)))
            if room.acts[number].kind == "announced" and text_key(number) in names
        )
        return RoomView(
            room.id,
            names.get(ROOM_NAME, ""),
            room.settings,
            room.phase,
            len(room.series),
            room.head.paused_at is not None,
            room.head.next_at,
            room.series[-1].terms.ends_at if room.phase == "playing" else None,
            len(room.entrants) - statuses["removed"],
            statuses["present"],
            statuses["late"],
            len(room.series[-1].sittings) if room.series else 0,
            tuple([names.get(director_key(n), "") for n in range(len(room.directors))]),
            tuple(islice(announcements, ANNOUNCEMENTS_SHOWN)),
            len(room.acts),
            tuple([series.fees for series in room.series]),
            len(self.awaited),
            sum(awaits == "field" for awaits in self.awaited.values()),
        )

    def part_of(self, identity: str, access: Access) -> MyPart:
        entrant, is_director = self._entrants.get(identity), identity in self.room.directors
        may_join = access.may_join or is_director
        if entrant is None:
            return MyPart(
                is_director, may_join, access.may_direct, None, "", None, None, None, False
            )
        status = self.room.entrants[entrant].status
        seat = None if status == "removed" else self._seat_of(entrant)
        own = entrant, self.name(entrant), status, seat, self.awaited.get(entrant)
        return MyPart(is_director, may_join, access.may_direct, *own, self.room.may_return(entrant))

    def name(self, entrant: int) -> str:
        return self._shown_names[entrant]

    def typed_name(self, entrant: int) -> str:
        return self.names.get(entrant_key(entrant), "")

    def named(self, entrant: int) -> Named:
        return Named(entrant, self.name(entrant))

    def team_of(self, entrant: int) -> str | None:
        team = self.room.entrants[entrant].team
        return None if team is None else self.names.get(team_key(team), "")

    def is_found_by(self, entrant: int, search: str) -> bool:
        return (
            search.casefold() in f"{self.name(entrant)}\n{self.team_of(entrant) or ''}".casefold()
        )

    def table_id(self, series: int, table: int) -> str | None:
        """None until the table is sure to exist."""
        room = self.room
        has_opened = room.is_online and room.head.delivered >= room.series[series - 1].opened
        return room.table_id(series, table) if has_opened else None

    def table_id_to_watch(self, series: int, table: int) -> str | None:
        room, sitting = self.room, self.room.sitting(series, table)
        is_over = sitting.closing.finished and room.games_open(series, table) == sitting.games
        return self.table_id(series, table) if is_over or not room.is_duplicate else None

    @cached_property
    def _shown_names(self) -> list[str]:
        return shown_names(self.room, self.names)

    @cached_property
    def _entrants(self) -> dict[str | None, int]:
        return {entrant.identity: number for number, entrant in enumerate(self.room.entrants)}

    def _seat_of(self, entrant: int) -> SeatInRoom | None:
        if entrant not in self.seats:
            return None
        series, (table, seat) = len(self.room.series), self.seats[entrant]
        finished = self.room.sitting(series, table).closing.finished
        return SeatInRoom(series, table, seat, self.table_id(series, table), finished)
