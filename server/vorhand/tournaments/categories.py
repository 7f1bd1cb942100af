"""Categories that are ranked apart, and the words that people use for the usual ones."""

import re
from collections.abc import Iterable

from vorhand_protocol.club import USUAL_CATEGORIES

_WORDS = {
    "women": "dame|damen|frau|frauen|weiblich|woman|women|lady|ladies|female",
    "seniors": "senior|senioren|seniors",
    "youth": "jugend|jugendliche|jugendlicher|youth",
}


def category_named(text: str) -> str:
    """`Damen` is "women", so that one category does not get two rankings."""
    word = text.casefold()
    return next((usual for usual in _WORDS if re.fullmatch(_WORDS[usual], word)), text)


def distinct_categories(texts: Iterable[str]) -> tuple[str, ...]:
    """The usual categories first, then the others alphabetically. The first spelling is kept."""
    spelt: dict[str, str] = {}
    for category in map(category_named, filter(None, texts)):
        spelt.setdefault(category.casefold(), category)
    usual = [spelt.pop(category) for category in USUAL_CATEGORIES if category in spelt]
    return (*usual, *(spelt[key] for key in sorted(spelt)))
