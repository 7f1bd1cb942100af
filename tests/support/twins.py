"""The two-deal test's oracle: another deal that a viewer could not tell from the real one.

It knows the rules of what is public on its own, and uses nothing of the view code.
"""

from dataclasses import dataclass, field

from msgspec.structs import replace

from vorhand_protocol import moves
from vorhand_protocol.game import Deal

TRUMP_LETTERS = {"clubs": "C", "spades": "S", "hearts": "H", "diamonds": "D"}


def suit_of(card, game):
    is_trump = game != "null" and (card[1] == "J" or card[0] == TRUMP_LETTERS.get(game))
    return "trump" if is_trump else card[0]


def renamed(move, rename):
    fields = {"discards", "cards", "keep"} & set(move.__struct_fields__)
    return replace(move, **{name: tuple(map(rename.get, getattr(move, name))) for name in fields})


@dataclass
class Story:
    """A game so far, with the facts that bind any other telling of it."""

    deal: Deal
    steps: list = field(default_factory=list)
    declarer: int | None = None
    picked_up: bool = False
    declared: moves.Declare | None = None
    # What everyone knows, and what each position knows besides.
    public: set = field(default_factory=set)
    seen: tuple = field(default_factory=lambda: (set(), set(), set()))
    # Each time someone did not follow: their hand, and the suit led.
    voids: list = field(default_factory=list)
    # Cards laid away where jacks may not be.
    no_jacks: set = field(default_factory=set)

    @property
    def game_type(self):
        return self.declared.contract.game if self.declared else "grand"

    def note(self, person, move, game, position):
        """Call before the move is made."""
        self.steps.append((person, move))
        hand = set(game.hands[position])
        match move:
            case moves.PickUp():
                self.seen[position].update(game.discards or self.deal.skat)
                if not game.is_ramsch:
                    self.declarer, self.picked_up = position, True
            case moves.Declare(contract=contract):
                self.declarer, self.declared = position, move
                if contract.ouvert:
                    self.public |= hand - set(move.discards)
                if contract.spitze:
                    self.public.add(
                        TRUMP_LETTERS[contract.game] + "7" if contract.game != "grand" else "DJ"
                    )
                for defender in {0, 1, 2} - {position} if contract.revolution else ():
                    self.seen[defender].update(game.hands[3 - position - defender])
            case moves.Claim():
                self.public |= hand
            case moves.Push() if not game.rules.jacks_may_be_pushed:
                self.no_jacks.update(move.cards)
            case moves.Play():
                self.public.add(move.card)
                led = suit_of((*game.trick, move.card)[0], self.game_type)
                if suit_of(move.card, self.game_type) != led:
                    self.voids.append((hand, led))

    def twin(self, position, chance):
        """A deal and steps that look the same from `position`, or with None from outside."""
        rename = self._swap_unknown_cards(position, chance)
        hands = [[rename[card] for card in hand] for hand in self.deal.hands]
        skat = [rename[card] for card in self.deal.skat]
        # Nobody else sees the order in which cards came, or which were in the skat.
        for other, hand in enumerate(hands):
            if other != position:
                mixed = hand + skat if other == self.declarer and self.picked_up else hand
                chance.shuffle(mixed)
                hands[other], skat = mixed[:10], mixed[10:] or skat
        steps = [(who, renamed(move, rename)) for who, move in self.steps]
        return Deal(tuple(map(tuple, hands)), tuple(skat)), steps

    def _known_to(self, position):
        if position is None:
            return self.public
        return self.public | self.seen[position] | set(self.deal.hands[position])

    def _swap_unknown_cards(self, position, chance):
        rename = {card: card for hand in (*self.deal.hands, self.deal.skat) for card in hand}
        unknown = sorted(rename.keys() - self._known_to(position))
        suits = {card: suit_of(card, self.game_type) for card in unknown}
        barred = {card: {led for hand, led in self.voids if card in hand} for card in unknown}

        def may_be(card, other):
            return suits[other] not in barred[card] and not (
                other[1] == "J" and card in self.no_jacks
            )

        drawn = chance.choices(unknown, k=140 if unknown else 0)
        for a, b in zip(drawn[::2], drawn[1::2], strict=True):
            if may_be(a, rename[b]) and may_be(b, rename[a]):
                rename[a], rename[b] = rename[b], rename[a]
        return rename
