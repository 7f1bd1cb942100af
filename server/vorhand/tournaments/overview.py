"""One state of a room as people see it. Costly parts are worked out once, when first needed."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from vorhand.tournaments import tries
from vorhand.tournaments.categories import distinct_categories
from vorhand.tournaments.changeovers import awaited_by_entrant
from vorhand.tournaments.chosen_seats import next_draw
from vorhand.tournaments.club_details import categories_of
from vorhand.tournaments.links import KeyAccess, link_of, own_key
from vorhand.tournaments.names import shown_names
from vorhand.tournaments.schedule import is_time_up
from vorhand.tournaments.scoreboard import EntrantPlace, Scoreboard, pot_of
from vorhand.tournaments.seating import Tables
from vorhand.tournaments.state import (
    COMPUTERS,
    ROOM_NAME,
    Room,
    club_key,
    director_key,
    entrant_key,
    team_key,
    text_key,
)
from vorhand_protocol.room import Announcement, Awaited, MyPart, OwnKeys, RoomView, SeatInRoom
from vorhand_protocol.room_pages import Named

ANNOUNCEMENTS_SHOWN = 20


class Overview:
    def __init__(
        self, room: Room, names: Mapping[str, str], scoreboard: Scoreboard, now: int
    ) -> None:
        self.room = room
        self.names = names
        self.scoreboard = scoreboard
        self._now = now
        self._opened: dict[int, Overview] = {}
        self._is_time_up = is_time_up(room, now)
        self._standings: list[EntrantPlace] = []
        # The remaining steps to compute `standings`. Each caller resumes where the last stopped.
        self.steps_to_standings = scoreboard.steps_to_fill(self._standings, room)

    def holds_for(self, room: Room, names: Mapping[str, str], now: int) -> bool:
        """Whether this overview is still valid. Time can run out without a change to the room."""
        is_same = self.room is room and self.names is names
        return is_same and self._is_time_up == is_time_up(room, now)

    def opened_to(self, boards: int, scoreboard: Scoreboard) -> "Overview":
        """In "anytime", the overview after `boards` deals. Each count needs its own scoreboard."""
        if boards not in self._opened:
            seen = Overview(tries.opened_to(self.room, boards), self.names, scoreboard, self._now)
            seen._shown_names = self._shown_names
            self._opened[boards] = seen
        return self._opened[boards]

    def boards_open_to(self, identity: str) -> int:
        if not self.room.is_anytime:
            return 0
        number = self._entrants.get(identity)
        table = self.seats[number][0] if number in self.seats else None
        return tries.boards_open_to(self.room, table)

    @cached_property
    def standings(self) -> list[EntrantPlace]:
        for _ in self.steps_to_standings:
            pass
        return self._standings

    @cached_property
    def pot(self) -> int:
        return pot_of(self.room, self.standings)

    @cached_property
    def places(self) -> dict[int, EntrantPlace]:
        return {place.entrant: place for place in self.standings}

    @cached_property
    def category_ranks(self) -> dict[str, dict[int, int]]:
        """By category and entrant, in the order of the standings."""
        ranks: dict[str, dict[int, int]] = defaultdict(dict)
        shared: dict[tuple[str, int], int] = {}
        for place in self.standings:
            for category in categories_of(self.names, place.entrant):
                rank = shared.setdefault((category, place.rank), len(ranks[category]) + 1)
                ranks[category][place.entrant] = rank
        return {category: ranks[category] for category in distinct_categories(ranks)}

    @cached_property
    def next_tables(self) -> Tables:
        return next_draw(self.room, self.scoreboard).tables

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
        return awaited_by_entrant(self.room, is_time_up=self._is_time_up)

    @cached_property
    def in_office(self) -> dict[str, int]:
        return self.room.in_office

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
            tuple([names.get(director_key(n), "") for n in self.in_office.values()]),
            tuple(islice(announcements, ANNOUNCEMENTS_SHOWN)),
            len(room.acts),
            tuple([series.fees for series in room.series]),
            len(self.awaited),
            sum(awaits == "field" for awaits in self.awaited.values()),
            tuple(self.in_office.values()),
            room.head.chief,
            # A room from format 1 keeps what it has earned, and the series that it is playing.
            room.settings.rated and (room.head.is_approved or room.phase not in ("entry", "break")),
            room.head.closed,
            room.head.is_daily,
        )

    def part_of(self, identity: str, access: KeyAccess, keys: OwnKeys) -> MyPart:
        """`keys` are those that the viewer has as a director."""
        room, number = self.room, self._entrants.get(identity)
        is_director = identity in self.in_office
        is_shut_out = number is not None and room.entrants[number].shut_out
        part = MyPart(
            is_director,
            access.may_join or is_director or (access.is_public and not is_shut_out),
            access.may_direct,
            is_chief=room.is_chief(identity),
            keys=keys,
            boards=self.boards_open_to(identity),
            has_tried=any(each != number for each in self._entries_tried.get(identity, ())),
        )
        if number is None:
            return replace(part, handover="done") if identity in self._former_devices else part
        entrant = room.entrants[number]
        return replace(
            part,
            entrant=number,
            name=self.name(number),
            status=entrant.status,
            seat=None if entrant.status == "removed" else self._seat_of(number),
            awaits=self.awaited.get(number),
            may_return=room.may_return(number) and (part.may_join or not entrant.shut_out),
            keys=replace(keys, personal=own_key(room, number)),
            is_own=entrant.person == identity,
            handover="offered" if link_of(entrant).made_by == "director" else None,
        )

    def name(self, entrant: int) -> str:
        return self._shown_names[entrant]

    def typed_name(self, entrant: int) -> str:
        return self.names.get(entrant_key(entrant), "")

    def named(self, entrant: int) -> Named:
        return Named(entrant, "" if entrant in COMPUTERS else self.name(entrant))

    def team_of(self, entrant: int) -> str | None:
        team = self.room.entrants[entrant].team
        return None if team is None else self.names.get(team_key(team), "")

    def club_of(self, entrant: int) -> str:
        return self.names.get(club_key(entrant), "")

    def searched_text(self, entrant: int) -> str:
        return f"{self.name(entrant)}\n{self.team_of(entrant) or ''}\n{self.club_of(entrant)}"

    def table_id(self, series: int, table: int) -> str | None:
        """None until the table is sure to exist."""
        room = self.room
        opened = max(room.series[series - 1].opened, room.sitting(series, table).opened)
        has_opened = room.is_online and room.head.delivered >= opened
        return room.table_id(series, table) if has_opened else None

    def table_id_to_watch(self, series: int, table: int) -> str | None:
        room, sitting = self.room, self.room.sitting(series, table)
        if room.is_anytime:
            return None
        is_over = sitting.closing.finished and room.games_open(series, table) == sitting.games
        return self.table_id(series, table) if is_over or not room.is_duplicate else None

    @cached_property
    def _shown_names(self) -> list[str]:
        return shown_names(self.room, self.names)

    @cached_property
    def _entrants(self) -> dict[str | None, int]:
        return {entrant.identity: number for number, entrant in enumerate(self.room.entrants)}

    @cached_property
    def _entries_tried(self) -> dict[str, set[int]]:
        return tries.entries_tried(self.room)

    @cached_property
    def _former_devices(self) -> set[str | None]:
        return {entrant.former_device for entrant in self.room.entrants}

    def _seat_of(self, entrant: int) -> SeatInRoom | None:
        if entrant not in self.seats:
            return None
        series, (table, seat) = len(self.room.series), self.seats[entrant]
        sitting = self.room.sitting(series, table)
        # A try's table refuses a new device until it has been told of it.
        is_untold = self.room.is_anytime and sitting.ordered > self.room.head.delivered
        table_id = None if is_untold else self.table_id(series, table)
        return SeatInRoom(series, table, seat, table_id, sitting.closing.finished)
