"""Keeps the puzzles of a kind so varied that their answers cannot be guessed."""

from collections import Counter

from vorhand.bots.knowledge import Knowledge
from vorhand.skat.cards import ORDER_IN
from vorhand_protocol.exercises import PuzzleKind
from vorhand_protocol.moves import Declare, GameMove, Pass, PickUp, Play
from vorhand_protocol.reasons import TableReason, Theme
from vorhand_protocol.view import CardPrompt, DeclarePrompt, SkatPrompt

# The largest share of a kind's puzzles that may have the same trait. MOST holds the exceptions.
MOST_OF_ONE_REASON = 0.36
_HALF = ("pass", "bid", "pick up", "hand", "highest card", "lowest card", "skat_helps")
MOST = dict.fromkeys(_HALF, 0.5) | {"null": 0.25, "grand": 0.3, "good_grand": 0.22}
# Themes that would otherwise be rare, with the share of a kind that is kept for them.
RESERVED: dict[PuzzleKind, tuple[Theme, float]] = {
    "bid": ("overbidding", 0.15),
    "game": ("overbidding", 0.1),
    "play": ("drawing_trumps", 0.08),
    "defend": ("smearing", 0.12),
}


class Quota:
    """The puzzles of one kind that are still wanted."""

    def __init__(self, kind: PuzzleKind, wanted: int) -> None:
        self._wanted, self.missing, self._traits = wanted, wanted, Counter[str]()
        theme, share = RESERVED.get(kind, (None, 0))
        self._theme: Theme | None = theme
        self._reserved = round(share * wanted)

    def has_room(self, reason: TableReason, guesses: list[str]) -> bool:
        kept = 0 if reason.theme == self._theme else max(self._reserved, 0)
        # All puzzles on overbidding in the auction are passes, so other passes leave them room.
        return self.missing > kept and all(
            self._traits[trait] + kept * (trait == "pass")
            < MOST.get(trait, MOST_OF_ONE_REASON) * self._wanted
            for trait in (reason.code, *guesses)
        )

    def count(self, reason: TableReason, guesses: list[str]) -> None:
        self.missing -= 1
        self._reserved -= reason.theme == self._theme
        self._traits.update((reason.code, *guesses))


def guesses_that_solve(known: Knowledge, answers: tuple[GameMove, ...]) -> list[str]:
    view, best = known.view, answers[0]
    match view.prompt, best:
        case CardPrompt(cards=cards), _ if view.order:
            highest, *_, lowest = sorted(cards, key=ORDER_IN[view.order].index)
            guesses = {"highest card": highest, "lowest card": lowest}
            return [name for name, card in guesses.items() if Play(card) in answers]
        case DeclarePrompt(), Declare(contract):
            return [contract.game] if contract.game in MOST else []
        case SkatPrompt(), _:
            return ["pick up" if best == PickUp() else "hand"]
    return ["pass" if best == Pass() else "bid"]
