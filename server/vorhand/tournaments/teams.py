"""Who belongs to which team."""

from collections import Counter
from collections.abc import Mapping
from itertools import count

from vorhand.tables.names import distinct_names
from vorhand.tournaments.draft import RoomDraft
from vorhand.tournaments.state import FormerTeam, Room, team_key
from vorhand_protocol.errors import NoSuchSubject, Refused
from vorhand_protocol.room_errors import RoomRefusal


class Roster:
    """The teams, by the names that people type for them."""

    def __init__(self, draft: RoomDraft) -> None:
        self._draft = draft
        entrants = draft.room.entrants
        self._sizes = Counter(each.team for each in entrants if each.status != "removed")
        teams = _teams_in(draft.room)
        # A team that everyone has left gives up its number, so that names do not pile up.
        self._free = (team for team in count() if team not in teams)
        self._numbers = {draft.text(team_key(team)).casefold(): team for team in teams}

    @property
    def largest(self) -> int:
        return max((size for team, size in self._sizes.items() if team is not None), default=0)

    def has_room(self, team: int | None) -> bool:
        return team is None or self._sizes[team] < (self._draft.room.settings.team_size or 0)

    def number_of(self, name: str | None) -> int | None:
        if name is None or self._draft.room.settings.team_size is None:
            return None
        if (team := self._numbers.get(name.casefold())) is None:
            team = self._numbers[name.casefold()] = next(self._free)
            self._draft.texts[team_key(team)] = name
        return team

    def add_to(self, team: int | None) -> int | None:
        if team is not None and not self.has_room(team):
            raise Refused(RoomRefusal("team_full", self._draft.text(team_key(team))))
        self._sizes[team] += 1
        return team


def names_of_teams(room: Room, texts: Mapping[str, str]) -> dict[int, str]:
    return {team: texts[team_key(team)] for team in _teams_in(room) if team_key(team) in texts}


def rename(draft: RoomDraft, before: str, after: str) -> None:
    """A name that another team has is numbered, since people join a team by its name."""
    names = {team: draft.text(team_key(team)) for team in _teams_in(draft.room)}
    if (team := next((team for team in names if names[team] == before), None)) is None:
        raise Refused(NoSuchSubject())
    del names[team]
    draft.texts[team_key(team)] = distinct_names([*names.values(), after])[-1]


def _teams_in(room: Room) -> set[int]:
    teams = {each.team for each in room.entrants}
    teams |= {former.team for each in room.entrants for former in each.former_teams}
    return {team for team in teams if team is not None}


def transfer(draft: RoomDraft, number: int, team: int | None) -> None:
    """What the entrant has scored so far stays with the team that they scored it for."""
    entrant = draft.entrant(number)
    if entrant.team == team:
        return
    former, series = entrant.former_teams, draft.room.last_series_of(number)
    if series > (former[-1].series if former else 0):
        former += (FormerTeam(entrant.team, series, entrant.penalty),)
    draft.set_entrant(number, team=team, former_teams=former)
