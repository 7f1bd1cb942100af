"""The folded form of a log: its first entries, compressed in parts. Part of the stored format.

Part n holds the entries from position n * PART on. Only the last part may be short, and the next
fold writes it anew. The entries after it are *loose*. The last folded entry leaves a *stub* with
its id in its place, so that an append finds the log's last id where it does in any other log.
"""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

import zstandard
from msgspec import DecodeError, json, msgpack

from vorhand.store.interface import ENTRY_ID_SIZE, Holdings, StoreDamaged

# About 23 games. Longer parts save little more, and reading one entry unpacks its whole part.
PART = 1024
# The most entries that one fold reads, so that a long log holds up no move.
FOLDED_AT_ONCE = 2 * PART
# The higher zstd level saves 7 % more and takes six times as long. It is used for a log's first
# fold, since most logs that are migrated or restored are never folded again.
_LEVEL, _FIRST_LEVEL = 1, 7
# What follows the id in a stub.
STUB = b"folded"
# Typical moves and checkpoints, whose words then take almost no room even in a short log. No part
# can be read without exactly these bytes, so the sample must never change.
SAMPLE = msgpack.encode(json.decode((files(__package__) / "folding_sample.json").read_bytes()))
_DICTIONARY = zstandard.ZstdCompressionDict(SAMPLE, zstandard.DICT_TYPE_RAWCONTENT)
_decode = msgpack.Decoder(list[bytes]).decode


class Excerpt(NamedTuple):
    """The stored data, folded or loose, for some ascending positions of a log."""

    owner: str
    positions: Sequence[int]
    # How many of the log's entries are folded.
    folded: int
    parts: Mapping[int, bytes | None]
    # The entries at the positions from `folded` on.
    loose: list[bytes]

    def entries(self) -> list[bytes]:
        found: list[bytes] = []
        packed = self.positions[: len(self.positions) - len(self.loose)]
        decompress = zstandard.ZstdDecompressor(_DICTIONARY).decompress
        try:
            for number, positions in groupby(packed, PART.__rfloordiv__):
                part = _decode(decompress(self.parts.get(number) or b""))
                found += [part[position % PART] for position in positions]
        # A damaged zstd header can claim any size, hence MemoryError and OverflowError.
        except (zstandard.ZstdError, DecodeError, IndexError, MemoryError, OverflowError):
            raise StoreDamaged(f"The folded log of {self.owner} is damaged.") from None
        return found + self.loose


class Fold(NamedTuple):
    """Parts that replace a log's entries from `start` up to `length`."""

    start: int
    length: int
    stub: bytes
    parts: dict[int, bytes]

    @property
    def is_cut_short(self) -> bool:
        return self.length - self.start == FOLDED_AT_ONCE


def start_of_fold(folded: int) -> int:
    return folded - folded % PART


def fold_of(folded: int, entries: list[bytes]) -> Fold:
    """`folded` entries are folded so far, and `entries` begin at `start_of_fold`."""
    start, level = start_of_fold(folded), _LEVEL if folded else _FIRST_LEVEL
    compress = zstandard.ZstdCompressor(level, _DICTIONARY, write_checksum=True).compress
    parts = {
        (start + at) // PART: compress(msgpack.encode(entries[at : at + PART]))
        for at in range(0, len(entries), PART)
    }
    stub = entries[-1][:ENTRY_ID_SIZE] + STUB if entries else b""
    return Fold(start, start + len(entries), stub, parts)


def as_stored(holdings: Holdings) -> tuple[Fold, list[bytes]]:
    """The log as it is stored: its folded parts, and the stub followed by the loose entries."""
    fold = fold_of(0, holdings.entries[: holdings.folded])
    return fold, [fold.stub] * bool(fold.length) + holdings.entries[fold.length :]
