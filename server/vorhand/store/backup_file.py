"""The backup file: gzip around a signature, a header, one frame for each owner, and an empty frame.

A frame is a length, that length inverted, and so many bytes of msgpack. gzip's checksum covers
everything, but is only known at the end, so nothing may be trusted before the file has been read.
"""

import gzip
import os
import struct
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from msgspec import DecodeError, Struct, msgpack

from vorhand.store.interface import FORMAT_VERSION, Holdings, require_known_format

SIGNATURE = b"vorhand backup\n"
_LENGTH = struct.Struct("!II")
_INVERT = 0xFFFFFFFF
# Level 6 saves a few per cent more and takes much longer.
_COMPRESSION = 3
_DAMAGE = (EOFError, gzip.BadGzipFile, zlib.error, DecodeError, UnicodeDecodeError)


class BadBackup(Exception):
    """The message tells the operator what is wrong with the file."""


class Header(Struct, frozen=True):
    format: int
    # The `location` of the store that was backed up.
    origin: str = ""


class Owned(Struct, frozen=True):
    owner: str
    holdings: Holdings


@contextmanager
def writing(
    path: Path, origin: str = "", made_at: datetime | None = None
) -> Iterator[Callable[[Owned], None]]:
    """Gives a function that adds an owner. The file appears whole or not at all."""
    require_replaceable(path)
    mtime = made_at.timestamp() if made_at else None
    with (
        replacing(path.resolve()) as file,
        gzip.GzipFile("", "wb", _COMPRESSION, file, mtime) as stream,
    ):
        stream.write(SIGNATURE + _frame(msgpack.encode(Header(FORMAT_VERSION, origin))))

        def add(owned: Owned) -> None:
            stream.write(_frame(msgpack.encode(owned)))

        yield add
        stream.write(_frame(b""))


def require_replaceable(path: Path) -> None:
    if path.exists() and not _is_replaceable(path):
        raise BadBackup(f"{path} exists and is not a backup. Choose another name.")


def read(file: BinaryIO) -> Iterator[Owned]:
    """Yields each owner, from the file's start. May raise BadBackup even after the last one."""
    file.seek(0)
    with gzip.open(file) as stream:
        if not _starts_like_backup(stream):
            raise BadBackup(f"{file.name} is not a Vorhand backup.")
        try:
            header = msgpack.decode(_next_frame(stream), type=Header)
            if header.format > FORMAT_VERSION:
                # Reads to the end, so that gzip's checksum tells damage from a newer format.
                stream.seek(0, os.SEEK_END)
            require_known_format(header.format)
            while frame := _next_frame(stream):
                yield msgpack.decode(frame, type=Owned)
            if stream.read(1):
                raise DecodeError("something follows its end")
        except _DAMAGE as error:
            raise BadBackup(f"{file.name} is cut short or damaged: {error}") from None


def owners_in(path: Path) -> Iterator[Owned]:
    with path.open("rb") as file:
        yield from read(file)


def header_of(path: Path) -> Header:
    with gzip.open(path) as stream, suppress(*_DAMAGE):
        if _starts_like_backup(stream):
            return msgpack.decode(_next_frame(stream), type=Header)
    raise BadBackup(f"{path} is not a Vorhand backup.")


def made_at(path: Path) -> datetime | None:
    """When the backup began, from gzip's header. None if it was recompressed without the time."""
    with gzip.open(path) as stream:
        stream.read(1)
        return datetime.fromtimestamp(stream.mtime, UTC) if stream.mtime else None


def _frame(payload: bytes) -> bytes:
    return _LENGTH.pack(len(payload), len(payload) ^ _INVERT) + payload


def _next_frame(stream: gzip.GzipFile) -> bytes:
    length, inverted = _LENGTH.unpack(_exactly(_LENGTH.size, stream))
    # The inverted copy exposes a damaged length, which could make us read gigabytes.
    if length != inverted ^ _INVERT:
        raise DecodeError("a frame has no valid length")
    return _exactly(length, stream)


def _exactly(count: int, stream: gzip.GzipFile) -> bytes:
    if len(data := stream.read(count)) < count:
        raise EOFError("its end is missing")
    return data


def _starts_like_backup(stream: gzip.GzipFile) -> bool:
    try:
        return stream.read(len(SIGNATURE)) == SIGNATURE
    except _DAMAGE:
        return False


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    with gzip.open(path) as stream:
        return not path.stat().st_size or _starts_like_backup(stream)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    # mkstemp makes the file readable by its owner alone.
    descriptor, name = tempfile.mkstemp(".partial", f".{path.name}.", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    if os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
