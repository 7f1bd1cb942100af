"""What `backup` and `restore` share: progress, and plain messages about the file."""

import contextlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from vorhand.store.backup_file import BadBackup, Owned

_KINDS_NAMED = ("table", "sheet", "room", "season", "group", "account")


class Contents:
    """Counts owners by their kind, such as `table`, and their log entries."""

    def __init__(self) -> None:
        self.kinds: Counter[str] = Counter()
        self.entries = 0

    def add(self, owned: Owned) -> None:
        self.kinds[owned.owner.partition(":")[0]] += 1
        self.entries += len(owned.holdings.entries)

    def as_json(self) -> dict[str, object]:
        return {"items": self.kinds.total(), "kinds": self.kinds, "entries": self.entries}

    def __str__(self) -> str:
        counts: Counter[str] = Counter()
        for kind, count in self.kinds.items():
            counts[kind if kind in _KINDS_NAMED else "other item"] += count
        named = [kind for kind in (*_KINDS_NAMED, "other item") if counts[kind]]
        kinds = [f"{counts[kind]:,} {kind}{'s' * (counts[kind] != 1)}" for kind in named]
        return f"{', '.join(kinds)} with {self.entries:,} log entries" if kinds else "nothing"


def progress(doing: str, **settings: Any) -> "tqdm[Any]":
    return tqdm(desc=doing, delay=1, mininterval=1, leave=False, **settings)


@contextlib.contextmanager
def plain_file_errors(file: Path) -> Iterator[None]:
    try:
        yield
    except BadBackup as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        raise click.ClickException(f"{file}: {error.strerror or error}") from None
