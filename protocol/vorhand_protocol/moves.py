"""What a client can do at a table. Each is sent inside an `act` message."""

from typing import Annotated

from msgspec import Meta

from vorhand_protocol.base import Strict
from vorhand_protocol.game import Card, Contract
from vorhand_protocol.table import DEFAULT_LEVEL, ComputerLevel, Name, Options, Seat, Secret

Entropy = Annotated[str, Meta(pattern=r"^[0-9a-f]{0,64}$(?!\n)")]


class Bid(Strict, frozen=True):
    value: int


class Hold(Strict, frozen=True):
    pass


class Pass(Strict, frozen=True):
    pass


class PickUp(Strict, frozen=True):
    pass


class Declare(Strict, frozen=True):
    """Names the game, with two discards after picking up and none in a hand game."""

    contract: Contract
    discards: tuple[Card, ...] = ()


class Play(Strict, frozen=True):
    card: Card


class Push(Strict, frozen=True):
    """Passes the skat on in a Schieberamsch: unseen, or after picking it up, two `cards`."""

    cards: tuple[Card, ...] = ()


class Exchange(Strict, frozen=True):
    """In a Revolution, a defender keeps ten of the side's cards. The partner gets the rest."""

    keep: tuple[Card, ...]


class Double(Strict, frozen=True):
    """Says yes to a `double_prompt`."""


class Kontra(Strict, frozen=True):
    """A defender doubles unasked."""


class Concede(Strict, frozen=True):
    """Gives up. A defender's offer stays secret until the partner makes it too."""


class Withdraw(Strict, frozen=True):
    """Withdraws a defender's secret offer to concede."""


class Claim(Strict, frozen=True):
    """The declarer shows the cards and claims the rest."""


class TakeBack(Strict, frozen=True):
    """Asks to take back one's last card, and with it the cards played since."""


class Agree(Strict, frozen=True):
    """Accepts the view's `proposal`."""


class Decline(Strict, frozen=True):
    """Rejects the view's `proposal`. A card played by the side that is asked ends it too."""


class Sit(Strict, frozen=True):
    """Takes the first empty seat."""

    name: Name


class Reclaim(Strict, frozen=True):
    """The host takes a private table back, and sits down as soon as no game is under way."""

    name: Name


class Ready(Strict, frozen=True):
    """Asks for the next deal, and adds up to 64 hex digits of randomness to its shuffle."""

    entropy: Entropy = ""


class Leave(Strict, frozen=True):
    """Gives up one's seat between rounds. The totals stay on the list."""


class StepAway(Strict, frozen=True):
    """Lets a stand-in play one's seat."""


class ComeBack(Strict, frozen=True):
    """Takes one's seat back from the stand-in. Entering does so too, but not after `step_away`."""


class AskStandIn(Strict, frozen=True):
    """Has a stand-in play for a seat that keeps the table waiting."""

    seat: Seat


class IssueSeatLink(Strict, frozen=True):
    """Lets `key` take over a seat once. Players name their own; the host any, between games."""

    seat: Seat
    key: Secret


class UseSeatLink(Strict, frozen=True):
    key: Secret


class AskToLook(Strict, frozen=True):
    """A spectator asks to look over a player's shoulder."""

    seat: Seat
    name: Name


class AllowLook(Strict, frozen=True):
    """Shows one's hand to the spectator who asked."""


class EndLook(Strict, frozen=True):
    """The player sends the onlooker away, or the onlooker goes."""


class AddComputer(Strict, frozen=True):
    """Host: gives the first empty seat to a computer player."""

    level: ComputerLevel = DEFAULT_LEVEL


class Remove(Strict, frozen=True):
    """Host: empties a seat between rounds. `shut_out` also voids the invitation."""

    seat: Seat
    shut_out: bool = False


class SwapSeats(Strict, frozen=True):
    """Host: has two seats change places between rounds."""

    seat: Seat
    other: Seat


class SetOptions(Strict, frozen=True):
    """Host: changes the options between games; the number of seats only between rounds."""

    options: Options


class CallLastRound(Strict, frozen=True):
    """Ends an open-ended series with the round in play, or between rounds with the next one."""


class Finish(Strict, frozen=True):
    """Host: ends the series between games."""


class Rematch(Strict, frozen=True):
    """Starts a new series at a finished table, with a fresh list and the balances carried."""


class SettleUp(Strict, frozen=True):
    """Marks what is owed as paid, or with `paid` false takes the latest mark back.

    At a table only the host may. During a series it clears only the balances from earlier series.
    """

    paid: bool = True


class SettlePlayer(Strict, frozen=True):
    """Marks the payments that one player makes or gets as paid. `settle_up` can take that back."""

    player: Annotated[int, Meta(ge=0)]


TurnMove = Bid | Hold | Pass | PickUp | Declare | Play | Push | Exchange | Double
SideMove = Kontra | Concede | Withdraw | Claim | TakeBack | Agree | Decline
GameMove = TurnMove | SideMove
TableMove = (
    Sit
    | Reclaim
    | Ready
    | Leave
    | StepAway
    | ComeBack
    | AskStandIn
    | IssueSeatLink
    | UseSeatLink
    | AskToLook
    | AllowLook
    | EndLook
    | AddComputer
    | Remove
    | SwapSeats
    | SetOptions
    | CallLastRound
    | Finish
    | Rematch
    | SettleUp
    | SettlePlayer
)
Move = GameMove | TableMove
