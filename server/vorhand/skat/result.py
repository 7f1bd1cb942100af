"""From what each side took to a result with its reasoning (2.5, 3.6, 4.4)."""

from msgspec.structs import replace

from vorhand.skat.cards import TOTAL_POINTS, TRUMPS_IN, points_of
from vorhand.skat.deal import HAND_SIZE
from vorhand.skat.value import BASE_VALUES, count, matadors_of, multiple_reaching
from vorhand_protocol.base import Value
from vorhand_protocol.game import Cards, Contract, Count, Doubling, Ending, Result, Verdict
from vorhand_protocol.house_rules import ISKO, HouseRules

POINTS_TO_WIN = TOTAL_POINTS // 2 + 1
SCHNEIDER_AT_MOST = TOTAL_POINTS // 4
POINTS_FOR_SCHNEIDER = TOTAL_POINTS - SCHNEIDER_AT_MOST


class Declaration(Value, frozen=True):
    """All that a game's value depends on, apart from how it is played."""

    contract: Contract
    bid: int
    matadors: int
    rules: HouseRules = ISKO
    doublings: tuple[Doubling, ...] = ()

    def counted(self, schneider: bool = False, schwarz: bool = False) -> Count:
        return count(self.contract, self.matadors, schneider, schwarz, self.rules)


class Taken(Value, frozen=True):
    """What each side has so far. The declarer's points include the skat."""

    points: int
    tricks: int
    defenders_points: int
    defenders_tricks: int
    # Whether the lowest trump can no longer win the last trick for the declarer.
    spitze_gone: bool = False

    def with_rest_to_declarer(self) -> "Taken":
        points, tricks = TOTAL_POINTS - self.defenders_points, HAND_SIZE - self.defenders_tricks
        return replace(self, points=points, tricks=tricks)

    def with_rest_to_defenders(self) -> "Taken":
        points, tricks = TOTAL_POINTS - self.points, HAND_SIZE - self.tricks
        return replace(self, defenders_points=points, defenders_tricks=tricks, spitze_gone=True)


class ReachableLevels(Value, frozen=True):
    """The levels that the cards still in the hands allow the declarer."""

    schneider: bool = True
    schwarz: bool = True

    @classmethod
    def by_matadors(cls, declared: Declaration) -> "ReachableLevels":
        """For a game with real cards, of which only the missing top trumps are known."""
        missing = TRUMPS_IN[declared.contract.game][: max(-declared.matadors, 0)]
        return cls(points_of(missing) <= SCHNEIDER_AT_MOST, not missing)


def is_cut_short(contract: Contract, taken: Taken) -> bool:
    """Whether a null or an announcement is lost, which ends play at once."""
    if contract.game == "null":
        return taken.tricks > 0
    if contract.spitze and taken.spitze_gone:
        return True
    if contract.announced == "schwarz":
        return taken.defenders_tricks > 0
    return contract.announced == "schneider" and taken.defenders_points > SCHNEIDER_AT_MOST


def played_out(declared: Declaration, taken: Taken, ending: Ending = "played") -> Result:
    contract = declared.contract
    if is_cut_short(contract, taken):
        # Lost at the announced level. Ending schneider oneself adds no level (ISkO 2.5.7).
        verdict: Verdict = "took_a_trick" if contract.game == "null" else "announcement_missed"
        if contract.spitze and taken.spitze_gone:
            verdict = "spitze_missed"
        return _result(declared, taken, ending, declared.counted(), verdict)
    schneider = min(taken.points, taken.defenders_points) <= SCHNEIDER_AT_MOST
    schwarz = min(taken.tricks, taken.defenders_tricks) == 0
    counted = declared.counted(schneider, schwarz)
    won = contract.game == "null" or taken.points >= POINTS_TO_WIN
    return _result(declared, taken, ending, counted, "won" if won else "too_few_points")


def claimed(declared: Declaration, taken: Taken) -> Result:
    null = declared.contract.game == "null"
    final = taken.with_rest_to_defenders() if null else taken.with_rest_to_declarer()
    return played_out(declared, final, "claimed")


def declarer_conceded(declared: Declaration, taken: Taken) -> Result:
    return _won_if_decided(declared, taken, "declarer_conceded") or _lost_as_it_stands(
        declared, taken, "declarer_conceded", "gave_up"
    )


def fouled(declared: Declaration, taken: Taken, *, by_declarer: bool) -> Result:
    """With real cards: a simple loss for the side at fault, unless the game was decided (4.1.3)."""
    if not by_declarer:
        return replace(defenders_conceded(declared, taken), ending="foul")
    return _won_if_decided(declared, taken, "foul") or _lost_as_it_stands(
        declared, taken, "foul", "foul"
    )


def defenders_conceded(
    declared: Declaration, taken: Taken, reach: ReachableLevels | None = None
) -> Result:
    at_best = claimed(
        declared, _with_unavoidable(taken, reach or ReachableLevels.by_matadors(declared))
    )
    if at_best.verdict != "won":
        return _lost_as_it_stands(declared, taken, "defenders_conceded", at_best.verdict)
    # The lowest level that the declarer has reached, announced or needs for the bid.
    reached = taken.points >= POINTS_FOR_SCHNEIDER
    counts = (
        declared.counted(schneider, schwarz)
        for schneider, schwarz in ((reached, False), (True, False), (True, True))
    )
    enough = next(counted for counted in counts if counted.value >= declared.bid)
    return _result(declared, taken, "defenders_conceded", enough, "won")


def cheapest_loss(cards: Cards, bid: int, taken: Taken) -> Result:
    """For a declarer who never names a game: the least costly one that reaches the bid."""
    losses = (
        declarer_conceded(Declaration(Contract(game), bid, matadors_of(game, cards)), taken)
        for game in BASE_VALUES
    )
    return max(losses, key=lambda result: result.score)


def _with_unavoidable(taken: Taken, reach: ReachableLevels) -> Taken:
    """Credits the defenders with just enough points and tricks to deny the unreachable levels."""
    points = 0 if reach.schneider else SCHNEIDER_AT_MOST + 1
    return replace(
        taken,
        defenders_points=max(taken.defenders_points, points),
        defenders_tricks=max(taken.defenders_tricks, not (reach.schneider and reach.schwarz)),
    )


def _won_if_decided(declared: Declaration, taken: Taken, ending: Ending) -> Result | None:
    """A win if the declarer would win even without another trick, else None."""
    at_worst = played_out(declared, taken.with_rest_to_defenders())
    # A null can be lost until its last trick, whatever has been taken.
    if declared.contract.game != "null" and at_worst.verdict == "won":
        return _result(declared, taken, ending, at_worst.count, "won")
    return None


def _lost_as_it_stands(
    declared: Declaration, taken: Taken, ending: Ending, verdict: Verdict
) -> Result:
    schneider = taken.defenders_points >= POINTS_FOR_SCHNEIDER
    return _result(declared, taken, ending, declared.counted(schneider), verdict)


def _result(
    declared: Declaration, taken: Taken, ending: Ending, counted: Count, verdict: Verdict
) -> Result:
    charged = max(counted.value, multiple_reaching(counted.base, declared.bid))
    if verdict == "won" and counted.value < declared.bid:
        verdict = "overbid"
    doublings = declared.doublings
    if verdict != "won" and not (declared.rules.lost_hand_not_doubled and declared.contract.hand):
        doublings = ("lost", *doublings)
    score = (charged if verdict == "won" else -charged) * 2 ** len(doublings)
    return Result(
        declared.contract,
        declared.bid,
        ending,
        verdict,
        taken.points,
        taken.tricks,
        counted,
        charged,
        score,
        doublings,
    )
