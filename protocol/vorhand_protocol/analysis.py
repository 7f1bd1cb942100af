"""What the solver finds in a finished game, and what the expert advises."""

from typing import Literal

from vorhand_protocol.base import Value
from vorhand_protocol.game import Card, Contract
from vorhand_protocol.moves import GameMove
from vorhand_protocol.reasons import Missed, TableReason

ReasonCode = Literal[
    # Each comment names the fields of `Why` that come with the codes below it. These have none: it
    # is the only legal card, a rule of thumb chose the move, the cards are too weak to try any
    # skat with, the highest bid has been made, or the declarer is sure of the rest.
    "only_card",
    "rule_of_thumb",
    "no_game",
    "no_higher_bid",
    "rest_is_certain",
    # No fields either: under a house rule, the move did best in sampled deals.
    "played_out",
    # `chance` and `other_chance`: this card's chance is the best, and the other is the runner-up's.
    "best_chance",
    # `chance` and `points`: the cards' chances are alike, and this one brings its side most.
    "most_points",
    # `chance`: no other card is clearly better, in chance or in points.
    "as_good_as_any",
    # `contract`, `chance` and `worth`: the best prospect at this bid is, or is not, worth it.
    "worth_bidding",
    "not_worth_bidding",
    # `contract`, `chance`, `worth`, and `other_worth` for the choice not taken.
    "hand_is_better",
    "skat_is_better",
    # `contract`, `chance` and `worth`.
    "best_game",
    # `contract`: with open cards, the announcement holds in every sampled deal.
    "safe_to_announce",
]


class Outlook(Value, frozen=True):
    """The end of the game if everyone plays on perfectly with all cards open.

    `points` are the declarer's with the skat, and null in a null. `wins` takes announcements and
    the bid into account, but not a Spitze.
    """

    points: int | None
    wins: bool


class CardValue(Value, frozen=True):
    card: Card
    outlook: Outlook


class Step(Value, frozen=True):
    """One card of the game: the `position` that played it, and the `outlook` after it.

    `choices` are all the cards that were legal, the best for that player first.
    """

    position: int
    card: Card
    outlook: Outlook
    choices: tuple[CardValue, ...]


class Analysis(Value, frozen=True):
    """`turning_step` indexes the last of the `steps` that changed the winner, if any did."""

    opening: Outlook
    steps: tuple[Step, ...]
    turning_step: int | None


class Why(Value, frozen=True):
    """Chances are of winning, in percent, and `points` are card points, for the mover's side.

    `worth` is the lead in Seeger-Fabian points that the game brings on average.
    """

    code: ReasonCode
    contract: Contract | None = None
    chance: int | None = None
    other_chance: int | None = None
    points: int | None = None
    worth: int | None = None
    other_worth: int | None = None


class Hint(Value, frozen=True):
    move: GameMove
    why: Why
    # Why the move is better than some that are clearly worse, if that can be said.
    reason: TableReason | None = None


class SecondOpinion(Value, frozen=True):
    """What the expert would have played at a step, knowing only what that player knew.

    The chances are the expert's estimates for the player's side, in percent. The `verdict` is
    "mistake" if the card was clearly worse from that seat, and then there may be a `reason` and
    what it `missed`. Else it is "fine" if the card cost nothing with open cards, and "hindsight"
    if it did.
    """

    card: Card
    chance: int
    played_chance: int
    verdict: Literal["fine", "hindsight", "mistake"]
    reason: TableReason | None = None
    missed: Missed | None = None
