"""The file from which `vorhand arena` resumes: the match's terms, then a line for each game."""

from pathlib import Path

import click
import msgspec

from vorhand.bots.match import MatchGame, MatchTerms


def open_journal(file: Path, terms: MatchTerms) -> list[MatchGame]:
    """The games played so far. Begins the file if it is missing or empty."""
    written = file.read_bytes() if file.exists() else b""
    if not written:
        file.write_bytes(msgspec.json.encode(terms) + b"\n")
        return []
    *lines, unfinished = written.split(b"\n")
    try:
        earlier = msgspec.json.decode(lines[0] if lines else b"", type=MatchTerms)
        games = [msgspec.json.decode(line, type=MatchGame) for line in lines[1:]]
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise click.ClickException(f"{file} is no journal of a match: {error}") from None
    if earlier != terms:
        fields = (f for f in terms.__struct_fields__ if getattr(terms, f) != getattr(earlier, f))
        raise click.ClickException(f"{file} is of a match that differs in: {', '.join(fields)}.")
    if unfinished:
        with file.open("r+b") as journal:
            journal.truncate(len(written) - len(unfinished))
    return games


def note_game(file: Path, game: MatchGame) -> None:
    with file.open("ab") as journal:
        journal.write(msgspec.json.encode(game) + b"\n")
