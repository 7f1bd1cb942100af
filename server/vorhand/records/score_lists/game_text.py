"""Writes a game in a few words, for the lists that Vorhand exports, and reads those back."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Literal, cast, get_args

from msgspec.structs import replace

from vorhand.records.languages import in_english
from vorhand.records.score_lists.own_words import word
from vorhand.skat import real_cards
from vorhand.skat.cards import TOTAL_POINTS
from vorhand.skat.house import bock
from vorhand_protocol.calculator import DescribedGame, Outcome
from vorhand_protocol.errors import Refused
from vorhand_protocol.game import Contract, GameType, Result
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.sheet import Language

_SIXTY_ALL = "60:60"
_CALLS = ("kontra", "re", "supra", "hirsch")
_LONGEST = 400


def described(result: Result | None, language: Language) -> str:
    """The game in words, with all that its score and the Bock rounds depend on."""
    if result is None:
        return ""
    contract, count = result.contract, result.count
    flags = ("hand", "ouvert", "spitze", "revolution")
    words: list[str] = [contract.game, *(flag for flag in flags if getattr(contract, flag))]
    if count.matadors:
        words += ["with" if count.matadors > 0 else "without", str(abs(count.matadors))]
    if contract.announced and not contract.ouvert:
        words += [contract.announced, "announced"]
    reached = next((level for level in ("schwarz", "schneider") if level in count.levels), None)
    if reached and reached != contract.announced:
        words.append(reached)
    if result.charged > count.value:
        words += ["overbid" if result.verdict == "overbid" else "bid", str(result.bid)]
    if "sixty_all" in bock.triggers_of(result):
        words.append(_SIXTY_ALL)
    words += [doubling for doubling in result.doublings if doubling != "lost"]
    return " ".join(word(each, language) for each in words)


@lru_cache(maxsize=4096)
def game_described_as(text: str, score: int, rules: HouseRules) -> tuple[DescribedGame, int] | None:
    """The game and its Bocks, or None if the words do not give this score, as after an edit."""
    words = [in_english(each) for each in text[:_LONGEST].split()]
    if not words or words[0] not in get_args(GameType):
        return None
    english, bocks = " ".join(words), words.count("bock")
    for game in _ways_it_may_have_ended(_declared(words, english), english):
        try:
            result = real_cards.result_of(game, rules, bocks)
        except Refused:
            continue
        if result.score == score and described(result, "en") == english:
            return game, bocks
    return None


def _declared(words: list[str], english: str) -> DescribedGame:
    announced = re.search(r"(schneider|schwarz) announced", english)
    level = announced[1] if announced else None
    if "ouvert" in words and words[0] != "null":
        level = "schwarz"
    contract = Contract(
        cast(GameType, words[0]),
        "hand" in words,
        cast(Literal["schneider", "schwarz"] | None, level),
        "ouvert" in words,
        "spitze" in words,
        "revolution" in words,
    )
    run, bid = re.search(r"with(out)? (\d\d?)", english), re.search(r"bid (\d{2,3})", english)
    game = DescribedGame(contract, calls=sum(call in words for call in _CALLS))
    if run:
        game = replace(game, matadors=-int(run[2]) if run[1] else int(run[2]))
    return replace(game, bid=int(bid[1])) if bid else game


def _ways_it_may_have_ended(game: DescribedGame, english: str) -> Iterator[DescribedGame]:
    if _SIXTY_ALL in english:
        yield replace(game, points=TOTAL_POINTS // 2)
    for missed, outcome in product({False, game.contract.spitze}, get_args(Outcome)):
        yield replace(game, outcome=outcome, spitze_missed=missed)
