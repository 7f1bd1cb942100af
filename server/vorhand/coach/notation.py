"""The text in which lessons and puzzles write their deals and moves.

A deal is forehand's, middlehand's and rearhand's cards and the skat, parted by slashes. Moves read
`18 yes pass pass skat hearts:D7,ST CJ H7`, a hand game is `grand-hand`, and pushing `push:DA,ST`.
House rules read `ramsch ten_ranks_low`.
"""

from typing import Any, cast, get_args

from msgspec.structs import asdict

from vorhand.skat.cards import DECK
from vorhand_protocol.game import Card, Cards, Contract, Deal, GameType
from vorhand_protocol.house_rules import HouseRules, RamschKind
from vorhand_protocol.moves import Bid, Declare, GameMove, Hold, Pass, PickUp, Play, Push

_WORDS: dict[str, GameMove] = {"yes": Hold(), "pass": Pass(), "skat": PickUp()}
_WORDS.update({card: Play(card) for card in DECK})
_WORD_FOR = {move: word for word, move in _WORDS.items()}
_SWITCHES = ("ouvert", "hand", "spitze", "revolution")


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


def read_rules(text: str) -> HouseRules:
    return HouseRules(**_fields(text.split(), "all_pass", get_args(RamschKind)))


def write_rules(rules: HouseRules) -> str:
    """Leaves out the rules on Bock rounds, which do not affect the play of a single game."""
    switches = [name for name, value in asdict(rules).items() if value is True]
    return " ".join(filter(None, (rules.all_pass, *switches)))


def _read_move(word: str) -> GameMove:
    if word.isdigit():
        return Bid(int(word))
    name, _, laid_away = word.partition(":")
    cards = tuple(cast(list[Card], laid_away.split(",") if laid_away else []))
    if name == "push":
        return Push(cards)
    game, *words = name.split("-")
    fields = _fields(words, "announced", ("schneider", "schwarz"))
    return Declare(Contract(cast(GameType, game), **fields), cards)


def _write_move(move: GameMove) -> str:
    if isinstance(move, Bid):
        return str(move.value)
    if isinstance(move, Push):
        name, cards = "push", move.cards
    else:
        assert isinstance(move, Declare)
        contract, cards = move.contract, move.discards
        switches = [name for name in _SWITCHES if getattr(contract, name)]
        name = "-".join(filter(None, (contract.game, *switches, contract.announced)))
    return name + (":" + ",".join(cards) if cards else "")


def _fields(words: list[str], choice: str, values: tuple[str, ...]) -> dict[str, Any]:
    """Each word is one of the `values` of the field `choice`, or names a switch that is on."""
    return dict((choice, word) if word in values else (word, True) for word in words)
