"""The state of one game, from the deal to the result. Players are positions 0 to 2."""

from typing import Literal

from msgspec.structs import replace

from vorhand.skat.auction import Auction
from vorhand.skat.cards import TRUMPS_IN, points_of
from vorhand.skat.deal import FOREHAND, HAND_SIZE, MIDDLEHAND
from vorhand.skat.result import Declaration, Taken
from vorhand.skat.value import matadors_of
from vorhand_protocol.base import Value
from vorhand_protocol.game import (
    Cards,
    Contract,
    Deal,
    Doubling,
    Order,
    ProposalKind,
    RamschResult,
    Result,
)
from vorhand_protocol.house_rules import ISKO, HouseRules
from vorhand_protocol.table import PlayedTrick
from vorhand_protocol.view import Question

Stage = Literal["auction", "declaring", "preparing", "playing", "over"]


class Pending(Value, frozen=True):
    """A proposal awaiting answers. `awaiting` is secret, or defenders could signal with it."""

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
    order: Order | None = None
    # The hands at the first lead.
    opening_hands: tuple[Cards, ...] = ()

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
    # Proposals made since the last card. None may be repeated until another card is played.
    tried: tuple[tuple[ProposalKind, int], ...] = ()

    allows_take_back: bool = True

    rules: HouseRules = ISKO
    # The questions that house rules ask before play goes on, each with the position that must
    # answer. The first is on turn.
    agenda: tuple[tuple[Question, int], ...] = ()
    # Each doubling with the position that caused it, or None for a Bock.
    doublings: tuple[tuple[Doubling, int | None], ...] = ()
    may_kontra: tuple[int, ...] = ()
    # The declarer has conceded, and only the defenders' last chance to double remains.
    given_up: bool = False
    is_ramsch: bool = False
    # Whether a Ramsch, if this game becomes one, is a Schieberamsch.
    with_pushing: bool = False
    pushes: tuple[Cards | None, ...] = ()

    # If the game is over and both are None, it was passed in.
    result: Result | None = None
    ramsch_result: RamschResult | None = None

    @classmethod
    def dealt(cls, deal: Deal, rules: HouseRules = ISKO) -> "Game":
        return cls(deal, deal.hands, rules=rules)

    @property
    def skat(self) -> Cards:
        """The discards, or the skat as dealt if nothing has been discarded."""
        return self.discards or self.deal.skat

    def with_hand(self, position: int, hand: Cards) -> tuple[Cards, ...]:
        return (*self.hands[:position], hand, *self.hands[position + 1 :])

    def doubled(self, reason: Doubling, position: int | None) -> "Game":
        return replace(self, doublings=(*self.doublings, (reason, position)))

    def asking(self, agenda: tuple[tuple[Question, int], ...]) -> "Game":
        """The game waiting for these questions or, if there are none, for the next card."""
        if agenda:
            return replace(self, agenda=agenda, turn=agenda[0][1])
        opening = self.opening_hands or self.hands
        turn = (self.leader + len(self.trick)) % 3
        return replace(self, agenda=(), stage="playing", turn=turn, opening_hands=opening)

    def ended(self, result: Result | None = None, ramsch: RamschResult | None = None) -> "Game":
        return replace(
            self,
            stage="over",
            turn=None,
            pending=None,
            conceding=None,
            agenda=(),
            result=result,
            ramsch_result=ramsch,
        )

    @property
    def declarer(self) -> int:
        assert self.auction.winner is not None
        return self.auction.winner

    def declarers_twelve(self) -> Cards:
        return self.deal.hands[self.declarer] + self.deal.skat

    def declaration(self) -> Declaration:
        assert self.contract is not None
        matadors = matadors_of(self.contract.game, self.declarers_twelve())
        doublings = tuple([reason for reason, _ in self.doublings])
        return Declaration(self.contract, self.auction.bid, matadors, self.rules, doublings)

    def taken(self) -> Taken:
        points, tricks = self.points_won[self.declarer], self.tricks_won[self.declarer]
        return Taken(
            points + points_of(self.skat),
            tricks,
            sum(self.points_won) - points,
            len(self.tricks) - tricks,
            self._is_spitze_gone(),
        )

    def _is_spitze_gone(self) -> bool:
        """Whether the lowest trump can no longer win the last trick for the declarer."""
        if self.contract is None or not self.contract.spitze:
            return False
        lowest = TRUMPS_IN[self.contract.game][-1]
        if len(self.tricks) == HAND_SIZE:
            return self.tricks[-1].winner != self.declarer
        is_last_trick = len(self.tricks) == HAND_SIZE - 1
        return lowest not in self.hands[self.declarer] + (self.trick if is_last_trick else ())

    def has_played_to_trick(self, position: int) -> bool:
        return (position - self.leader) % 3 < len(self.trick)
