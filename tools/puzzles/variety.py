"""Keeps the puzzles of a kind so varied that their answers cannot be guessed."""

from collections import Counter

from vorhand.bots.knowledge import Knowledge
from vorhand.skat.cards import ORDER_IN
from vorhand_protocol.moves import Declare, GameMove, Pass, PickUp, Play
from vorhand_protocol.reasons import TableReason
from vorhand_protocol.view import CardPrompt, DeclarePrompt, SkatPrompt

# The most of a kind's puzzles that may have a trait: any one reason, and these.
MOST_OF_ONE_REASON = 0.36
_HALF = ("pass", "bid", "pick up", "hand", "highest card", "lowest card", "skat_helps")
MOST = dict.fromkeys(_HALF, 0.5) | {"null": 0.25, "grand": 0.3, "good_grand": 0.22}


class Quota:
    """The puzzles of one kind that are still wanted."""

    def __init__(self, wanted: int) -> None:
        self._wanted, self.missing, self._traits = wanted, wanted, Counter[str]()

    def has_room(self, traits: list[str]) -> bool:
        shares = {trait: self._traits[trait] / self._wanted for trait in traits}
        return all(share < MOST.get(trait, MOST_OF_ONE_REASON) for trait, share in shares.items())

    def count(self, traits: list[str]) -> None:
        self.missing -= 1
        self._traits.update(traits)


def traits_of(known: Knowledge, answers: tuple[GameMove, ...], reason: TableReason) -> list[str]:
    return [reason.code, *guesses_that_solve(known, answers)]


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
