"""Why `vorhand sheet` cannot total a list, and what to do about it."""

import msgspec

from vorhand.hosting.text import clean_text
from vorhand_protocol.errors import BadList, ListProblem, Reason
from vorhand_protocol.files import (
    MAX_COLUMNS,
    MAX_WORKBOOK_BYTES,
    MAX_WORKBOOK_CELLS,
    Alternative,
    Doubt,
    ListUnclear,
    Reading,
)
from vorhand_protocol.sheet import MAX_PLAYERS
from vorhand_protocol.table import MAX_NAME

READINGS: dict[Reading, str] = {
    "game-points": "game points",
    "running-totals": "running totals",
    "losses-doubled": "game values, with losses yet to be doubled",
    "with-bonuses": "game points with Seeger-Fabian's bonuses",
    "running-with-bonuses": "running totals with Seeger-Fabian's bonuses",
    "bierlachs": "a Bierlachs",
    "running-bierlachs": "the running totals of a Bierlachs",
}
_PROBLEMS: dict[ListProblem, str] = {
    "not_text": "This is neither a CSV file nor a workbook (xlsx, xls, ods).",
    "damaged": "This is no workbook that can be opened. It may be damaged or have a password.",
    "too_large_unpacked": f"A workbook may unpack to {MAX_WORKBOOK_BYTES // 10**6} MB and span "
    f"{MAX_WORKBOOK_CELLS:,} cells. Save the list alone, or as CSV.",
    "too_many_columns": f"stands beyond the {MAX_COLUMNS} columns that a list may have.",
    "no_names": "No row names three or more players, or heads a 'declarer' and a 'points' column. "
    "The list needs one above its scores.",
    "no_scores": "No column holds the games' points. Head it 'points'.",
    "only_totals": "belongs to a table of results. A list has a row for each deal.",
    "too_few_players": "Fewer than three players are named. Add a 'dealer' column, or an empty "
    "column for each player.",
    "bad_detail": "is too long for a club, a pass number or categories.",
    "bad_name": f"is longer than the {MAX_NAME} characters that a name may have.",
    "same_heading": "heads two columns. Make the names differ.",
    "too_many_players": "is one player too many. A table has five seats; with a 'seats' column, "
    f"up to {MAX_PLAYERS} players may take turns. If it is no player, name those who are with "
    "--players.",
    "no_heading": "stands in a column without a heading.",
    "not_a_score": "is not a score for this row. Write whole game points, such as 96 or -44, "
    "or 0 for passed in.",
    "several_scores": "is a second score in its row. Write 'ramsch' in a 'kind' column for a "
    "Ramsch, label a row of totals 'total', or name the players' columns with --players.",
    "no_declarer": "has no declarer's name beside it.",
    "unknown_dealer": "is not exactly one of the players at the table.",
    "unknown_kind": "is not a kind of deal. Write 'game', 'ramsch' or 'passed', or nothing.",
    "unknown_status": "does not say how the game ended. Write 'won' or 'lost'.",
    "bad_seats": "is not three to five different players' numbers, such as '1 2 4'.",
    "sits_out": "is scored by someone who sits this deal out. Name the right dealer in a "
    "'dealer' column.",
    "needs_dealer": "cannot be scored in this way without knowing who sat out. Add a 'dealer' "
    "column.",
    "several_tables": "is another table, with other players. Save each table's games as a file or "
    "worksheet of its own.",
    "bad_setting": "is not as Vorhand wrote it. Amounts must add up to 0, and three to five have "
    "a seat.",
}
_DOUBTS: dict[Doubt, str] = {
    "worksheet": "Several worksheets hold a list.",
    "reading": "leaves in doubt what the numbers are.",
    "player": "could be a player without a game, or a column that is no player.",
    "same_player": "could be {instead!r}, or another player.",
    "last_game": "could be a game, or part of the reckoning under the games.",
    "no_losses": "No game is lost. Colours are not read: give each loss its minus sign, or go on.",
    "stated_total": "does not fit the games, which give {instead}. Correct the list, or go on.",
    "stated_value": "does not fit the players' columns, which give {instead}. Correct the list, "
    "or go on.",
}


def explained(reason: Reason) -> str:
    assert isinstance(reason, BadList | ListUnclear)
    place = f"Row {reason.row}, column {reason.column}: {reason.cell!r} " if reason.row else ""
    if isinstance(reason, BadList):
        return place + _PROBLEMS[reason.problem]
    question = place + _DOUBTS[reason.doubt].format(instead=clean_text(reason.instead))
    return "\n".join([f"{question} Choose with:", *map(_offered, reason.alternatives)])


def _offered(alternative: Alternative) -> str:
    options = []
    for name, value in msgspec.to_builtins(alternative.answers).items():
        text = ",".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
        options.append(f"--{name.replace('_', '-')}" + f" {text}" * (value is not True))
    totals = ", ".join(f"{each.name} {each.total}" for each in alternative.totals)
    gives = f"{totals} after {alternative.deals} deals" if totals else "leaves more to settle"
    title = f"{alternative.title!r}: " if alternative.title else ""
    return f"  {' '.join(options)}   {clean_text(title + gives)}"
