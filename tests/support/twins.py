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


@dataclass
class Story:
    """A game so far, with the facts that bind any other telling of it."""

    deal: Deal
    steps: list = field(default_factory=list)
    declarer: int | None = None
    picked_up: bool = False
    declared: moves.Declare | None = None
    shown: bool = False
    played: set = field(default_factory=set)
    # Each time someone did not follow: their hand, and the suit led.
    voids: list = field(default_factory=list)

    def note(self, person, move, game, position):
        """Call before the move is made."""
        self.steps.append((person, move))
        if isinstance(move, moves.PickUp | moves.Declare):
            self.declarer = position
        self.picked_up |= isinstance(move, moves.PickUp)
        self.shown |= isinstance(move, moves.Claim)
        if isinstance(move, moves.Declare):
            self.declared, self.shown = move, move.contract.ouvert
        if isinstance(move, moves.Play):
            self.played.add(move.card)
            kind = self.declared.contract.game
            if game.trick and suit_of(move.card, kind) != suit_of(game.trick[0], kind):
                self.voids.append((game.hands[position], suit_of(game.trick[0], kind)))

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
        steps = [
            (who, replace(move, discards=tuple(rename[card] for card in move.discards)))
            if isinstance(move, moves.Declare)
            else (who, move)
            for who, move in self.steps
        ]
        return Deal(tuple(map(tuple, hands)), tuple(skat)), steps

    def _known_to(self, position):
        known = set(self.played)
        if position is not None:
            known |= set(self.deal.hands[position])
            if position == self.declarer and self.picked_up:
                known |= set(self.deal.skat)
        if self.shown:
            twelve = {*self.deal.hands[self.declarer], *self.deal.skat}
            known |= twelve - set(self.declared.discards or self.deal.skat)
        return known

    def _swap_unknown_cards(self, position, chance):
        rename = {card: card for hand in (*self.deal.hands, self.deal.skat) for card in hand}
        unknown = sorted(rename.keys() - self._known_to(position))
        for _ in range(60 if len(unknown) > 1 else 0):
            a, b = chance.sample(unknown, 2)
            trial = rename | {a: rename[b], b: rename[a]}
            if all(
                suit_of(trial[card], self.declared.contract.game) != led
                for hand, led in self.voids
                for card in hand
            ):
                rename = trial
        return rename
