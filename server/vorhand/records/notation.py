"""How ISS spells cards, the deal, the plain moves and a declaration."""

import re
from collections import Counter
from typing import cast

from vorhand.records.errors import BadRecord, quoted
from vorhand.skat.cards import DECK
from vorhand.skat.deal import HAND_SIZE, POSITIONS
from vorhand_protocol.game import Cards, Contract, Deal, GameType
from vorhand_protocol.moves import Bid, Hold, Pass, PickUp, Play, TurnMove

SERVER = "w"
HIDDEN = "??"
SEATS = {str(position): position for position in POSITIONS}
# The moves whose meaning needs no context. Any number is taken, and the rules check the bid.
PLAIN_MOVES: dict[str, TurnMove] = {
    "y": Hold(),
    "p": Pass(),
    "s": PickUp(),
    **{str(value): Bid(value) for value in range(1000)},
    **{card: Play(card) for card in DECK},
}
GAMES: dict[str, GameType] = {
    "D": "diamonds",
    "H": "hearts",
    "S": "spades",
    "C": "clubs",
    "G": "grand",
    "N": "null",
}
_DECLARATION = re.compile(r"([DHSCGN])([HSZO]{0,4})")
_CARDS = frozenset(DECK)


def cards_of(words: list[str]) -> Cards:
    for word in words:
        if word not in _CARDS:
            raise BadRecord(f"{quoted(word)} is not a card")
    return cast(Cards, tuple(words))


def deal_of(text: str) -> Deal:
    # To its clients ISS sends the hands with bars between them.
    words = text.replace("|", ".").split(".")
    if HIDDEN in words:
        raise BadRecord("the deal has hidden cards, so the game cannot be checked")
    if len(words) != len(DECK):
        raise BadRecord(f"the deal must have {len(DECK)} cards, not {len(words)}")
    cards = cards_of(words)
    if len(set(cards)) != len(DECK):
        raise BadRecord(f"{Counter(cards).most_common(1)[0][0]} is dealt more than once")
    hands = tuple(cards[p * HAND_SIZE : (p + 1) * HAND_SIZE] for p in POSITIONS)
    return Deal(hands, cards[len(POSITIONS) * HAND_SIZE :])


def contract_of(word: str) -> Contract | None:
    """The contract that a word such as `GHS` names, or None if it is no declaration."""
    found = _DECLARATION.fullmatch(word)
    if not found or len(set(found[2])) != len(found[2]):
        return None
    game, letters = GAMES[found[1]], found[2]
    ouvert = "O" in letters
    if "Z" in letters or (ouvert and game != "null"):
        return Contract(game, hand=True, announced="schwarz", ouvert=ouvert)
    if "S" in letters:
        return Contract(game, hand=True, announced="schneider", ouvert=ouvert)
    return Contract(game, hand="H" in letters, ouvert=ouvert)
