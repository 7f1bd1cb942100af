"""From several tournaments' final standings to one table. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from vorhand_protocol.seasons import SeasonLine, SeasonPlan


class Appearance(NamedTuple):
    """One player's result in one tournament."""

    identity: str | None
    name: str
    total: int
    won: int
    lost: int


@dataclass(eq=False)
class _Player:
    name: str = ""
    by_room: dict[int, Appearance] = field(default_factory=dict)


def season_lines(plan: SeasonPlan, rooms: Sequence[Sequence[Appearance]]) -> list[SeasonLine]:
    """Best first. Ties go to more wins, then fewer losses; those still level share a rank."""
    scored = []
    for player in _players_of(rooms):
        results = player.by_room
        by_merit = sorted(results, key=lambda room: -results[room].total)
        counted = by_merit[: plan.count] if plan.method == "best" else by_merit
        divisor = len(counted) if plan.method == "average" else 1
        score = sum(results[room].total for room in counted) / divisor
        is_unranked = plan.method == "average" and len(results) < plan.count
        won = sum(results[room].won for room in counted) / divisor
        lost = sum(results[room].lost for room in counted) / divisor
        scored.append(((is_unranked, -score, -won, lost), player, by_merit[len(counted) :]))
    scored.sort(key=lambda each: (each[0], each[1].name))
    ranks: dict[object, int] = {}
    return [
        SeasonLine(
            rank=None if merit[0] else ranks.setdefault(merit, place),
            name=player.name,
            score=round(0 - merit[1], 1),
            played=len(player.by_room),
            points=tuple(
                player.by_room[room].total if room in player.by_room else None
                for room in range(len(rooms))
            ),
            dropped=tuple(sorted(dropped)),
        )
        for place, (merit, player, dropped) in enumerate(scored, 1)
    ]


def _players_of(rooms: Sequence[Sequence[Appearance]]) -> list[_Player]:
    """The same identity is the same player, and failing that the same name: paper has no other."""
    players: list[_Player] = []
    by_identity: dict[str | None, _Player] = {}
    by_name: dict[str, _Player] = {}
    for room, appearances in enumerate(rooms):
        # Those known by identity first, so that no namesake takes their line.
        for each in sorted(appearances, key=lambda each: each.identity not in by_identity):
            known = (by_identity.get(each.identity), by_name.get(each.name.casefold()))
            player = next((p for p in known if p is not None and room not in p.by_room), None)
            if player is None:
                players.append(player := _Player())
            player.by_room[room] = each
            player.name = each.name or player.name
            if each.identity:
                by_identity[each.identity] = player
            if each.name:
                by_name.setdefault(each.name.casefold(), player)
    return players
