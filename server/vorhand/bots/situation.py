"""What a player who counts cards can work out in the middle of a game."""

from collections.abc import Iterable

from vorhand.bots.knowledge import Knowledge
from vorhand.skat.cards import ORDER_IN, POINTS, POWER_IN, SUIT_IN
from vorhand.skat.tricks import beats, winning_index
from vorhand_protocol.game import Card, Cards, FollowSuit

TRICKS_RECALLED = 2


class Situation:
    def __init__(self, knowledge: Knowledge, *, forgetful: bool = False) -> None:
        """A `forgetful` player recalls only the trumps and `memorable` ranks of older tricks."""
        view = knowledge.view
        assert view.contract is not None and view.declarer is not None
        assert view.seat is not None and view.leader is not None
        self.game, self.spitze = view.contract.game, view.contract.spitze
        self.suit = SUIT_IN[self.game]
        self.power = POWER_IN[self.game]
        self.me, self.declarer, self.hand = view.seat, view.declarer, view.hand
        self.trick, self.open_hand = view.trick, view.open_hand
        self.playing = view.playing
        # The seats in the order in which they play to this trick.
        self.order = self._from(view.leader)
        self.opponents = [
            seat for seat in self.order if (seat == self.declarer) != (self.me == self.declarer)
        ]

        gone = {*view.hand, *knowledge.discards}
        self.voids: dict[int, set[FollowSuit]] = {seat: set() for seat in view.playing}
        earlier = [(trick.leader, trick.cards) for trick in knowledge.tricks]
        if forgetful:
            memorable = "789" if self.game == "null" else "AT"
            older, earlier = earlier[:-TRICKS_RECALLED], earlier[-TRICKS_RECALLED:]
            played = (card for _, cards in older for card in cards)
            gone.update(c for c in played if c[1] in memorable or self.suit[c] == "trumps")
        for leader, cards in (*earlier, (view.leader, view.trick)):
            gone.update(cards)
            for seat, card in zip(self._from(leader), cards, strict=False):
                if self.suit[card] != self.suit[cards[0]]:
                    self.voids[seat].add(self.suit[cards[0]])
        # Highest first: the others' cards, and the skat unless this player laid it away.
        self.out = [card for card in ORDER_IN[self.game] if card not in gone]

    def _from(self, leader: int) -> tuple[int, ...]:
        first = self.playing.index(leader)
        return self.playing[first:] + self.playing[:first]

    @property
    def best_card(self) -> Card:
        return self.trick[winning_index(self.game, self.trick)]

    @property
    def winning_seat(self) -> int:
        return self.order[winning_index(self.game, self.trick)]

    @property
    def opponents_behind(self) -> list[int]:
        return [seat for seat in self.order[len(self.trick) + 1 :] if seat in self.opponents]

    def of_suit(self, suit: FollowSuit, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if self.suit[card] == suit]

    def may_hold(self, seat: int, suit: FollowSuit) -> list[Card]:
        """The cards of the suit that another seat could have, highest first."""
        if suit in self.voids[seat]:
            return []
        cards = self.of_suit(suit, self.out)
        if self.open_hand is None:
            return cards
        return [card for card in cards if (card in self.open_hand) == (seat == self.declarer)]

    def trumps_against(self) -> int:
        return len({card for seat in self.opponents for card in self.may_hold(seat, "trumps")})

    def out_below(self, card: Card) -> int:
        """How many lower cards of its suit are out."""
        return self._below(card, self.out)

    def exposure(self, card: Card) -> int:
        """In a null: positive if more lower cards are out than this player has to duck with."""
        return self.out_below(card) - self._below(card, self.hand)

    def _below(self, card: Card, cards: Iterable[Card]) -> int:
        return sum(self.power[c] < self.power[card] for c in self.of_suit(self.suit[card], cards))

    def is_master(self, card: Card) -> bool:
        """Whether no opponent can have a higher card of its suit."""
        return not any(
            self.power[other] > self.power[card]
            for seat in self.opponents
            for other in self.may_hold(seat, self.suit[card])[:1]
        )

    def likely_stands(self, card: Card) -> bool:
        """Whether the card, if it is winning the trick, will probably beat those yet to play."""
        led = self.suit[self.trick[0] if self.trick else card]
        for seat in self.opponents_behind:
            threats = self.may_hold(seat, led)
            if len(threats) < 2:
                threats = threats + self.may_hold(seat, "trumps")
            if any(beats(self.game, threat, card) for threat in threats):
                return False
        return True

    def best_sure_lead(self, cards: Iterable[Card]) -> Card | None:
        sure = filter(self.likely_stands, cards)
        return max(sure, key=lambda card: (POINTS[card], -self.length(card)), default=None)

    def winners(self, cards: Cards) -> list[Card]:
        best = self.best_card
        return [card for card in cards if beats(self.game, card, best)]

    def length(self, card: Card) -> int:
        return len(self.of_suit(self.suit[card], self.hand))

    def cheapest(self, cards: Iterable[Card]) -> Card:
        """The card that is missed least: few points, no trump, no guard of a ten, a short suit."""

        def cost(card: Card) -> tuple[float, int]:
            suit = self.of_suit(self.suit[card], self.hand)
            if self.suit[card] == "trumps":
                return 6 + POINTS[card] + 3 * (card[1] == "J"), self.power[card]
            bares_ten = len(suit) == 2 and any(c[1] == "T" and not self.is_master(c) for c in suit)
            return POINTS[card] + 4.5 * bares_ten + len(suit) / 10, self.power[card]

        return min(cards, key=cost)

    def most_points(self, cards: Iterable[Card]) -> Card:
        """The card that adds most to a trick that is ours, sparing those that could win another."""

        def gain(card: Card) -> tuple[float, int]:
            trump = self.suit[card] == "trumps"
            spared = 5 * trump + 5 * (card[1] == "J") + 6 * self.is_master(card)
            return POINTS[card] - spared, -self.power[card]

        return max(cards, key=gain)
