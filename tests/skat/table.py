"""Writing positions and moves as they are said at the table."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

import pytest

from vorhand.skat.cards import DECK
from vorhand.skat.game import Game
from vorhand.skat.proposals import offers_to
from vorhand.skat.result import Declaration, Taken, played_out
from vorhand.skat.turns import make_move, prompt_of
from vorhand.skat.value import matadors_of
from vorhand_protocol.errors import Reason, Refused
from vorhand_protocol.game import Cards, Contract, Deal, Result
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.moves import Bid, Declare, GameMove, Hold, Pass, PickUp, Play
from vorhand_protocol.view import Offer, Prompt


def cards(text: str) -> Cards:
    assert set(text.split()) <= set(DECK)
    return tuple(text.split())


def contract(text: str) -> Contract:
    """From words such as "clubs hand schneider". In a suit or grand, ouvert implies the rest."""
    game, *words = text.split()
    if "ouvert" in words and game != "null":
        words += ["hand", "schwarz"]
    announced = next((word for word in words if word in ("schneider", "schwarz")), None)
    return Contract(
        game,
        "hand" in words,
        announced,
        "ouvert" in words,
        "spitze" in words,
        "revolution" in words,
    )


def stake(game: str, holding: str, bid: int = 18) -> Declaration:
    """`holding` is the declarer's top trumps, the skat's included."""
    return Declaration(contract(game), bid, matadors_of(contract(game).game, cards(holding)))


def scored(game: str, holding: str, *, bid: int = 18, points: int = 70, tricks: int = 6) -> Result:
    return played_out(stake(game, holding, bid), Taken(points, tricks, 120 - points, 10 - tricks))


@contextmanager
def refused(reason: Reason) -> Iterator[None]:
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.reason == reason


class Table:
    """A game that moves as it is told. Cards that no argument names fill the gaps in order."""

    def __init__(
        self,
        forehand: str = "",
        middlehand: str = "",
        rearhand: str = "",
        skat: str = "",
        **rules: object,
    ) -> None:
        named = [cards(text) for text in (forehand, middlehand, rearhand, skat)]
        rest = (card for card in DECK if not any(card in pile for pile in named))
        piles = [
            pile + tuple(next(rest) for _ in range(size - len(pile)))
            for pile, size in zip(named, (10, 10, 10, 2), strict=True)
        ]
        assert sorted(sum(piles, ())) == sorted(DECK)
        self.game = Game.dealt(Deal(tuple(piles[:3]), piles[3]), HouseRules(**rules))

    def move(self, position: int, move: GameMove) -> Self:
        self.game = make_move(self.game, position, move)
        return self

    def bid(self, calls: str) -> Self:
        """Calls such as "18 yes 20 pass pass", each by whoever is on turn."""
        for call in calls.split():
            move = Bid(int(call)) if call.isdigit() else {"yes": Hold(), "pass": Pass()}[call]
            self.move(self.game.turn, move)
        return self

    def forehand_wins_at(self, bid: int) -> Self:
        return self.bid(f"{bid} yes pass pass")

    def pick_up(self) -> Self:
        return self.move(self.game.turn, PickUp())

    def declare(self, game: str, discarding: str = "") -> Self:
        return self.move(self.game.turn, Declare(contract(game), cards(discarding)))

    def play(self, text: str) -> Self:
        for card in cards(text):
            self.move(self.game.turn, Play(card))
        return self

    def offers(self, position: int) -> tuple[Offer, ...]:
        return offers_to(self.game, position)

    @property
    def prompt(self) -> Prompt:
        return prompt_of(self.game, 0)

    @property
    def result(self) -> Result:
        assert self.game.result is not None
        return self.game.result
