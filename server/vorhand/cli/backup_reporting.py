"""What `backup` and `restore` share: their words, progress, and plain messages about the file."""

import contextlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from vorhand.cli.system_language import system_language
from vorhand.records.languages import VOCABULARIES
from vorhand.store.backup_file import BadBackup, Owned

_KINDS_NAMED = ("table", "sheet", "room", "season", "group", "account")


def say(what: str, **parts: object) -> str:
    """A message in the system's language, since a tournament's secretary runs these commands."""
    words = VOCABULARIES[system_language()]
    return words.backup_words[what].format_map(
        {name: words.grouped(it) if isinstance(it, int) else it for name, it in parts.items()}
    )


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
            counts[kind if kind in _KINDS_NAMED else "other"] += count
        grouped = VOCABULARIES[system_language()].grouped
        kinds = ", ".join(
            f"{grouped(counts[kind])} {say(kind).split('|')[counts[kind] > 1]}"
            for kind in (*_KINDS_NAMED, "other")
            if counts[kind]
        )
        return say("contents", kinds=kinds, entries=self.entries) if kinds else say("nothing")


def progress(doing: str, **settings: Any) -> "tqdm[Any]":
    return tqdm(desc=doing, delay=1, mininterval=1, leave=False, **settings)


@contextlib.contextmanager
def plain_file_errors(file: Path) -> Iterator[None]:
    try:
        yield
    except BadBackup as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        reason = error.strerror or error
        raise click.ClickException(say("no_file", file=file, reason=reason)) from None
