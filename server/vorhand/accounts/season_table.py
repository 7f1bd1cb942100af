"""From several tournaments' final standings to one table. Pure."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from vorhand.skat.scoring import merit
from vorhand.tables.names import distinct_names
from vorhand.tournaments.names import may_be_the_same, name_key
from vorhand.tournaments.outcomes import Finisher
from vorhand_protocol.seasons import SeasonLine, SeasonPlan
from vorhand_protocol.table import Totals


class Appearance(Finisher, frozen=True):
    """One player's result in one tournament."""

    name: str
    by_link: bool = False
    is_owner_confirmed: bool = False


@dataclass(eq=False)
class _Player:
    name: str = ""
    by_room: dict[int, Appearance] = field(default_factory=dict)
    devices: set[str] = field(default_factory=set)


def season_lines(plan: SeasonPlan, rooms: Sequence[Sequence[Appearance]]) -> list[SeasonLine]:
    """Best first. Those who are level share a rank."""
    scored = []
    for player in _players_of(rooms):
        results = player.by_room
        by_merit = sorted(results, key=lambda room: -results[room].total)
        counted = by_merit[: plan.count] if plan.method == "best" else by_merit
        divisor = len(counted) if plan.method == "average" else 1
        won = sum(results[room].won for room in counted)
        lost = sum(results[room].lost for room in counted)
        summed = Totals(total=sum(results[room].total for room in counted), won=won, lost=lost)
        is_unranked = plan.method == "average" and len(results) < plan.count
        merits = [each / divisor for each in merit(summed)]
        scored.append(((is_unranked, *merits), player, by_merit[len(counted) :]))
    scored.sort(key=lambda each: (each[0], each[1].name))
    ranks: dict[object, int] = {}
    return [
        SeasonLine(
            rank=None if key[0] else ranks.setdefault(key, place),
            name=player.name,
            score=round(0 - key[1], 1),
            played=len(player.by_room),
            points=tuple(
                player.by_room[room].total if room in player.by_room else None
                for room in range(len(rooms))
            ),
            dropped=tuple(sorted(dropped)),
        )
        for place, (key, player, dropped) in enumerate(scored, 1)
    ]


def _players_of(rooms: Sequence[Sequence[Appearance]]) -> list[_Player]:
    matcher = _Matcher()
    for room, appearances in enumerate(rooms):
        left = list(appearances)
        matcher.names_in_room = {name_key(each.name) for each in appearances}
        # The surer ways first, so that no namesake takes someone's line.
        for find in (matcher.by_device_and_name, matcher.by_own_device, matcher.by_name):
            left = [each for each in left if not matcher.credit(find(each), room, each)]
        for each in left:
            matcher.players.append(player := _Player())
            matcher.credit([player], room, each)
    for player, name in zip(
        matcher.players, distinct_names([each.name for each in matcher.players]), strict=True
    ):
        player.name = name
    return matcher.players


class _Matcher:
    """Finds which of the players so far an appearance belongs to. Each `by_` gives candidates."""

    def __init__(self) -> None:
        self.players: list[_Player] = []
        self.names_in_room: set[tuple[str, ...]] = set()
        self._by_name: dict[tuple[str, ...], list[_Player]] = defaultdict(list)
        self._by_own_device: dict[str | None, _Player] = {}

    def by_device_and_name(self, each: Appearance) -> list[_Player]:
        return [p for p in self._by_name[name_key(each.name)] if each.identity in p.devices]

    def by_own_device(self, each: Appearance) -> list[_Player]:
        """A device counts as one's own only after entering with it, not after a personal link."""
        if (player := self._by_own_device.get(each.identity)) is None:
            return []
        is_own = each.is_owner_confirmed or not (
            each.by_link or self._has_lent_device(player, each)
        )
        return [player] if is_own else []

    def _has_lent_device(self, owner: _Player, each: Appearance) -> bool:
        """A new name on a device is someone else if another player has it, or the owner plays."""
        if not (each.name and owner.name) or may_be_the_same(owner.name, each.name):
            return False
        known = name_key(owner.name)
        plays_too = known in self.names_in_room and self._by_name[known] == [owner]
        return plays_too or bool(self._by_name[name_key(each.name)])

    def by_name(self, each: Appearance) -> list[_Player]:
        """Of several namesakes, only those without a device, who are matched in list order."""
        namesakes = self._by_name[name_key(each.name)]
        return [player for player in namesakes if len(namesakes) == 1 or not player.devices]

    def credit(self, candidates: Sequence[_Player], room: int, each: Appearance) -> bool:
        """Gives the result to the first of them who has none in this room."""
        player = next((player for player in candidates if room not in player.by_room), None)
        if player is None:
            return False
        player.by_room[room] = each
        player.name = each.name or player.name
        if each.name and player not in (namesakes := self._by_name[name_key(each.name)]):
            namesakes.append(player)
        if each.identity:
            player.devices.add(each.identity)
            if each.is_owner_confirmed or not each.by_link:
                self._by_own_device.setdefault(each.identity, player)
        return True
