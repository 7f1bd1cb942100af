"""The lines of a file of records, which may be packed as bzip2, gzip, xz or zip."""

import bz2
import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from typing import IO, Any

from vorhand.records.iss import lines_of
from vorhand_protocol.errors import BadList, Refused

_ZIP = b"PK\x03\x04"
_STREAMS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"BZh": bz2.BZ2File,
    b"\x1f\x8b": lambda file: gzip.GzipFile(fileobj=file),
    b"\xfd7zXZ": lzma.LZMAFile,
}
# zipfile raises RuntimeError for an encrypted file or an unknown compression method.
_DAMAGE = (OSError, EOFError, ValueError, RuntimeError, zlib.error, lzma.LZMAError)


def unpacked_lines(file: io.BufferedReader, most: int) -> Iterator[str]:
    """Refuses a packed file as soon as it has given more than `most` bytes."""
    start = file.peek(8)
    if not start.startswith((_ZIP, *_STREAMS)):
        yield from _lines_in(file)
        return
    try:
        for member in _members(file, start):
            bounded = _Bounded(member, most)
            yield from _lines_in(io.BufferedReader(bounded))
            most = bounded.left
    except (*_DAMAGE, zipfile.BadZipFile):
        raise Refused(BadList("damaged")) from None


def _lines_in(file: IO[bytes]) -> Iterator[str]:
    # Only nicknames and comments go beyond ASCII, and neither affects a game.
    text = io.TextIOWrapper(file, encoding="utf-8", errors="replace")
    try:
        yield from lines_of(text)
    finally:
        # The file is the caller's to close.
        if not file.closed:
            text.detach()


def _members(file: IO[bytes], start: bytes) -> Iterator[IO[bytes]]:
    if not start.startswith(_ZIP):
        yield next(unpack for mark, unpack in _STREAMS.items() if start.startswith(mark))(file)
        return
    # A zip file's table of contents is at its end, so a pipe, which cannot seek, is read whole.
    with zipfile.ZipFile(file if file.seekable() else io.BytesIO(file.read())) as archive:
        for name in archive.namelist():
            # A Mac adds hidden files of its own.
            if not name.rpartition("/")[2].startswith("."):
                yield archive.open(name)


class _Bounded(io.RawIOBase):
    def __init__(self, source: IO[bytes], most: int) -> None:
        self._source, self.left = source, most

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._source.read(len(buffer))
        self.left -= len(data)
        if self.left < 0:
            raise Refused(BadList("too_large_unpacked"))
        buffer[: len(data)] = data
        return len(data)
