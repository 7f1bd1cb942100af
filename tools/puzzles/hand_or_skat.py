"""Puzzles on whether to pick up the skat. They need only an auction, so they are mined apart."""

from collections.abc import Iterator
from random import Random

from tools.puzzles.mining import puzzle_at
from vorhand.bots import levels
from vorhand.bots.seats import knowledge_at
from vorhand.coach.position import Position, after
from vorhand.coach.puzzle_book import Entry
from vorhand.skat.cards import DECK
from vorhand.skat.deal import deal_out
from vorhand.skat.game import Game
from vorhand_protocol.moves import GameMove


def mine_hand_or_skat(count: int, seed: int) -> Iterator[Entry]:
    random = Random(f"hand or skat {seed}")
    while count:
        deal = deal_out(tuple(random.sample(DECK, len(DECK))))
        game, moves = Game.dealt(deal), list[GameMove]()
        while game.turn is not None and game.stage == "auction":
            moves.append(levels.choose(knowledge_at(game, game.turn), "beginner", seed=0))
            game = after(game, moves[-1])
        position = Position(deal, tuple(moves))
        if game.turn is not None and (found := puzzle_at(position, game, 0, set())):
            count -= 1
            yield found[1]
