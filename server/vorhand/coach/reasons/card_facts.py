"""What the player on turn knows for certain about a better and a worse card."""

from vorhand.bots.knowledge import Knowledge
from vorhand.bots.situation import Situation
from vorhand.skat.cards import POINTS, points_of
from vorhand.skat.tricks import beats
from vorhand_protocol.game import Card, FollowSuit
from vorhand_protocol.reasons import Goal, TableReason, TableReasonCode, Theme


class CardFacts(Situation):
    def __init__(self, knowledge: Knowledge, card: Card, other: Card, goal: Goal) -> None:
        super().__init__(knowledge)
        self.card, self.other, self.goal = card, other, goal
        self.declares = self.me == self.declarer
        self.partner = next((s for s in self.order if s not in (self.me, *self.opponents)), None)
        self.extra_points = POINTS[card] - POINTS[other]
        self.is_announced = bool(knowledge.view.contract and knowledge.view.contract.announced)
        self.played = [*(c for trick in knowledge.tricks for c in trick.cards), *self.trick]
        won = [trick for trick in knowledge.tricks if trick.winner not in self.opponents]
        self.own_tricks = len(won)
        self.own_points = points_of(knowledge.discards) + sum(points_of(t.cards) for t in won)

    def because(
        self,
        code: TableReasonCode,
        theme: Theme,
        suit: FollowSuit | None = None,
        count: int | None = None,
        other_count: int | None = None,
    ) -> TableReason:
        return TableReason(code, theme, self.card, self.other, suit, None, count, other_count)

    def is_trump(self, card: Card) -> bool:
        return self.suit[card] == "trumps"

    def is_top(self, card: Card) -> bool:
        """Whether no higher card of its suit is out."""
        return not self.out_above(card)

    def out_above(self, card: Card) -> int:
        return sum(
            self.power[c] > self.power[card] for c in self.of_suit(self.suit[card], self.out)
        )

    def is_dearer_to_beat(self) -> bool:
        """Whether fewer cards of the same suit are out above the better card than the worse."""
        is_same_suit = self.suit[self.card] == self.suit[self.other]
        return is_same_suit and 0 < self.out_above(self.card) < self.out_above(self.other)

    def shuts_out_suit(self) -> bool:
        """Whether the better card is its suit's top, and a later opponent may beat the worse."""
        suit = self.suit[self.other]
        threats = (card for seat in self.opponents_behind for card in self.may_hold(seat, suit))
        is_top = self.suit[self.card] == suit and self.is_top(self.card)
        return is_top and any(self.power[card] > self.power[self.other] for card in threats)

    def voids_a_suit(self) -> bool:
        """Whether the better card, unlike the worse, voids a suit that others may still lead."""
        is_last = self.length(self.card) == 1 < self.length(self.other)
        return is_last and bool(self.of_suit(self.suit[self.card], self.out))

    def prepares_to_trump(self) -> bool:
        has_trump = bool(self.of_suit("trumps", self.hand))
        return self.voids_a_suit() and has_trump and not self.is_trump(self.card)

    def opponents_may_follow(self, card: Card) -> bool:
        return any(self.may_hold(seat, self.suit[card]) for seat in self.opponents)

    def overtakes(self, card: Card) -> bool:
        return not self.trick or beats(self.game, card, self.best_card)

    def may_beat(self, seat: int, card: Card) -> bool:
        """Whether that seat, playing to this trick, might beat the card that is winning it."""
        led = self.suit[self.trick[0] if self.trick else card]
        following = self.may_hold(seat, led)
        must_follow = following and self.open_hand is not None and seat == self.declarer
        threats = following + ([] if must_follow else self.may_hold(seat, "trumps"))
        return any(beats(self.game, threat, card) for threat in threats)

    def is_ours_after(self, card: Card) -> bool:
        """Whether the trick goes to this side, wherever the hidden cards lie."""
        if not self.overtakes(card) and self.winning_seat in self.opponents:
            return False
        winning = card if self.overtakes(card) else self.best_card
        return not any(self.may_beat(seat, winning) for seat in self.opponents_behind)

    def can_trump(self, seat: int, card: Card) -> bool:
        """Whether that seat is known to lack the card's side suit, and may hold a trump."""
        lacks = not self.is_trump(card) and not self.may_hold(seat, self.suit[card])
        return lacks and bool(self.may_hold(seat, "trumps"))

    def bares_ten(self, card: Card) -> bool:
        """Whether it is the last guard of a side suit's ten, whose ace is out."""
        rest = [c for c in self.of_suit(self.suit[card], self.hand) if c != card]
        is_guard = not self.is_trump(card) and len(rest) == 1 and rest[0][1] == "T"
        return is_guard and f"{card[0]}A" in self.out
