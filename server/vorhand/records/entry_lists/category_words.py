"""How entry lists write categories: in full, abbreviated, or several in one cell."""

import re

from vorhand.tournaments.categories import category_named
from vorhand_protocol.club import USUAL_CATEGORIES

# Words for the default class. It is no category, since the overall ranking covers it.
_OPEN_CLASS = re.compile(
    r"h|m|herr(en)?|männer|männlich|m[ae]n|male|offen|open|erwachsene?r?"
).fullmatch
_SHORT_FOR = {
    **dict.fromkeys(("d", "da", "w", "weibl"), ("women",)),
    **dict.fromkeys(("s", "sen"), ("seniors",)),
    **dict.fromkeys(("jgd", "jug", "jugendl"), ("youth",)),
    **dict.fromkeys(("seniorin", "seniorinnen", "ds", "sd"), ("women", "seniors")),
    **dict.fromkeys(("jun", "junior", "junioren"), ("Junioren",)),
    # `J` may mean Jugend or Junioren, so it is not expanded.
    "j": ("J",),
}
_OTHER_CLASSES = re.compile(r"juniors|schüler|bambini|gast|gäste|guests?").fullmatch
_AGE_CLASS = re.compile(r"([uü]) ?(\d\d)").fullmatch
_AGE_LIMIT = re.compile(r"(?i) ?\(.*| (ab|bis|über|unter|from|over|under|[uü] ?\d|\d).*")
_BETWEEN = re.compile(r"[,;/]| (?:\+|&|und|and) ")


def known_categories(text: str) -> tuple[str, ...] | None:
    """None unless every word is a known class. `Herren` is known, and gives no category."""
    found = [
        _meant_by(word)
        for part in _BETWEEN.split(text[:200])
        for word in ([part.strip()] if _AGE_CLASS(part.strip().casefold()) else part.split())
    ]
    if not found or None in found:
        return None
    return tuple(category for categories in found for category in categories or ())


def categories_in(cell: str) -> list[str]:
    """The cell's categories: known ones by their standard names, others as they were typed."""
    parts = {part.strip(): known_categories(part) for part in _BETWEEN.split(cell) if part.strip()}
    return [each for part, known in parts.items() for each in ((part,) if known is None else known)]


def categories_headed(heading: str) -> tuple[str, ...] | None:
    """Like `known_categories`, but ignores an age limit, as in the heading `Senioren (ab 60)`."""
    return known_categories(_AGE_LIMIT.sub("", heading[:200]))


def _meant_by(text: str) -> tuple[str, ...] | None:
    word = re.sub(r"(?<=\w{5})-?(wertung|klasse|preis|pokal)$", "", text.casefold().rstrip("."))
    if _OPEN_CLASS(word):
        return ()
    if (usual := category_named(word)) in USUAL_CATEGORIES:
        return (usual,)
    if age := _AGE_CLASS(word):
        return (age[1].upper() + age[2],)
    return (text,) if _OTHER_CLASSES(word) else _SHORT_FOR.get(word)
