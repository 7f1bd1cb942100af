"""What a person may do with a score sheet, and under which of its links they came."""

from typing import NamedTuple

# Whoever opens a sheet is its owner: a writer who can also shut the others out.
READER, WRITER, OWNER = range(3)
_WORDS = (b"read", b"write", b"own")


class SheetRole(NamedTuple):
    """The greater of two roles is the one that counts."""

    # How often the sheet's links had been replaced when it was given. A later replacement voids it.
    links: int
    rights: int

    @property
    def may_write(self) -> bool:
        return self.rights >= WRITER

    def encode(self) -> bytes:
        return _WORDS[self.rights] + (b" %d" % self.links if self.links else b"")

    @classmethod
    def decode(cls, stored: bytes) -> "SheetRole":
        word, _, links = stored.partition(b" ")
        return cls(int(links or 0), _WORDS.index(word))


class SheetAccess(NamedTuple):
    """What someone may do with a sheet, until its links are replaced after `role.links`."""

    identity: str
    role: SheetRole
    # The key that they brought, if it fits.
    key: str | None
