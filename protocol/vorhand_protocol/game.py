"""The vocabulary of one game: cards, contracts and results. It holds no rules."""

from typing import Literal

from vorhand_protocol.base import Value

# fmt: off
Card = Literal[
    "CA", "CT", "CK", "CQ", "CJ", "C9", "C8", "C7",
    "SA", "ST", "SK", "SQ", "SJ", "S9", "S8", "S7",
    "HA", "HT", "HK", "HQ", "HJ", "H9", "H8", "H7",
    "DA", "DT", "DK", "DQ", "DJ", "D9", "D8", "D7",
]
# fmt: on
Cards = tuple[Card, ...]
GameType = Literal["diamonds", "hearts", "spades", "clubs", "grand", "null"]
# How cards rank. A Ramsch ranks as "grand", or as "ten_low" with the ten below the queen.
Order = GameType | Literal["ten_low"]
FollowSuit = Literal["diamonds", "hearts", "spades", "clubs", "trumps"]
Level = Literal[
    "game",
    "hand",
    "schneider",
    "schneider_announced",
    "schwarz",
    "schwarz_announced",
    "ouvert",
    "spitze",
]
# Each doubles the score. "supra" and "hirsch" answer a Re, and "lost" is the usual doubled loss.
Doubling = Literal["lost", "kontra", "re", "supra", "hirsch", "bock", "push", "knock", "jungfrau"]
Ending = Literal["played", "declarer_conceded", "defenders_conceded", "claimed", "foul"]
Verdict = Literal[
    "won",
    "too_few_points",
    "announcement_missed",
    "overbid",
    "took_a_trick",
    "gave_up",
    "spitze_missed",
    "foul",
]
ProposalKind = Literal["declarer_concedes", "defenders_concede", "claim", "take_back"]


class Contract(Value, frozen=True):
    """What the declarer plays. A suit game or grand ouvert is hand with schwarz announced."""

    game: GameType
    hand: bool = False
    announced: Literal["schneider", "schwarz"] | None = None
    ouvert: bool = False
    # House rules: the last trick with the lowest trump; a null ouvert hand against sorted hands.
    spitze: bool = False
    revolution: bool = False


class Count(Value, frozen=True):
    """A game's value as it is spoken: with 2, game 3, hand 4, times clubs 12 is 48.

    `matadors` is negative for "without". Each of `levels` adds one to the multiplier.
    A null has no matadors and no levels, and its value is its base.
    """

    matadors: int
    levels: tuple[Level, ...]
    base: int
    value: int


class Result(Value, frozen=True):
    """How a game came out, and why.

    `points` (skat included) and `tricks` are the declarer's. `charged` is `count.value`, or after
    an overbid the multiple of the base that reaches the bid. `score` is the signed game points:
    `charged`, negative if lost, times two for each of `doublings`.
    """

    contract: Contract
    bid: int
    ending: Ending
    verdict: Verdict
    points: int
    tricks: int
    count: Count
    charged: int
    score: int
    doublings: tuple[Doubling, ...] = ()


class RamschResult(Value, frozen=True):
    """How a Ramsch came out, by position. `points` are those in tricks, without the `skat`'s.

    `skat_to` is who got the skat with the last trick, under that rule. Each loser, or the one who
    took all tricks, is scored `charged` times two for each of `doublings`.
    """

    points: tuple[int, ...]
    skat: int
    skat_to: int | None
    durchmarsch: bool
    charged: int
    doublings: tuple[Doubling, ...]
    scores: tuple[int, ...]


class Call(Value, frozen=True):
    """A player's last word in the auction. `value` is the most they bid or held, or 0."""

    kind: Literal["bid", "hold", "pass"]
    value: int


class Deal(Value, frozen=True):
    """The cards as dealt: the hands of forehand, middlehand and rearhand, and the skat."""

    hands: tuple[Cards, ...]
    skat: Cards
