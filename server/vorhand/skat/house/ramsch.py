"""Ramsch: each plays alone, and whoever takes the most points loses them."""

from msgspec.structs import replace

from vorhand.skat.cards import TOTAL_POINTS, points_of
from vorhand.skat.deal import POSITIONS
from vorhand.skat.game import Game
from vorhand_protocol.game import Doubling, RamschResult
from vorhand_protocol.house_rules import RamschKind
from vorhand_protocol.view import Question


def after_all_passed(game: Game) -> Game:
    if game.rules.all_pass is None:
        return game.ended()
    return prepare(game, game.rules.all_pass, grand_hand_first=game.rules.grand_hand_first)


def prepare(game: Game, kind: RamschKind, *, grand_hand_first: bool) -> Game:
    game = replace(game, stage="preparing", with_pushing=kind == "schieberamsch")
    return game.asking(_everyone("grand_hand")) if grand_hand_first else begin(game)


def begin(game: Game) -> Game:
    game = replace(game, is_ramsch=True, order="ten_low" if game.rules.ten_ranks_low else "grand")
    pushing = _everyone("push") if game.with_pushing else ()
    return game.asking(pushing + (_everyone("knock") if game.rules.knocking else ()))


def result_of(game: Game) -> RamschResult:
    return scored(
        game.points_won,
        points_of(game.skat),
        without_trick=[p for p in POSITIONS if not game.tricks_won[p]],
        skat_to=game.leader if game.rules.skat_to_last_trick else None,
        doublings=tuple(reason for reason, _ in game.doublings),
    )


def scored(
    points: tuple[int, ...],
    skat: int,
    *,
    without_trick: list[int],
    skat_to: int | None = None,
    doublings: tuple[Doubling, ...] = (),
) -> RamschResult:
    """Without `skat_to`, the loser is found by the tricks alone and then gets the skat too."""
    durchmarsch = len(without_trick) == 2
    if durchmarsch:
        charged, sign = TOTAL_POINTS, 1
        scorers = [p for p in POSITIONS if p not in without_trick]
    else:
        taken = [points[p] + skat * (p == skat_to) for p in POSITIONS]
        scorers = [p for p in POSITIONS if taken[p] == max(taken) != min(taken)]
        charged, sign = (max(taken) + skat * (skat_to is None) if scorers else 0), -1
        if without_trick:
            doublings = (*doublings, "jungfrau")
    scores = tuple(sign * charged * 2 ** len(doublings) * (p in scorers) for p in POSITIONS)
    return RamschResult(points, skat, skat_to, durchmarsch, charged, doublings, scores)


def _everyone(question: Question) -> tuple[tuple[Question, int], ...]:
    return tuple((question, position) for position in POSITIONS)
