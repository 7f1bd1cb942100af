"""What one viewer sees of a table. Seats are numbered clockwise from 0."""

from typing import Literal

from vorhand_protocol.base import Tagged, Value
from vorhand_protocol.game import Call, Card, Cards, Contract, Count, Doubling, Order, ProposalKind
from vorhand_protocol.house_rules import Stretch
from vorhand_protocol.room import TournamentTable
from vorhand_protocol.table import ComputerLevel, Options, Review, Settlement, Standing

Phase = Literal["waiting", "auction", "declaring", "preparing", "playing", "result", "finished"]
# What a house rule asks of the player on turn.
Question = Literal["grand_hand", "push", "knock", "exchange", "kontra", "re", "supra", "hirsch"]
Offer = Literal[
    "kontra",
    "concede",
    "withdraw",
    "claim",
    "take_back",
    "agree",
    "decline",
    "sit",
    "reclaim",
    "ready",
    "leave",
    "step_away",
    "come_back",
    "ask_stand_in",
    "issue_seat_link",
    "use_seat_link",
    "ask_to_look",
    "allow_look",
    "end_look",
    "add_computer",
    "remove",
    "swap_seats",
    "set_options",
    "call_last_round",
    "finish",
    "rematch",
    "settle_up",
    "settle_player",
]


class Worth(Value, frozen=True):
    """A contract's value by the cards this seat knows, before any unannounced schneider."""

    contract: Contract
    count: Count
    # The card that a Spitze needs, and that must not be discarded with it.
    keeps: Card | None = None


class NumberedPrompt(Tagged, frozen=True):
    """An `act` that answers the prompt names its `id`, so that a late move is refused as stale."""

    id: int


class BidPrompt(NumberedPrompt, frozen=True):
    """Answer `bid` with one of `values`, or `pass`."""

    values: tuple[int, ...]


class HoldPrompt(NumberedPrompt, frozen=True):
    """Answer `hold` or `pass`. `jumps` tells that a value was skipped since one's own last word."""

    value: int
    jumps: bool = False


class SkatPrompt(NumberedPrompt, frozen=True):
    """Answer `pick_up`, or `declare` one of `contracts` without discards."""

    contracts: tuple[Worth, ...]


class DeclarePrompt(NumberedPrompt, frozen=True):
    """Answer `declare` with one of `contracts` and any two cards of the hand as discards."""

    contracts: tuple[Worth, ...]


class CardPrompt(NumberedPrompt, frozen=True):
    """Answer `play` with one of `cards`."""

    cards: Cards


class GrandHandPrompt(NumberedPrompt, frozen=True):
    """Before a Ramsch: answer `declare` with one of `contracts`, or `pass`."""

    contracts: tuple[Worth, ...]


class PushPrompt(NumberedPrompt, frozen=True):
    """Answer `pick_up`, or `push` without cards."""


class LayAwayPrompt(NumberedPrompt, frozen=True):
    """Answer `push` with two of `cards`."""

    cards: Cards


class ExchangePrompt(NumberedPrompt, frozen=True):
    """Answer `exchange`, keeping any ten cards of the hand and the `partners`."""

    partners: Cards


class DoublePrompt(NumberedPrompt, frozen=True):
    """Answer `double` or `pass`. The view's `question` says what the doubling is called."""


Prompt = (
    BidPrompt
    | HoldPrompt
    | SkatPrompt
    | DeclarePrompt
    | CardPrompt
    | GrandHandPrompt
    | PushPrompt
    | LayAwayPrompt
    | ExchangePrompt
    | DoublePrompt
)


class Doubled(Value, frozen=True):
    """One doubling of the game in play, and the seat that caused it."""

    reason: Doubling
    seat: int | None


class Player(Value, frozen=True):
    """Someone who sits or sat at the table. Computers and erased players have an empty name."""

    name: str
    computer: bool
    # Of a computer, except in the lobby.
    level: ComputerLevel | None = None
    # The server's operator, while seated and connected.
    operator: bool = False
    # The drawn face that a person has chosen.
    face: int | None = None
    # Someone's program that has said so in `hello`, while seated and connected.
    program: bool = False


class Onlooker(Value, frozen=True):
    """A spectator who asks to see a seat's hand, or with `allowed` sees it."""

    name: str
    allowed: bool


class SeatView(Value, frozen=True):
    """`link_by` is the player who issued an unused link to this seat.

    `reissued` tells that the seat changed hands through a link that someone else issued.
    With `must_agree`, nothing is dealt for money until this player is ready in person.
    """

    player: int
    ready: bool
    stand_in: bool
    onlooker: Onlooker | None
    link_by: int | None
    reissued: bool
    must_agree: bool = False


class Trick(Value, frozen=True):
    """A completed trick. The cards go clockwise from the leader through the seats that play."""

    leader: int
    cards: Cards
    winner: int


class Proposal(Value, frozen=True):
    """A way to shorten or rewind the game that awaits agreement. Play may go on meanwhile."""

    kind: ProposalKind
    seat: int


class Points(Value, frozen=True):
    """Card points in the tricks taken so far. The skat is never included."""

    declarer: int
    defenders: int


class View(Value, frozen=True):
    """Everything one viewer may know. The protocol page explains each field."""

    phase: Phase
    options: Options
    players: tuple[Player, ...]
    # By seat; null is an empty seat.
    seats: tuple[SeatView | None, ...]
    host: int | None
    # The series' first deal and the latest deal, as `Row.number`; 0 before the first deal.
    first_deal: int
    deal: int
    # The round in play, from 1; between rounds, the next one.
    round: int
    last_round: int | None
    between_rounds: bool
    # Of the game in play; between games, of the next one.
    dealer: int
    commitment: str
    # Best first.
    standings: tuple[Standing, ...]
    # The latest game, between games.
    review: Review | None
    # The Bock and Ramsch games to come, beginning with the game in play or the next.
    upcoming: tuple[Stretch, ...]
    # Between games, at a table with a stake or unpaid balances.
    settlement: Settlement | None
    offers_id: int

    # By seat.
    online: tuple[bool, ...]
    spectators: int
    paused: bool

    # The seats of forehand, middlehand and rearhand; empty between games.
    playing: tuple[int, ...]
    turn: int | None
    # When the table began to wait for the current turn or for `ready`, in server milliseconds.
    since: int
    bid: int
    # By seat.
    calls: tuple[Call | None, ...]
    saying: int | None
    hearing: int | None
    declarer: int | None
    picked_up: bool
    contract: Contract | None
    leader: int | None
    trick: Cards
    # By seat.
    tricks_won: tuple[int, ...]
    points: Points | None
    # The declarer's cards, in an ouvert game or after a claim.
    open_hand: Cards | None
    proposal: Proposal | None
    ramsch: bool
    # How cards rank, once that is settled.
    order: Order | None
    question: Question | None
    doublings: tuple[Doubled, ...]
    # For each player who has passed the skat on, from forehand: whether they left it unseen.
    pushes: tuple[bool, ...]

    # The viewer's own seat; and the seat whose hand a spectator sees, or has asked to see.
    seat: int | None
    looking: int | None
    hand: Cards
    # The two cards picked up, until they or others are laid away. They are also in `hand`.
    skat: Cards
    # During the auction: what the hand is worth in each game.
    worth: tuple[Worth, ...]
    # Gone for a player once they have played to the next trick.
    last_trick: Trick | None
    prompt: Prompt | None
    # The other moves open to the viewer. They answer `offers_id`.
    offers: tuple[Offer, ...]

    # Null at a friendly table.
    tournament: TournamentTable | None = None
    # One person sits here, among computers, and may ask for hints.
    practice: bool = False
    # The cards are those of an earlier game, so `commitment` and `proof` prove nothing.
    given_deal: bool = False
    # The number of the current series. The earlier ones can be read with `get_rows`.
    series: int = 1
    # Closed by the operator: the table is finished and cannot be reopened.
    closed: bool = False
    # How often the invitation has been voided. Players get the new one by `get_keys`.
    invitations: int = 0
    # The host's player number, even while a deputy acts for them. Null if someone else has it now.
    own_host: int | None = 0
