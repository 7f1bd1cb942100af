"""Who takes part: entering, checking in, teams, latecomers, replacements and leaving."""

from collections import Counter
from collections.abc import Sequence

from vorhand.tournaments.draft import Draft, require
from vorhand.tournaments.patches import SetEntrant, SetLineup
from vorhand.tournaments.state import Entrant, Lineup, entrant_key, team_key
from vorhand.tournaments.tallies import games_planned, next_game_at
from vorhand_protocol.room import MAX_ENTRANTS, EntrantStatus, ListEntry

MAX_PLAYERS_AT_A_TABLE = 12


class Roster:
    """The teams, by the names that people type for them."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        entrants = draft.room.entrants
        self._sizes = Counter(each.team for each in entrants if each.status != "removed")
        teams = {each.team for each in entrants if each.team is not None}
        self._next = max(teams, default=-1) + 1
        self._numbers = {draft.names.get(team_key(team), "").casefold(): team for team in teams}

    @property
    def largest(self) -> int:
        return max((size for team, size in self._sizes.items() if team is not None), default=0)

    def place_in(self, name: str | None, now_in: int | None = None) -> int | None:
        size = self._draft.room.settings.team_size
        if name is None or size is None:
            return None
        team = self._numbers.setdefault(name.casefold(), self._next)
        if team == self._next:
            self._next += 1
            self._draft.texts[team_key(team)] = name
        if team != now_in:
            require(self._sizes[team] < size, "team_full")
            self._sizes[team] += 1
        return team


def enrol(draft: Draft, entries: Sequence[ListEntry], identity: str | None = None) -> None:
    room, roster = draft.room, Roster(draft)
    require(room.phase != "finished", "wrong_phase")
    require(len(room.entrants) + len(entries) <= MAX_ENTRANTS, "room_full")
    status: EntrantStatus = "entered" if room.settings.check_in else "present"
    for number, entry in enumerate(entries, len(room.entrants)):
        team = roster.place_in(entry.team)
        draft.add(SetEntrant(number, Entrant(identity, "late" if room.series else status, team)))
        draft.texts[entrant_key(number)] = entry.name


def not_yet_entered(draft: Draft, entries: Sequence[ListEntry]) -> list[ListEntry]:
    """So a list can be sent again. Two of one name are two people, as often as it lists them."""
    numbers = range(len(draft.room.entrants))
    known = Counter(draft.names.get(entrant_key(number), "").casefold() for number in numbers)
    new = []
    for entry in entries:
        known[entry.name.casefold()] -= 1
        if known[entry.name.casefold()] < 0:
            new.append(entry)
    return new


def edit(draft: Draft, number: int, entry: ListEntry) -> None:
    draft.set_entrant(number, team=Roster(draft).place_in(entry.team, draft.entrant(number).team))
    if draft.names.get(entrant_key(number)) != entry.name:
        draft.texts[entrant_key(number)] = entry.name
        _tell_table(draft, number)


def claim(draft: Draft, key_digest: str) -> None:
    """Whoever brings a personal link is that entrant from now on."""
    entrants = draft.room.entrants
    number = next(n for n, each in enumerate(entrants) if each.key_digest == key_digest)
    if entrants[number].identity == draft.by:
        return
    require(draft.room.entrant_of(draft.by) is None, "already_entered")
    if entrants[number].identity is not None:
        draft.log("changed_device", entrant=number)
    draft.set_entrant(number, identity=draft.by)
    if entrants[number].status == "entered" and draft.room.phase != "finished":
        check_in(draft, number, present=True)
    _tell_table(draft, number)


def check_in(draft: Draft, number: int, *, present: bool) -> None:
    status, has_begun = draft.entrant(number).status, bool(draft.room.series)
    require(status != "removed" and draft.room.phase != "finished", "wrong_phase")
    if not present:
        # Nobody sits out a series to keep a lead.
        require(not has_begun or status != "present", "wrong_phase")
        draft.set_entrant(number, status="entered")
    elif status == "entered":
        draft.set_entrant(number, status="late" if has_begun else "present")


def remove(draft: Draft, number: int) -> None:
    require(draft.entrant(number).status != "removed", "no_such_entrant")
    require(draft.room.phase != "finished", "wrong_phase")
    draft.set_entrant(number, status="removed")
    _tell_table(draft, number)


def admit(draft: Draft, number: int) -> None:
    require(draft.entrant(number).status != "present", "has_seat")
    require(draft.room.phase != "finished", "wrong_phase")
    draft.set_entrant(number, status="present")
    room, table = draft.room, draft.room.table_in_play_of(number)
    if table is not None:
        _tell_table(draft, number)
    # In duplicate a table keeps its size, by which it is compared.
    elif room.phase == "playing" and not room.is_duplicate:
        table = _table_with_room_for(draft, room.entrants[number].team)
        if table is not None:
            lineup = room.sitting(len(room.series), table).lineup
            joined = Lineup((*lineup.players, number), (*lineup.seats, number))
            draft.add(SetLineup(len(room.series), table, joined))
    draft.log("admitted", entrant=number, table=table, series=table and len(room.series))


def replace_entrant(draft: Draft, number: int, by: int) -> None:
    room, series = draft.room, len(draft.room.series)
    team, table = draft.entrant(number).team, room.table_in_play_of(number)
    require(by != number and room.table_in_play_of(by) is None, "has_seat")
    require(room.phase != "finished", "wrong_phase")
    draft.set_entrant(by, status="present", team=team)
    draft.set_entrant(number, status="removed")
    if table is not None:
        lineup = room.sitting(series, table).lineup
        require(number in lineup.seats, "no_such_entrant")
        if _has_a_round_to_come(draft, table):
            require(len(lineup.players) < MAX_PLAYERS_AT_A_TABLE, "room_full")
            seats = tuple([by if seated == number else seated for seated in lineup.seats])
            lineup = Lineup((*lineup.players, by), seats)
        draft.add(SetLineup(series, table, lineup))
    draft.log("replaced", entrant=number, other=by, table=table, series=table and series)


def _table_with_room_for(draft: Draft, team: int | None) -> int | None:
    room = draft.room
    fitting = [
        (len(sitting.games), table)
        for table, sitting in enumerate(room.series[-1].sittings, 1)
        if len(sitting.lineup.seats) == 3
        and len(sitting.lineup.players) < MAX_PLAYERS_AT_A_TABLE
        and _has_a_round_to_come(draft, table)
        and (team is None or all(room.entrants[e].team != team for e in sitting.lineup.seats))
    ]
    return min(fitting)[1] if fitting else None


def _has_a_round_to_come(draft: Draft, table: int) -> bool:
    series = draft.room.series[-1]
    sitting = series.sittings[table - 1]
    seated, dealer = next_game_at(sitting, sitting.games)
    left = games_planned(sitting, series.terms.rounds) - len(sitting.games)
    return left > -dealer % len(seated)


def _tell_table(draft: Draft, number: int) -> None:
    room = draft.room
    if (table := room.table_in_play_of(number)) is not None:
        draft.add(SetLineup(len(room.series), table, room.sitting(len(room.series), table).lineup))
