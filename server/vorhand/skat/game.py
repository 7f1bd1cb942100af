"""The state of one game, from the deal to the result. Players are positions 0 to 2."""

from typing import Literal

from vorhand.skat.auction import Auction
from vorhand.skat.cards import points_of
from vorhand.skat.deal import FOREHAND, MIDDLEHAND
from vorhand.skat.result import Stake, Taken
from vorhand.skat.value import matadors_of
from vorhand_protocol.base import Value
from vorhand_protocol.game import Cards, Contract, Deal, ProposalKind, Result
from vorhand_protocol.table import PlayedTrick

Stage = Literal["auction", "declaring", "playing", "over"]


class Pending(Value, frozen=True):
    """A proposal. Who has yet to answer is secret, lest it be a signal between defenders."""

    kind: ProposalKind
    by: int
    awaiting: tuple[int, ...]


class Game(Value, frozen=True):
    deal: Deal
    hands: tuple[Cards, ...]
    stage: Stage = "auction"
    turn: int | None = MIDDLEHAND
    auction: Auction = Auction()
    picked_up: bool = False
    discards: Cards = ()
    contract: Contract | None = None

    leader: int = FOREHAND
    trick: Cards = ()
    tricks: tuple[PlayedTrick, ...] = ()
    # By position; the skat is not included.
    tricks_won: tuple[int, ...] = (0, 0, 0)
    points_won: tuple[int, ...] = (0, 0, 0)

    # Whether the declarer's cards lie open.
    shown: bool = False
    pending: Pending | None = None
    # The defender, if any, who has secretly offered to concede.
    conceding: int | None = None
    # Proposals made since the last card, which cannot be made again before the next.
    tried: tuple[tuple[ProposalKind, int], ...] = ()

    # None in a game that is over means it was passed in.
    result: Result | None = None

    @classmethod
    def dealt(cls, deal: Deal) -> "Game":
        return cls(deal, deal.hands)

    @property
    def declarer(self) -> int:
        assert self.auction.winner is not None
        return self.auction.winner

    def declarers_twelve(self) -> Cards:
        return self.deal.hands[self.declarer] + self.deal.skat

    def stake(self) -> Stake:
        assert self.contract is not None
        matadors = matadors_of(self.contract.game, self.declarers_twelve())
        return Stake(self.contract, self.auction.bid, matadors)

    def taken(self) -> Taken:
        points, tricks = self.points_won[self.declarer], self.tricks_won[self.declarer]
        return Taken(
            points + points_of(self.discards or self.deal.skat),
            tricks,
            sum(self.points_won) - points,
            len(self.tricks) - tricks,
        )

    def has_played_to_trick(self, position: int) -> bool:
        return (position - self.leader) % 3 < len(self.trick)
