"""What entrants are called, and which names may mean the same person."""

import re
from collections.abc import Mapping
from unicodedata import normalize

from vorhand.tables.names import distinct_names
from vorhand.tournaments.state import Room, entrant_key

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def shown_names(room: Room, texts: Mapping[str, str]) -> list[str]:
    """By entrant. Namesakes are numbered in order of entry."""
    return distinct_names([texts.get(entrant_key(n), "") for n in range(len(room.entrants))])


def name_key(name: str) -> tuple[str, ...]:
    """The same for "Hans Müller" and "MUELLER, Hans"."""
    folded = normalize("NFKC", name).casefold().translate(_UMLAUTS)
    return tuple(sorted(re.findall(r"[^\s,.-]+", folded) or folded.split()))


def may_be_the_same(one: str, other: str) -> bool:
    """Also where one has only the other's first or last name."""
    words, others = set(name_key(one)), set(name_key(other))
    return bool(words and others) and (words <= others or others <= words)
