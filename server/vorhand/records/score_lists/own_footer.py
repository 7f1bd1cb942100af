"""Reads what Vorhand writes under a list to continue it: terms, money, seats and Bocks due."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from msgspec.structs import replace

from vorhand.records.cells import Grid, Rows, bad_cell, cell_at, whole_number
from vorhand.records.languages import in_english
from vorhand.records.score_lists import own_words, words
from vorhand.records.score_lists.columns import MOST_SEATS, Columns
from vorhand.records.score_lists.figures import SCORINGS, scoring_in
from vorhand.records.score_lists.headings import FEWEST_PLAYERS, Heading, Headings
from vorhand.records.score_lists.words import Role
from vorhand_protocol.house_rules import Stretch
from vorhand_protocol.sheet import SheetOptions
from vorhand_protocol.table import Balance

Setting = TypeVar("Setting")

_MONEY = ("balance in cents", "carried in cents", "paid in cents")
_LABELS = (*_MONEY, "seat now", "deals next", "scoring", "stake", "rules", "bierlachs ends at")
_FIGURES = ("game points", *_MONEY, "seat now")
_DUE = "due after game"
_MOST_CENTS, _HIGHEST_TARGET = 2**53, 100_000


@dataclass
class Footer:
    options: SheetOptions
    # The terms of the games, by the file's row, where they differ.
    terms: dict[int, SheetOptions] = field(default_factory=dict)
    carried: tuple[Balance, ...] = ()
    paid: tuple[Balance, ...] = ()
    # The row of the balances, and their cents by player.
    balances: tuple[int, list[int]] | None = None
    seated: tuple[int, ...] | None = None
    dealer: int | None = None
    # A game's number, and the Bock and Ramsch games that were due after it.
    upcoming: tuple[int, tuple[Stretch, ...]] | None = None


def own_headings(grid: Grid) -> tuple[Headings, tuple[int, ...]] | None:
    """The headings and the players' columns (from 1) of a list that Vorhand wrote, else None.

    Whoever has a figure under the list is a player, whatever their name might also mean.
    """
    top = next((i for i, row in enumerate(grid) if "dealer" in map(words.role_of, row[:60])), None)
    if top is None:
        return None
    roles, body = [words.role_of(cell) for cell in grid[top]], grid[top + 1 :]
    place = roles.index("number") if "number" in roles else 0
    labels = {_label(row, place): row for row in body if not cell_at(row, place).isdecimal()}
    # One sign of Vorhand's footer is enough, since people who add games delete the stale totals.
    if not (
        any(map(scoring_in, labels)) or "seat now" in labels or {"scoring", "rules"} <= {*labels}
    ):
        return None
    figures = [row for label, row in labels.items() if label in _FIGURES or scoring_in(label)]
    headings, players = {}, []
    for column, (cell, role) in enumerate(zip(grid[top], roles, strict=True)):
        if not cell:
            continue
        headings[column] = Heading("" if role else cell, role)
        has_figure = any(whole_number(cell_at(row, column)) is not None for row in figures)
        is_named = any(
            cell_at(row, roles.index("dealer")) == cell for row in body if row != grid[top]
        )
        if (
            has_figure
            or is_named
            or (not role and any(whole_number(cell_at(r, column)) for r in body))
        ):
            players.append(column + 1)
    return Headings([top], headings), tuple(players)


def take_footer(rows: Rows, columns: Columns, usual: SheetOptions) -> Footer:
    """Reads the footer and removes it from `rows`. Release 0.1.0 wrote only the way of scoring."""
    place = columns.first("number") or 0
    labels = {row: _label(texts, place) for row, texts in rows.items()}
    named = [way for label in labels.values() if (way := scoring_in(label))]
    found = {
        _DUE if label.startswith(_DUE) else label: row
        for row, label in labels.items()
        if label in _LABELS or label.startswith(_DUE)
    }
    taken = {label: (row, rows.pop(row)) for label, row in found.items()}

    def setting(label: str, read: Callable[[str], Setting], default: Setting) -> Setting:
        if label not in taken:
            return default
        row, texts = taken[label]
        filled = [column for column, text in enumerate(texts) if text and column != place]
        return _setting(read, row, filled[0], texts) if filled else default

    def by_player(label: str) -> list[int]:
        row, texts = taken.get(label, (0, []))
        return [_setting(_cents_in, row, column, texts) for column in columns.players]

    def amounts(label: str) -> tuple[Balance, ...]:
        if sum(cents := by_player(label)):
            raise _bad_row(*taken[label])
        ordered = sorted(enumerate(cents), key=lambda pair: -pair[1])
        return tuple([Balance(player, amount) for player, amount in ordered if amount])

    if "scoring" in taken:
        usual = SheetOptions()
    options = SheetOptions(
        setting("rules", own_words.rules_in, usual.rules),
        setting("scoring", own_words.scoring_in, named[-1] if named else SCORINGS[0]),
        setting("bierlachs ends at", _target_in, usual.target),
        setting("stake", own_words.stake_in, usual.stake),
    )
    footer = Footer(options, _terms_by_row(rows, columns, options))
    footer.carried, footer.paid = amounts("carried in cents"), amounts("paid in cents")
    if "balance in cents" in taken:
        footer.balances = found["balance in cents"], by_player("balance in cents")
    if "seat now" in taken:
        seats = {player: seat for player, seat in enumerate(by_player("seat now")) if seat}
        if not FEWEST_PLAYERS <= len({*seats.values()}) == len(seats) <= MOST_SEATS:
            raise _bad_row(*taken["seat now"])
        footer.seated = tuple(sorted(seats, key=seats.__getitem__))
    if "deals next" in taken:
        marks = [cell_at(taken["deals next"][1], column) for column in columns.players]
        footer.dealer = next((player for player, mark in enumerate(marks) if mark), None)
    if _DUE in taken:
        number = whole_number(labels[found[_DUE]].removeprefix(_DUE)) or 0
        footer.upcoming = number, setting(_DUE, own_words.upcoming_in, ())
    return footer


def _terms_by_row(rows: Rows, columns: Columns, options: SheetOptions) -> dict[int, SheetOptions]:
    """The terms of each game. An empty cell repeats the value of the row above."""
    readers: dict[Role, Callable[[str], object]] = {
        "scoring": own_words.scoring_in,
        "stake": own_words.stake_in,
        "rules": own_words.rules_in,
    }
    places = {role: column for role in readers if (column := columns.first(role)) is not None}
    terms = {}
    for row, texts in rows.items() if places else ():
        for role, column in places.items():
            if cell_at(texts, column):
                options = replace(options, **{role: _setting(readers[role], row, column, texts)})
        terms[row] = options
    return terms


def _label(texts: list[str], place: int) -> str:
    text, rest = re.split(r"(?= \d+$| \()|$", cell_at(texts, place)[:80], maxsplit=1)
    return in_english(text) + rest.casefold()


def _setting(read: Callable[[str], Setting], row: int, column: int, texts: list[str]) -> Setting:
    try:
        return read(cell_at(texts, column))
    except ValueError:
        raise bad_cell("bad_setting", row, column, texts[column]) from None


def _bad_row(row: int, texts: list[str]) -> Exception:
    column = next(column for column, text in enumerate(texts) if text)
    return bad_cell("bad_setting", row, column, texts[column])


def _cents_in(cell: str) -> int:
    cents = whole_number(cell) if cell else 0
    # `whole_number` stops at nine digits, which is enough for scores but not for cents.
    cents = int(cell) if cents is None else cents
    if abs(cents) > _MOST_CENTS:
        raise ValueError(cell)
    return cents


def _target_in(cell: str) -> int | None:
    if not 0 < (target := whole_number(cell) or 0) <= _HIGHEST_TARGET:
        raise ValueError(cell)
    return target
