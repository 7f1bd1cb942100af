"""Turns a list that names each game's declarer into entries with a cell for each player."""

import re
from collections import Counter
from difflib import SequenceMatcher
from itertools import pairwise
from unicodedata import normalize

from vorhand.records.cells import Rows, bad_cell, cell_at, is_dash, whole_number
from vorhand.records.given_names import is_plainly_a_name
from vorhand.records.score_lists import words
from vorhand.records.score_lists.columns import LEAST_SCORE, MOST_SEATS, Columns
from vorhand.records.score_lists.doubts import OpenQuestion
from vorhand.records.score_lists.entries import Entry, RowFacts
from vorhand.records.score_lists.headings import FEWEST_PLAYERS, SCORE_ROLES
from vorhand.records.score_lists.outcomes import find_outcomes
from vorhand.records.score_lists.plausible import IMPOSSIBLE, oddness
from vorhand.records.score_lists.words import Role
from vorhand_protocol.errors import BadList, Refused
from vorhand_protocol.files import ListAnswers
from vorhand_protocol.sheet import MAX_PLAYERS, MAX_SCORE
from vorhand_protocol.table import MAX_NAME

_ALIKE = 0.66


def is_by_declarer(rows: Rows, columns: Columns) -> bool:
    return bool(columns.roles["declarer"]) and not any(
        whole_number(cell_at(texts, column))
        for texts in rows.values()
        for column in columns.players
    )


def entries_by_declarer(rows: Rows, columns: Columns, answers: ListAnswers) -> list[Entry]:
    """Also gives `columns` the players' names."""
    rows = _of_one_table(rows, columns)
    scores = _score_columns(rows, columns)
    spellings = _find_players(rows, columns, answers)
    columns.players, columns.parts = [], []
    facts, entries = RowFacts(columns), []
    for row, texts in rows.items():
        entry = Entry(row, texts, [None] * len(columns.names), [scores[0]] * len(columns.names))
        cell = cell_at(texts, columns.first("declarer"))
        named = [spellings[name.casefold()] for name in _names_in(cell)]
        # The declarer's cell is already read, so it is hidden from `RowFacts`.
        entry.texts = [
            "" if named and c == columns.first("declarer") else t for c, t in enumerate(texts)
        ]
        facts.add_to(entry)
        entry.texts = texts
        _add_score(entry, named, scores, columns)
        if len(columns.names) == FEWEST_PLAYERS + 1 and entry.dealer is None:
            others = (n for c in columns.roles["company"] for n in _names_in(cell_at(texts, c)))
            idle = {*range(len(columns.names))} - {
                *named,
                *(spellings[n.casefold()] for n in others),
            }
            entry.dealer = idle.pop() if len(idle) == 1 else None
        entries.append(entry)
    _mark_summary(entries, columns)
    _refuse_a_table_of_results(entries, columns)
    find_outcomes([entry for entry in entries if entry.label != "total"], columns, facts)
    return entries


def _of_one_table(rows: Rows, columns: Columns) -> Rows:
    """The rows without titles such as `Tisch 2`. Refuses several tables with different players."""
    games: Rows = {}
    names: dict[str, set[str]] = {}
    named_at: dict[str, tuple[int, int]] = {}
    table, naming = "", [c for r in ("declarer", "dealer", "company") for c in columns.roles[r]]
    for row, texts in rows.items():
        filled = [column for column, cell in enumerate(texts) if cell]
        has_score = any(abs(whole_number(cell) or 0) > LEAST_SCORE for cell in texts[2:])
        is_brief = len(filled) <= 2 and not has_score
        if is_brief and (title := words.table_in(" ".join(filter(None, texts)))):
            named_at.setdefault(table := title.casefold(), (row, filled[0]))
            continue
        for column in columns.tables:
            if cell := cell_at(texts, column):
                table = (words.table_in(cell) or cell).casefold()
                named_at.setdefault(table, (row, column))
        games[row] = texts
        for name in (name for column in naming for name in _names_in(cell_at(texts, column))):
            names.setdefault(table, set()).add(name.casefold())
    for first, other in pairwise(names):
        if names[first] != names[other]:
            row, column = named_at[other]
            raise bad_cell("several_tables", row, column, rows[row][column])
    return games


def _score_columns(rows: Rows, columns: Columns) -> list[int]:
    """The columns that hold the scores: a single one, or one for wins and one for losses."""

    def holding(role: Role) -> list[int]:
        return [
            column
            for column in columns.roles[role]
            if any(abs(whole_number(cell_at(t, column)) or 0) > LEAST_SCORE for t in rows.values())
        ][-1:]

    ways: tuple[tuple[Role, ...], ...] = (
        ("points",),
        ("plus", "minus"),
        ("value",),
        ("won", "lost"),
    )
    for roles in (*ways, ("total",)):
        if found := [column for role in roles for column in holding(role)]:
            return found
    if unused := [column for role in SCORE_ROLES for column in columns.roles[role]]:
        return unused[:1]
    raise Refused(BadList("no_scores"))


def _names_in(cell: str) -> list[str]:
    if not any(map(str.isalpha, cell)) or words.kind_of(cell) == "passed":
        return []
    is_word = words.kind_of(cell) == "ramsch" or cell.casefold() in ("keiner", "niemand", "alle")
    if is_word or words.role_of(cell) == "declarer" or words.is_only_a_total(cell):
        return []
    if " " in cell and words.label_of(cell) in ("sum", "won", "lost", "won_lost", "bonus"):
        return []
    names = words.BETWEEN_NAMES.split(cell)
    # `Falk, Ute` is one person, and `Ute, Jan` two.
    is_one = len(names) == 2 and "," in cell and not all(map(is_plainly_a_name, names))
    return [words.name_in(name) for name in ([cell] if is_one else names) if name]


def _find_players(rows: Rows, columns: Columns, answers: ListAnswers) -> dict[str, int]:
    """Each player's number, by every spelling of their name in lower case."""
    first_seen: dict[str, tuple[str, int, int]] = {}
    counts: Counter[str] = Counter()
    for name, column in zip(columns.names, columns.players, strict=True):
        first_seen[name.casefold()] = (name, columns.row, column)
    # The dealers come first, since they show the order of the seats.
    for role in ("dealer", "company", "declarer"):
        for row, texts in rows.items():
            for column in columns.roles[role][: None if role == "company" else 1]:
                for name in _names_in(cell_at(texts, column)):
                    if len(name) > MAX_NAME:
                        raise bad_cell("bad_name", row, column, name)
                    if len(first_seen) > MAX_PLAYERS:
                        raise bad_cell("too_many_players", row, column, name)
                    first_seen.setdefault(name.casefold(), (name, row, column))
                    counts[name.casefold()] += 1
    same = {key: key for key in first_seen}
    for key in sorted(first_seen, key=lambda key: (counts[key], len(key))):
        others = [other for other in same if other != key and same[other] == other]
        longer = [other for other in others if other.startswith(key.rstrip("."))]
        alike = [other for other in others if counts[key] <= 2 and _are_alike(key, other)]
        if len(longer) == 1 and (key.endswith(".") or len(key) == 1):
            same[key] = longer[0]
        elif alike and len(others) >= FEWEST_PLAYERS:
            if answers.similar_names is None:
                ways = [{"similar_names": "same"}, {"similar_names": "different"}]
                raise OpenQuestion(
                    "same_player", ways, *first_seen[key][1:], first_seen[alike[0]][0]
                )
            same[key] = alike[0] if answers.similar_names == "same" else key
    for key in same:
        while same[same[key]] != same[key]:
            same[key] = same[same[key]]
    order = list(dict.fromkeys(same.values()))
    if len(order) > MOST_SEATS:
        name, row, column = first_seen[order[MOST_SEATS]]
        is_ranking = max(counts.values(), default=0) <= 1
        raise bad_cell("only_totals" if is_ranking else "too_many_players", row, column, name)
    if len(order) < FEWEST_PLAYERS:
        raise Refused(BadList("too_few_players"))
    columns.names = [first_seen[key][0] for key in order]
    return {key: order.index(same[key]) for key in same}


def _are_alike(name: str, other: str) -> bool:
    """Whether they may be one person: `Utte` or `Ute Falk` and `Ute`, but not `Jan` and `Jana`."""
    parts, others = (re.findall(r"\w+", normalize("NFKC", each)) or [""] for each in (name, other))
    if parts[0] == others[0] or parts[-1] == others[-1]:
        return 1 in (len(parts), len(others)) or (
            SequenceMatcher(None, name, other).ratio() > 0.85 and name[-1] == other[-1]
        )
    if is_plainly_a_name(name) and is_plainly_a_name(other):
        return False
    return SequenceMatcher(None, name, other).ratio() >= _ALIKE


def _add_score(entry: Entry, named: list[int], scores: list[int], columns: Columns) -> None:
    score, place = 0, scores[0]
    for column in scores:
        cell = cell_at(entry.texts, column)
        number = whole_number(cell)
        entry.values.pop(column, None)
        entry.sums.pop(column, None)
        if number and abs(number) <= MAX_SCORE and not score:
            is_loss = column in columns.roles["minus"] or column in columns.roles["lost"]
            score, place = -abs(number) if is_loss else number, column
            entry.is_won = None if len(scores) > 1 else entry.is_won
        elif cell and number != 0 and not is_dash(cell) and words.kind_of(cell) != "passed":
            entry.note_fault("not_a_score", column)
    entry.places = [place] * len(entry.cells)
    is_named_in_label = [
        p for p, n in enumerate(columns.names) if n in entry.label.split(" ", 1)[1:]
    ]
    if not named and not entry.is_deal and entry.label:
        # A row of totals: one player's, as in `Summe Ute`, or that of all games.
        entry.values = {} if is_named_in_label or not score else {place: score}
        for player in is_named_in_label:
            entry.cells[player] = score
        return
    if score and not named:
        entry.note_fault("no_declarer", place)
        entry.values = {place: score}
    elif named and not score and entry.kind != "passed" and not cell_at(entry.texts, place):
        entry.note_fault("not_a_score", place)
    if entry.kind == "ramsch":
        score = score if entry.names_a_durchmarsch() or entry.is_won else -abs(score)
    for player in named:
        entry.cells[player] = score
    entry.is_deal |= bool(named)
    if len(named) == 1:
        entry.declarer = named[0]


def _mark_summary(entries: list[Entry], columns: Columns) -> None:
    """Under the games there may be a row for each player, with their total."""
    games = [entry for entry in entries if entry.declarer is not None]
    tail: list[Entry] = []
    for entry in reversed(games):
        if _is_described(entry) or entry.declarer in [later.declarer for later in tail]:
            break
        tail.insert(0, entry)
    if not tail or len(tail) == len(games):
        return
    before = games[: -len(tail)]
    labels = [e.row for e in entries if e.row > before[-1].row and e.declarer is None and e.label]
    is_whole = len(tail) == len(columns.names)
    is_odd = any(oddness(sum(filter(None, entry.cells))) == IMPOSSIBLE for entry in tail)
    is_set_apart = all(map(_is_described, before)) or (is_odd and tail[0].row > before[-1].row + 1)
    for entry in tail:
        if is_whole and (is_set_apart or (labels and tail[0].row > labels[0])):
            entry.is_deal, entry.label = False, "total"
        elif is_whole or (labels and entry.row > labels[0]):
            # Left to `Reader`: the row is a total if it equals the player's total, else a game.
            entry.is_deal = False


def _is_described(entry: Entry) -> bool:
    return entry.number is not None or entry.kind is not None or entry.is_won is not None


def _refuse_a_table_of_results(entries: list[Entry], columns: Columns) -> None:
    games = [entry for entry in entries if entry.declarer is not None]
    if len({entry.declarer for entry in games}) < len(games) or any(e.kind for e in games):
        return
    for entry in games:
        score = sum(filter(None, entry.cells))
        if columns.roles["rank"] or oddness(score) == IMPOSSIBLE or score > 264:
            raise entry.bad("only_totals", entry.places[0])
