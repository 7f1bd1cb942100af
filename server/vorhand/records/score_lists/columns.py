"""Which columns are players', and what the others hold. Rows and columns count from 0."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from vorhand.records.cells import Grid, bad_cell, cell_at, filled_in, whole_number
from vorhand.records.given_names import is_plainly_a_name
from vorhand.records.score_lists import words
from vorhand.records.score_lists.doubts import OpenQuestion
from vorhand.records.score_lists.headings import FEWEST_PLAYERS, Heading, Headings
from vorhand.records.score_lists.words import Role
from vorhand_protocol.sheet import MAX_PLAYERS
from vorhand_protocol.table import MAX_NAME

MOST_SEATS = 5
# Smaller numbers are counts or factors: no game is worth so little, and hardly any total.
LEAST_SCORE = 10
LOWEST_GAME = 18
_ColumnKind = Literal["player", "other", "doubtful"]


@dataclass
class Columns:
    row: int
    names: list[str] = field(default_factory=list)
    # Each player's score column. `parts` are their further columns, as (player, role, column).
    players: list[int] = field(default_factory=list)
    parts: list[tuple[int, Role, int]] = field(default_factory=list)
    roles: dict[Role, list[int]] = field(default_factory=lambda: defaultdict(list))
    headed: set[int] = field(default_factory=set)
    tables: list[int] = field(default_factory=list)
    matadors: list[int] = field(default_factory=list)

    def first(self, role: Role) -> int | None:
        return self.roles[role][0] if self.roles[role] else None


def columns_of(grid: Grid, headings: Headings, chosen: tuple[int, ...] | None) -> Columns:
    """`chosen` are the players' columns, from 1, if the sender or Vorhand's footer names them."""
    columns = Columns(headings.rows[0], headed=set(headings.by_column))
    top = [grid[row] for row in headings.rows]
    body = [row for row in grid[headings.rows[-1] + 1 :] if row and row not in top]
    texts = {c: cell_at(top[-1], c) or cell_at(top[0], c) for c in headings.by_column}
    owned = {c: each for c, each in headings.by_column.items() if each.name and each.role}
    plain = {c: each for c, each in headings.by_column.items() if c not in owned}
    if chosen is None:
        players = _players_among(
            plain, texts, body, {each.name for each in owned.values()}, columns
        )
    else:
        players = [column for column in plain if column + 1 in chosen]
    for column in sorted([*players, *_main_columns(owned, {texts[c] for c in players})]):
        _add_player(columns, owned[column].name if column in owned else texts[column], column)
    for column, (name, role) in owned.items():
        if role and words.name_in(name) in columns.names:
            player = columns.names.index(words.name_in(name))
            if column != columns.players[player] or role in ("plus", "minus"):
                columns.parts.append((player, role, column))
    for column, heading in plain.items():
        if column not in players:
            role = heading.role or "remark"
            columns.tables += [column] * words.heads_tables(texts[column])
            columns.matadors += [column] * words.heads_matadors(texts[column])
            if role in ("dealer", "kind", "seats") and columns.roles[role]:
                raise bad_cell("same_heading", columns.row, column, texts[column])
            columns.roles[_by_content(role, filled_in(body, column))].append(column)
    if len(columns.names) > MOST_SEATS and not columns.roles["seats"]:
        extra = columns.players[MOST_SEATS]
        raise bad_cell("too_many_players", columns.row, extra, columns.names[MOST_SEATS])
    return columns


def _add_player(columns: Columns, heading: str, column: int) -> None:
    name = words.name_in(heading)
    if name in columns.names:
        raise bad_cell("same_heading", columns.row, column, heading)
    if len(name) > MAX_NAME:
        raise bad_cell("bad_name", columns.row, column, heading)
    if len(columns.names) == MAX_PLAYERS:
        raise bad_cell("too_many_players", columns.row, column, heading)
    columns.names.append(name)
    columns.players.append(column)


def _main_columns(owned: dict[int, Heading], have_one: set[str]) -> list[int]:
    order: list[Role | None] = ["points", "value", "plus", "total", "won", "minus", "lost"]
    main: dict[str, int] = {}
    for column in sorted(owned, key=lambda column: order.index(owned[column].role)):
        main.setdefault(owned[column].name, column)
    return [column for name, column in main.items() if name not in have_one]


def _by_content(role: Role, filled: list[str]) -> Role:
    """`Spiel` may head the games' numbers, names or values, and `Ergebnis` who won."""
    if role not in ("game", "points", "declarer", "status") or not filled:
        return role
    numbers = [n for cell in filled if (n := whole_number(cell.rstrip("."))) is not None]
    if role != "status" and 2 * sum(words.is_won(c) is not None for c in filled) > len(filled):
        return "status" if role == "points" else role
    if role == "game" and numbers and (_counts_up(numbers) or abs(numbers[0]) < LEAST_SCORE - 1):
        return "number"
    if role in ("game", "status") and 2 * sum(abs(n) >= LEAST_SCORE for n in numbers) > len(filled):
        return "points"
    return "remark" if role == "declarer" and 2 * len(numbers) > len(filled) else role


def _counts_up(numbers: list[int]) -> bool:
    steps = [abs(later - earlier) == 1 for earlier, later in pairwise(numbers)]
    return len(steps) > 2 and 5 * sum(steps) >= 4 * len(steps)


def _players_among(
    plain: dict[int, Heading], texts: dict[int, str], body: Grid, owners: set[str], columns: Columns
) -> list[int]:
    naming = [c for c, each in plain.items() if each.role in ("dealer", "declarer")]
    named = {cell_at(row, column).casefold() for row in body for column in naming}
    # Rows of totals are ignored, since other columns, such as a count of beers, have totals too.
    games = [row for row in body if not words.label_of(next(filter(None, row)))] or body
    cells = {
        column: filled_in(games, column)
        for column, heading in plain.items()
        if not heading.role or words.is_also_a_name(texts[column])
    }
    scoring = [c for c in cells if _holds_scores(cells[c], is_word=bool(plain[c].role))]
    if (extra := _filled_beside_each_game(scoring, texts, games)) is not None:
        scoring.remove(extra)
        del cells[extra]
        plain[extra] = Heading("", "remark")
    has_marks = any(words.is_a_mark(cell) for column in scoring for cell in cells[column])
    has_details = sum(heading.role in ("detail", "card_points") for heading in plain.values()) > 1
    by_declarer = any(plain[column].role == "declarer" for column in naming) and (
        len(scoring) < FEWEST_PLAYERS and not any(texts[c].casefold() in named for c in scoring)
    )

    def is_name(text: str) -> bool:
        # `E` is a player beside `A` and `B`, but an abbreviation beside `Eva` and `Tom`.
        has_peers = len(text) > 2 or all(len(texts[column]) <= 2 for column in scoring)
        return is_plainly_a_name(text) and has_peers

    def verdict(column: int) -> _ColumnKind:
        text, filled = texts[column], [cell for cell in cells[column] if whole_number(cell) != 0]
        if text.casefold() in named or text in owners or text.startswith("'"):
            return "player"
        if by_declarer:
            return "player" if is_name(text) and not any(map(_is_text, filled)) else "other"
        if column in scoring:
            return "player"
        if plain[column].role:
            is_surname = text.casefold() in ("schneider", "schwarz") and not has_details
            is_summed = _holds_scores([cell_at(row, column) for row in body], is_word=True)
            return "doubtful" if (is_surname or is_summed) and not filled else "other"
        if filled and not all(map(words.is_a_mark, filled)):
            return "player" if is_name(text) or any(map(_is_mistyped, filled)) else "other"
        is_amid = bool(scoring) and scoring[0] < column < scoring[-1]
        if is_amid or is_name(text) or (filled and has_marks):
            return "player"
        return "doubtful" if not filled or not scoring else "other"

    verdicts = {column: verdict(column) for column in cells}
    players = [column for column in cells if verdicts[column] == "player"]
    doubtful = [column for column in cells if verdicts[column] == "doubtful"]
    if by_declarer:
        return players
    missing = FEWEST_PLAYERS - len({texts[column] for column in players} | owners)
    if missing > 0:
        # Fewer than three have scored, so some of the other columns must be players.
        others = sorted(
            (c for c in cells if verdicts[c] == "other"), key=lambda c: bool(plain[c].role)
        )
        unknown = [column for column in doubtful if not plain[column].role]
        players += unknown if len(unknown) >= missing else (doubtful + others)[:missing]
        doubtful = [column for column in doubtful if column not in players]
    if doubtful:
        ways = (players + doubtful[:count] for count in range(min(len(doubtful), 2) + 1))
        settled_by = [{"players": tuple(sorted(c + 1 for c in way))} for way in ways]
        raise OpenQuestion("player", settled_by, columns.row, doubtful[0])
    return players


def _filled_beside_each_game(scoring: list[int], texts: dict[int, str], games: Grid) -> int | None:
    """A column that is filled beside every game, such as the bids, and so is no player's."""
    unknown = [column for column in scoring if not is_plainly_a_name(texts[column])]
    if len(scoring) <= FEWEST_PLAYERS or not unknown:
        return None
    filled = ({c for c in scoring if whole_number(cell_at(row, c))} for row in games[:100])
    pairs = [columns for columns in filled if columns]
    if len(pairs) < MOST_SEATS or any(len(columns) != 2 for columns in pairs):
        return None
    return next((c for c in unknown if all(c in columns for columns in pairs)), None)


def _holds_scores(cells: list[str], *, is_word: bool) -> bool:
    numbers = [n for cell in cells if (n := whole_number(cell))]
    least = LOWEST_GAME if is_word else LEAST_SCORE
    return any(abs(number) >= least for number in numbers) and not _counts_up(numbers)


def _is_text(cell: str) -> bool:
    return whole_number(cell) is None and not words.is_a_mark(cell)


def _is_mistyped(cell: str) -> bool:
    """Whether it looks like a mistyped score, as `4B` or `9 6`, not an amount, time or factor."""
    digits = sum(map(str.isdigit, cell))
    return _is_text(cell) and 2 * digits >= len(cell) and not set(cell) & set(",.:€x×/")
