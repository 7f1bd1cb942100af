"""What entrants are called, and which names may mean the same person."""

import re
from collections.abc import Callable, Mapping
from unicodedata import normalize

from vorhand.tables.names import distinct_names
from vorhand.tournaments.state import Room, entrant_key

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_ACCENTS = re.compile("[\u0300-\u036f]")


def shown_names(room: Room, texts: Mapping[str, str]) -> list[str]:
    """By entrant. Namesakes are numbered in order of entry."""
    return distinct_names([texts.get(entrant_key(n), "") for n in range(len(room.entrants))])


def name_key(name: str) -> tuple[str, ...]:
    """The same for "Hans Müller" and "MUELLER, Hans"."""
    folded = normalize("NFKC", name).casefold().translate(_UMLAUTS)
    return tuple(sorted(re.findall(r"[^\s,.-]+", folded) or folded.split()))


def plain(text: str) -> str:
    """Without capitals and accents, for sorting as a dictionary does."""
    folded = text.casefold()
    return folded if folded.isascii() else _ACCENTS.sub("", normalize("NFKD", folded))


def search_for(words: str) -> Callable[[str], bool]:
    """Finds "Hans Müller" by "müller, hans", "mueller" and "muller", and "Mueller" by "müller"."""
    wanted = [_spellings(word) for word in words.replace(",", " ").split()]

    def is_in(text: str) -> bool:
        both = "\n".join(_spellings(text))
        return all(one in both or other in both for one, other in wanted)

    return is_in


def _spellings(text: str) -> tuple[str, str]:
    simple = plain(text)
    return simple, simple if text.isascii() else plain(text.casefold().translate(_UMLAUTS))


def may_be_the_same(one: str, other: str) -> bool:
    """Also where one has only the other's first or last name."""
    words, others = set(name_key(one)), set(name_key(other))
    return bool(words and others) and (words <= others or others <= words)
