"""The vocabulary of a table: its options, its list and its finished games."""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta

from vorhand_protocol.base import Value
from vorhand_protocol.game import Call, Cards, Deal, RamschResult, Result
from vorhand_protocol.house_rules import ISKO, HouseRules, Scoring

MAX_NAME = 200
MAX_CHAT = 500
FACES = 12
# What pages and exported lists call a table's computers, in the order of `players`.
COMPUTER_NAMES = ("Alwin", "Berta", "Conrad", "Dorle", "Emil", "Frieda")

Seat = Annotated[int, Meta(ge=0, le=4)]
Face = Annotated[int, Meta(ge=0, lt=FACES)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME, pattern=r"\S")]
ComputerLevel = Literal["beginner", "club", "expert"]
DEFAULT_LEVEL: ComputerLevel = "club"
RowKind = Literal["game", "ramsch", "passed"]
Stake = Annotated[float, Meta(gt=0, le=10_000)]
SeriesNumber = Annotated[int, Meta(ge=1, le=2**31)]
Secret = Annotated[str, Meta(min_length=22, max_length=128)]
TableId = Annotated[str, Meta(pattern=r"^[0-9a-f]{20}$(?!\n)")]


class Options(Value, frozen=True):
    """`rounds` is null to play on until someone calls the last round.

    With a `clock`, a stand-in takes over from whoever keeps the table waiting that many seconds.
    Only a tournament's table may have one below 5.
    A `public` table is in the lobby and needs no key. `show_points` shows running card points.
    A Bierlachs ends at `target` minus points, by default 301, 401 or 501 by the seats. `stake` is
    in cents a point.
    """

    seats: Literal[3, 4, 5] = 3
    rounds: Annotated[int, Meta(ge=1, le=1000)] | None = None
    clock: Annotated[int, Meta(ge=1, le=3600)] | None = None
    public: bool = False
    show_points: bool = False
    rules: HouseRules = ISKO
    scoring: Scoring = "seeger-fabian"
    target: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    stake: Stake | None = None


# Totals are whole numbers, except in duplicate.
Points = TypeVar("Points", int, float)


# With kw_only, these fields follow those of a subclass.
class Totals(Value, Generic[Points], frozen=True, kw_only=True):
    """What a rank goes by: the total, then more games won, then fewer lost."""

    total: Points = 0
    won: int = 0
    lost: int = 0


class Standing(Totals[int], frozen=True):
    """A player's line under the list. `total` counts each game by its own way of scoring.

    The others' lost games brought `bonus` by Seeger-Fabian and `bonus_2001` by its variant, and
    `minus_points` is the Bierlachs total. `games` are the deals for which the player was seated.
    Players who are level share a `rank`.
    """

    player: int
    game_points: int = 0
    bonus: int = 0
    rank: int = 1
    bonus_2001: int = 0
    minus_points: int = 0
    games: int = 0


class Balance(Value, frozen=True):
    player: int
    cents: int


class Payment(Value, frozen=True):
    payer: int
    payee: int
    cents: int


class Settlement(Value, frozen=True):
    """The `balances` of this series, those `carried` from earlier ones, how much of both is
    marked as `paid`, and the `payments` that clear the rest."""

    balances: tuple[Balance, ...]
    carried: tuple[Balance, ...]
    payments: tuple[Payment, ...]
    paid: tuple[Balance, ...] = ()


class Series(Value, frozen=True):
    """One of a table's lists as a whole. Series count from 1, and deals as in `Row.number`."""

    number: int
    first_deal: int
    last_deal: int
    options: Options
    standings: tuple[Standing, ...]
    settlement: Settlement | None


class Row(Value, frozen=True):
    """One deal on the list. People are player numbers, which index the view's `players`.

    `number` counts the table's deals from 1, through all its series. `seated` is in seat order and
    `playing` is forehand, middlehand, rearhand. A passed-in deal or a Ramsch has no declarer and no
    result. `scores` are the game points of those playing, and `standings` those after this deal.
    `scoring` and `stake` are those that were agreed when it was dealt, and `bocks` the Bock rounds
    that it was part of, even if it was passed in. With `dealt_again`, its dealer deals once more.
    """

    number: int
    round: int
    seated: tuple[int, ...]
    dealer: int
    playing: tuple[int, ...]
    declarer: int | None
    result: Result | None
    stand_ins: tuple[int, ...]
    standings: tuple[Standing, ...]
    kind: RowKind = "game"
    scores: tuple[int, ...] = (0, 0, 0)
    ramsch: RamschResult | None = None
    scoring: Scoring = "seeger-fabian"
    stake: float | None = None
    bocks: int = 0
    dealt_again: bool = False


class Proof(Value, frozen=True):
    """What a deal was shuffled from, in hex: the server's seed, and each seat's entropy."""

    seed: str
    entropy: tuple[str, ...]


class PlayedTrick(Value, frozen=True):
    """A trick of a finished game. Positions are 0 forehand, 1 middlehand, 2 rearhand.

    A trick that was cut short has no winner.
    """

    leader: int
    cards: Cards
    winner: int | None


class Review(Value, frozen=True):
    """A finished game with every card open. `calls` and `deal.hands` go by position.

    While other tables have yet to play a duplicate deal, `proof` is empty, and there are no cards
    but the tenth trick.
    """

    row: Row
    deal: Deal
    calls: tuple[Call | None, ...]
    discards: Cards
    tricks: tuple[PlayedTrick, ...]
    proof: Proof
    # The hands at the first lead, after all picking up, pushing and exchanging.
    hands: tuple[Cards, ...] = ()
    # What each laid away in a Schieberamsch; null for a skat pushed unseen.
    pushes: tuple[Cards | None, ...] = ()
    rules: HouseRules = ISKO
