"""What a player gave away in a game, judged by what they could know."""

from typing import Literal

from vorhand_protocol.base import Value
from vorhand_protocol.game import Contract
from vorhand_protocol.moves import GameMove
from vorhand_protocol.reasons import Missed, TableReason

# A bid, hold or pass; hand or skat; the game named; the discards; a card.
DecisionKind = Literal["call", "skat", "game", "discards", "card"]
# "discarding" is all between the auction and the first card. The last three are card play.
Part = Literal["bidding", "discarding", "declaring", "defending", "ramsch"]


class MoveOdds(Value, frozen=True):
    """The `chance` of winning in percent, and the `worth` in list points to expect.

    A pass and a card in a Ramsch have only a worth. `contract` is the likeliest game after a bid
    or after picking up.
    """

    chance: int | None = None
    worth: int | None = None
    contract: Contract | None = None


class Mistake(Value, frozen=True):
    """`cost` is in list points. `step` indexes the auction for a call, and the cards for a card.

    For a call, `bid` is the value in question. Otherwise it is the auction's last bid.
    """

    kind: DecisionKind
    part: Part
    step: int
    bid: int
    played: GameMove
    better: GameMove
    cost: int
    played_odds: MoveOdds
    better_odds: MoveOdds
    reason: TableReason | None
    missed: Missed | None = None


class Grade(Value, frozen=True):
    """`lead` is the player's points in this game less the average of the other two.

    `luck` is the lead of the same seat when three equal computers play the deal.
    """

    position: int
    mistakes: tuple[Mistake, ...]
    lead: float
    luck: float
