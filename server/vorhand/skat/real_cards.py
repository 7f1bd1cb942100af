"""Scores a game or Ramsch played with real cards, from the few facts that people type in."""

from vorhand.skat.cards import DECK, POINTS, TOTAL_POINTS, TRUMPS_IN
from vorhand.skat.deal import HAND_SIZE, POSITIONS
from vorhand.skat.declaring import check_contract
from vorhand.skat.house import ramsch
from vorhand.skat.house.kontra import calls_under
from vorhand.skat.result import (
    POINTS_FOR_SCHNEIDER,
    POINTS_TO_WIN,
    SCHNEIDER_AT_MOST,
    Declaration,
    Taken,
    declarer_conceded,
    fouled,
    played_out,
)
from vorhand.skat.value import bid_values
from vorhand_protocol.calculator import DescribedGame, Outcome
from vorhand_protocol.errors import BadEntry, EntryProblem, IllegalBid, Refused
from vorhand_protocol.game import Doubling, RamschResult, Result
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.sheet import RamschEntry

MOST_IN_SKAT = 2 * max(POINTS[card] for card in DECK)
# The declarer's card points that fit each outcome. If none were typed, the lowest is assumed, but
# 59 for a plain loss: assuming 60 could start a Bock round.
POINTS_FITTING: dict[Outcome, range] = {
    "won": range(POINTS_TO_WIN, TOTAL_POINTS + 1),
    "won_schneider": range(POINTS_FOR_SCHNEIDER, TOTAL_POINTS + 1),
    "won_schwarz": range(TOTAL_POINTS, TOTAL_POINTS + 1),
    "lost": range(POINTS_TO_WIN),
    "lost_schneider": range(SCHNEIDER_AT_MOST + 1),
    "lost_schwarz": range(MOST_IN_SKAT + 1),
}
_UNCOUNTED_LOSS = POINTS_TO_WIN - 2


def declaration_of(game: DescribedGame, rules: HouseRules, bocks: int = 0) -> Declaration:
    bids, calls, trumps = bid_values(rules), calls_under(rules), TRUMPS_IN[game.contract.game]
    if game.bid not in bids:
        raise Refused(IllegalBid(bids[0]))
    check_contract(game.contract, game.bid, rules)
    require(0 < abs(game.matadors) <= len(trumps) if trumps else not game.matadors, "matadors")
    # A declarer without any trump cannot hold the lowest one for a Spitze.
    require(not game.contract.spitze or game.matadors != -len(trumps), "matadors")
    require(game.calls <= len(calls), "rule_off")
    doublings = (*_times("bock", bocks), *calls[: game.calls])
    return Declaration(game.contract, game.bid, game.matadors, rules, doublings)


def result_of(game: DescribedGame, rules: HouseRules, bocks: int = 0) -> Result:
    declared = declaration_of(game, rules, bocks)
    if game.foul is not None:
        require(game.outcome is None, "outcome")
        return fouled(declared, _taken_so_far(game), by_declarer=game.foul == "declarer")
    if game.outcome == "conceded":
        return declarer_conceded(declared, _taken_so_far(game))
    return played_out(declared, _taken_in_all(game))


def ramsch_result_of(entry: RamschEntry, rules: HouseRules, bocks: int = 0) -> RamschResult:
    kinds, trickless = (rules.all_pass, rules.after_bock), sorted(set(entry.without_trick))
    require(any(kinds), "rule_off")
    require(not entry.pushes or "schieberamsch" in kinds, "rule_off")
    require(not entry.knocks or rules.knocking, "rule_off")
    skat = TOTAL_POINTS - sum(entry.points)
    require(0 <= skat <= MOST_IN_SKAT, "points")
    require(not any(entry.points[position] for position in trickless), "points")
    takers = [position for position in POSITIONS if position not in trickless]
    last_trick = takers[0] if len(takers) == 1 else entry.last_trick
    require(not rules.skat_to_last_trick or last_trick in takers, "last_trick")
    return ramsch.scored(
        entry.points,
        skat,
        without_trick=trickless,
        skat_to=last_trick if rules.skat_to_last_trick else None,
        doublings=(
            *_times("bock", bocks),
            *_times("push", entry.pushes),
            *_times("knock", entry.knocks),
        ),
    )


def require(holds: object, problem: EntryProblem) -> None:
    if not holds:
        raise Refused(BadEntry(problem))


def _times(doubling: Doubling, count: int) -> tuple[Doubling, ...]:
    return (doubling,) * count


def _taken_in_all(game: DescribedGame) -> Taken:
    outcome, points = game.outcome, game.points
    if game.contract.game == "null":
        require(outcome in ("won", "lost"), "outcome")
        tricks = int(outcome == "lost")
        return Taken(0, tricks, TOTAL_POINTS, HAND_SIZE - tricks)
    if outcome is None:
        require(points is not None, "outcome")
    elif points is None:
        points = _UNCOUNTED_LOSS if outcome == "lost" else POINTS_FITTING[outcome][0]
    else:
        require(points in POINTS_FITTING[outcome], "points")
    assert points is not None
    # Only whether a side has a trick at all matters.
    tricks = {"won_schwarz": HAND_SIZE, "lost_schwarz": 0}.get(outcome or "", HAND_SIZE // 2)
    spitze_gone = game.spitze_missed or (game.contract.spitze and not tricks)
    return Taken(points, tricks, TOTAL_POINTS - points, HAND_SIZE - tricks, spitze_gone)


def _taken_so_far(game: DescribedGame) -> Taken:
    points, theirs = game.points or 0, game.defenders_points
    require(points + theirs <= TOTAL_POINTS, "points")
    has_trick = points > 0 and game.contract.game != "null"
    return Taken(points, int(has_trick), theirs, int(theirs > 0), game.spitze_missed)
