"""The puzzles that are shipped: one to a line, in a compressed file that `tools/puzzles` writes."""

import lzma
from functools import cache
from pathlib import Path
from typing import NamedTuple, cast
from zlib import crc32

from vorhand.coach.notation import read_deal, read_moves, write_deal, write_moves
from vorhand.coach.position import Position, is_among
from vorhand.skat.game import Game
from vorhand_protocol.exercises import PuzzleKind, PuzzleOdds
from vorhand_protocol.moves import Declare, GameMove
from vorhand_protocol.reasons import Theme

BOOK = Path(__file__).with_name("puzzles.txt.xz")


class Problem(NamedTuple):
    """The player on turn is to find one of the `answers`. The best comes first."""

    position: Position
    answers: tuple[GameMove, ...]
    odds: PuzzleOdds

    def kind(self) -> PuzzleKind:
        return kind_of(self.position.game(), self.answers[0], self.odds.other)


class BookLine(NamedTuple):
    """A line of the book. Its problem is read only when it is asked for."""

    theme: Theme
    rating: int
    text: str
    # A hash of the text, not an index, so that records of tried puzzles stay valid in a new book.
    number: int

    @classmethod
    def read(cls, line: str) -> "BookLine":
        theme, rating, text = line.split("|", 2)
        return cls(cast(Theme, theme), int(rating), text, crc32(text.encode()))

    @classmethod
    def of(cls, theme: Theme, rating: int, problem: Problem) -> "BookLine":
        position, answers, odds = problem
        moves = map(write_moves, (position.moves, answers, (odds.other,)))
        parts = (write_deal(position.deal), *moves, odds.chance, odds.other_chance)
        return cls.read("|".join(map(str, (theme, rating, *parts))))

    def problem(self) -> Problem:
        deal, moves, answers, other, chance, other_chance = self.text.split("|")
        odds = PuzzleOdds(int(chance), read_moves(other)[0], int(other_chance))
        return Problem(Position(read_deal(deal), read_moves(moves)), read_moves(answers), odds)


def kind_of(game: Game, best: GameMove, tempting: GameMove) -> PuzzleKind:
    match game.stage, best, tempting:
        case "auction", _, _:
            return "bid"
        case "declaring", Declare(contract), Declare(other) if game.picked_up:
            return "discard" if contract == other else "game"
        case "declaring", _, _:
            return "skat"
    return kind_of_card(game)


def kind_of_card(game: Game) -> PuzzleKind:
    if game.is_ramsch:
        return "ramsch"
    if game.turn == game.declarer:
        return "play"
    return "defend" if game.trick else "lead"


def solves(kind: PuzzleKind, move: GameMove, answers: tuple[GameMove, ...]) -> bool:
    if kind == "game" and isinstance(move, Declare):
        return any(isinstance(it, Declare) and it.contract == move.contract for it in answers)
    return is_among(move, answers)


@cache
def read_book(path: Path = BOOK) -> dict[int, BookLine]:
    """By number, in the order of mining."""
    entries = map(BookLine.read, lzma.decompress(path.read_bytes()).decode().split("\n"))
    return {entry.number: entry for entry in entries}


def write_book(entries: list[BookLine], path: Path) -> None:
    text = "\n".join(f"{entry.theme}|{entry.rating}|{entry.text}" for entry in entries)
    path.write_bytes(lzma.compress(text.encode(), preset=4 | lzma.PRESET_EXTREME))
