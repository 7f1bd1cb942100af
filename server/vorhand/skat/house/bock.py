"""Bock rounds and the Ramsch rounds after them: what starts one, and which games are to come."""

from itertools import groupby, zip_longest

from msgspec.structs import replace

from vorhand.skat.cards import TOTAL_POINTS
from vorhand.skat.game import Game
from vorhand.skat.house import ramsch
from vorhand_protocol.game import Deal, Result
from vorhand_protocol.house_rules import BockTrigger, HouseRules, Stretch
from vorhand_protocol.table import RowKind

Upcoming = tuple[Stretch, ...]
_ORDINARY = Stretch(1)


def next_game(upcoming: Upcoming) -> Stretch:
    return upcoming[0] if upcoming else _ORDINARY


def game_dealt(deal: Deal, rules: HouseRules, upcoming: Upcoming) -> Game:
    game, kind = Game.dealt(deal, rules), next_game(upcoming)
    for _ in range(kind.bocks):
        game = game.doubled("bock", None)
    if kind.ramsch and rules.after_bock is not None:
        return ramsch.prepare(game, rules.after_bock, grand_hand_first=True)
    return game


def is_dealt_again(upcoming: Upcoming, kind: RowKind) -> bool:
    """A Grand Hand in a Ramsch round does not count toward it, and the same dealer deals again."""
    return next_game(upcoming).ramsch and kind == "game"


def after_game(
    upcoming: Upcoming, rules: HouseRules, seats: int, kind: RowKind, result: Result | None
) -> Upcoming:
    """The Bock and Ramsch games left after this one, with any new round that it triggers."""
    if upcoming and kind != "passed" and not is_dealt_again(upcoming, kind):
        first = replace(upcoming[0], games=upcoming[0].games - 1)
        upcoming = (first, *upcoming[1:]) if first.games else upcoming[1:]
    if rules.bock and result is not None and not triggers_of(result).isdisjoint(rules.bock):
        return _with_round(upcoming, rules, seats)
    return upcoming


def under(upcoming: Upcoming, rules: HouseRules) -> Upcoming:
    """Drops the Bock and Ramsch games that these rules, after a change, no longer have."""
    return tuple(s for s in upcoming if (rules.after_bock if s.ramsch else rules.bock))


def triggers_of(result: Result) -> set[BockTrigger]:
    contract, won = result.contract, result.verdict == "won"
    was_counted = result.verdict == "too_few_points" and result.ending in ("played", "claimed")
    happened: dict[BockTrigger, bool] = {
        "sixty_all": was_counted and result.points == TOTAL_POINTS // 2,
        "kontra_won": won and "kontra" in result.doublings,
        "grand_lost": contract.game == "grand" and not won,
        "grand_hand_won": contract.game == "grand" and contract.hand and won,
        "kontra_and_re": "re" in result.doublings,
    }
    return {trigger for trigger, is_met in happened.items() if is_met}


def _with_round(upcoming: Upcoming, rules: HouseRules, seats: int) -> Upcoming:
    # One item for each game to come: its number of Bocks, or None for a Ramsch.
    games = [None if s.ramsch else s.bocks for s in upcoming for _ in range(s.games)]
    if rules.bocks_multiply:
        # The new round overlaps the Bocks to come, but does not interrupt a Ramsch round.
        start = next((index for index, bocks in enumerate(games) if bocks), len(games))
        bocks = [each for each in games if each]
        overlapped = [old + new for old, new in zip_longest(bocks, [1] * seats, fillvalue=0)]
        games = [*games[:start], *overlapped, *(each for each in games[start:] if not each)]
    else:
        games += [1] * seats
    if rules.after_bock is not None:
        games += [None] * seats
    return tuple(Stretch(len([*run]), bocks or 0, not bocks) for bocks, run in groupby(games))
