"""Which games were lost, in a list with a row for each game whose points have no sign."""

import re

from vorhand.records.cells import cell_at, is_dash, whole_number
from vorhand.records.score_lists import words
from vorhand.records.score_lists.columns import Columns
from vorhand.records.score_lists.entries import Entry, RowFacts
from vorhand.skat.cards import TOTAL_POINTS

_DECLARER = re.compile(r"(?i)as|allein.*|solo.*|ansager")
_DEFENDERS = re.compile(r"(?i)gs|gegen.*|gegner.*|(die )?anderen?|defen[dcs].*|opponents?")
_LOSS = re.compile(r"(?i)\b(verloren|lost|überreizt|overbid)\b")


def find_outcomes(entries: list[Entry], columns: Columns, facts: RowFacts) -> None:
    """Sets `is_won`. An unclear result is noted as a fault, so that no loss counts as a win."""
    games = [
        entry
        for entry in entries
        if entry.declarer is not None and any(entry.cells) and entry.kind != "ramsch"
    ]
    if not games or any(
        (cell or 0) < 0 for entry in games if entry.is_deal for cell in entry.cells
    ):
        return
    roles, places = columns.roles, {entry.places[0] for entry in games}
    ticks = [column for column in (*roles["won"], *roles["lost"]) if column not in places]
    if roles["winner"]:
        _by_winners(games, roles["winner"][0], facts)
    elif ticks:
        _by_ticks(games, ticks, roles["won"])
    elif not roles["status"]:
        width = max(len(entry.texts) for entry in games)
        for column in range(width):
            if column in roles["remark"] or column not in columns.headed:
                _by_any_column(games, column)
        if all(entry.is_won is not False for entry in games):
            _refuse_too_few_card_points(games, columns.first("card_points"))


def _by_winners(games: list[Entry], column: int, facts: RowFacts) -> None:
    for game in games:
        cell = cell_at(game.texts, column)
        named = {facts.player_called(name) for name in words.BETWEEN_NAMES.split(cell) if name}
        if words.role_of(cell) == "declarer" or (_DECLARER.fullmatch(cell) and None in named):
            game.is_won = True
        # `ja` is no abbreviation of Jan.
        elif (stated := words.yes_or_no(cell)) is not None and cell[1:]:
            game.is_won = stated
        elif named and None not in named:
            game.is_won = game.declarer in named
        elif _DEFENDERS.fullmatch(cell):
            game.is_won = False
        elif stated is not None:
            game.is_won = stated
        elif game.is_won is None:
            game.note_fault("unknown_status", column)


def _by_ticks(games: list[Entry], ticks: list[int], won: list[int]) -> None:
    for column in ticks:
        cells = [cell_at(game.texts, column) for game in games]
        # A game without a tick is lost only if the list ticks wins and marks losses in no way.
        ticks_wins = ticks == won and any(cells) and all(g.is_won is not False for g in games)
        for game, cell in zip(games, cells, strict=True):
            if words.is_won(cell) is not None and not is_dash(cell) and cell.isalpha():
                continue
            if cell and (is_ticked := words.yes_or_no(cell)) is None:
                game.note_fault("unknown_status", column)
            elif cell and (is_ticked or not ticks[1:]):
                game.is_won = is_ticked == (column in won)
            elif not cell and ticks_wins:
                game.is_won = False


def _by_any_column(games: list[Entry], column: int) -> None:
    filled = [(game, cell) for game in games if (cell := cell_at(game.texts, column))]
    # A dash is a minus only among pluses.
    has_pluses = any(cell == "+" for _, cell in filled)
    filled = [(game, cell) for game, cell in filled if has_pluses or not is_dash(cell)]
    outcomes = [words.is_won(cell) for _, cell in filled]
    if False in outcomes and None not in outcomes:
        for (game, _), outcome in zip(filled, outcomes, strict=True):
            game.is_won = outcome
    elif {words.yes_or_no(cell) for _, cell in filled} == {True, False}:
        # A column of yes and no, but nothing says whether yes means won or lost.
        filled[0][0].note_fault("unknown_status", column)
    for game, cell in filled:
        # Free text is not guessed at: `knapp verloren` is a loss, but `fast verloren` a win.
        if game.is_won is None and _LOSS.search(cell):
            game.note_fault("unknown_status", column)


def _refuse_too_few_card_points(games: list[Entry], column: int | None) -> None:
    for game in games:
        points = whole_number(cell_at(game.texts, column))
        if points and 2 * points <= TOTAL_POINTS and game.game != "null" and column is not None:
            game.note_fault("unknown_status", column)
