"""Who belongs to which team."""

from collections import Counter
from itertools import count

from vorhand.tournaments.draft import Draft
from vorhand.tournaments.state import FormerTeam, team_key
from vorhand_protocol.errors import Refused
from vorhand_protocol.room_errors import RoomRefusal


class Roster:
    """The teams, by the names that people type for them."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        entrants = draft.room.entrants
        self._sizes = Counter(each.team for each in entrants if each.status != "removed")
        teams = {each.team for each in entrants}
        teams |= {former.team for each in entrants for former in each.former_teams}
        numbers = [team for team in teams if team is not None]
        # A team that everyone has left gives up its number, so that names do not pile up.
        self._free = (team for team in count() if team not in teams)
        self._numbers = {draft.text(team_key(team)).casefold(): team for team in numbers}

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


def transfer(draft: Draft, number: int, team: int | None) -> None:
    """What the entrant has scored so far stays with the team that they scored it for."""
    entrant = draft.entrant(number)
    if entrant.team == team:
        return
    former, series = entrant.former_teams, draft.room.last_series_of(number)
    if series > (former[-1].series if former else 0):
        former += (FormerTeam(entrant.team, series, entrant.penalty),)
    draft.set_entrant(number, team=team, former_teams=former)
