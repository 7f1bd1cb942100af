"""The text in which lessons and puzzles write their deals and moves.

A deal is forehand's, middlehand's and rearhand's cards and the skat, parted by slashes. Moves read
`18 yes pass pass skat hearts:D7,ST CJ H7`, and a hand game is `grand-hand`.
"""

from typing import cast

from vorhand.skat.cards import DECK, GAME_TYPES
from vorhand_protocol.game import Card, Cards, Contract, Deal
from vorhand_protocol.moves import Bid, Declare, GameMove, Hold, Pass, PickUp, Play

_WORDS: dict[str, GameMove] = {"yes": Hold(), "pass": Pass(), "skat": PickUp()}
_WORDS.update({card: Play(card) for card in DECK})
_WORD_FOR = {move: word for word, move in _WORDS.items()}
_CONTRACTS = {
    game + "-ouvert" * ouvert + "-hand" * hand: Contract(game, hand, ouvert=ouvert)
    for game in GAME_TYPES
    for hand in (False, True)
    for ouvert in (False, game == "null")
}
_NAME_OF = {contract: name for name, contract in _CONTRACTS.items()}


def read_deal(text: str) -> Deal:
    *hands, skat = (cast(Cards, tuple(part.split())) for part in text.split("/"))
    if list(map(len, hands)) != [10, 10, 10] or sorted(sum(hands, skat)) != sorted(DECK):
        raise ValueError(f"Not a deal: {text}")
    return Deal(tuple(hands), skat)


def write_deal(deal: Deal) -> str:
    return " / ".join(" ".join(sorted(cards, key=DECK.index)) for cards in (*deal.hands, deal.skat))


def read_moves(text: str) -> tuple[GameMove, ...]:
    return tuple(_WORDS.get(word) or _read_move(word) for word in text.split())


def write_moves(moves: tuple[GameMove, ...]) -> str:
    return " ".join(_WORD_FOR.get(move) or _write_move(move) for move in moves)


def _read_move(word: str) -> GameMove:
    if word.isdigit():
        return Bid(int(word))
    name, _, discards = word.partition(":")
    cards = cast(list[Card], discards.split(",") if discards else [])
    return Declare(_CONTRACTS[name], tuple(cards))


def _write_move(move: GameMove) -> str:
    if isinstance(move, Bid):
        return str(move.value)
    assert isinstance(move, Declare)
    return _NAME_OF[move.contract] + (":" + ",".join(move.discards) if move.discards else "")
