"""Compares names by how they look, so that lookalike letters or spaces make no new name."""

import re
import unicodedata

from vorhand.hosting.keys import digest_of
from vorhand_protocol.base import Value

# Cyrillic and Greek letters, small capitals and digits, by the Latin letter that they pass for.
_LOOKALIKES = {
    "a": "\u0430\u03b1\u0251\u1d00@4",
    "b": "\u0432\u044c\u03b2\u02998",
    "c": "\u0441\u1d04",
    "d": "\u0501\u1d05\u0111",
    "e": "\u0435\u0454\u03b5\u1d073",
    "i": "\u0456\u04cf\u03b9\u0131\u026a\u0142l1|",
    "k": "\u043a\u03ba",
    "m": "\u043c\u03bc\u1d0d",
    "n": "\u043f\u03b7\u03bd\u0274",
    "o": "\u043e\u03bf\u1d0f\u00f80",
    "p": "\u0440\u03c1\u1d18",
    "r": "\u0433\u0280",
    "s": "\u0455\ua7315$",
    "t": "\u0442\u03c4\u1d1b7",
    "x": "\u0445\u03c7",
    "y": "\u0443",
}
_AS_LATIN = str.maketrans({each: latin for latin, alike in _LOOKALIKES.items() for each in alike})
# Fillers that count as letters and show nothing.
_BLANK_LETTERS = frozenset("\u115f\u1160")
_TITLES = ("betreiber", "administrator", "moderator", "operator")
# Only at the start or end of a word, since "Badminton" holds it too.
_SHORT_TITLE = "admin"
# Shields and check marks.
_BADGES = frozenset("\U0001f6e1\u26e8\u2713\u2714\u2705\u2611\U0001f5f8\U0001f5f9\U0001f530")
# A name shorter than this is forbidden only as a whole, since many other names contain it.
_FORBIDDEN_WITHIN_FROM = 4


def plain_form(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_AS_LATIN)
    return "".join(each for each in letters if each.isalnum() and each not in _BLANK_LETTERS)


def looks_official(name: str) -> bool:
    """Whether others could take its bearer for the operator."""
    whole = plain_form(name).replace("rn", "m")
    parts = re.split(r"[\s()\[\]_.,:-]+|(?<=[a-z])(?=[A-Z])", name)
    words = [whole, *(plain_form(part).replace("rn", "m") for part in parts)]
    return (
        any(title in whole for title in _TITLES)
        or any(word.startswith(_SHORT_TITLE) or word.endswith(_SHORT_TITLE) for word in words)
        or not _BADGES.isdisjoint(name)
    )


class ForbiddenName(Value, frozen=True, array_like=True):
    """Only a hash, so that it can stay when the name is erased."""

    length: int
    digest: str

    @classmethod
    def of(cls, name: str) -> "ForbiddenName":
        plain = plain_form(name) or name
        return cls(len(plain), digest_of(plain))

    def is_in(self, name: str) -> bool:
        plain = plain_form(name) or name
        if self.length < _FORBIDDEN_WITHIN_FROM:
            return digest_of(plain) == self.digest
        starts = range(len(plain) - self.length + 1)
        return any(digest_of(plain[at : at + self.length]) == self.digest for at in starts)
