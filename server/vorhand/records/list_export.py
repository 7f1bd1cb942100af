"""Writes a list as CSV that a spreadsheet opens and `list_import` reads back."""

from collections.abc import Sequence

from vorhand.records.cells import write_grid
from vorhand.records.list_words import name_cell
from vorhand.skat.scoring import total_of
from vorhand_protocol.game import Result
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.sheet import Language
from vorhand_protocol.table import MAX_NAME, Row
from vorhand_protocol.view import Player

_GERMAN = {
    "no": "Nr",
    "dealer": "Geber",
    "seats": "Plätze",
    "kind": "Art",
    "game": "Spiel",
    "ramsch": "Ramsch",
    "passed": "eingepasst",
    "total": "Gesamt",
    "game points": "Spielpunkte",
    "Player": "Spieler",
    "diamonds": "Karo",
    "hearts": "Herz",
    "spades": "Pik",
    "clubs": "Kreuz",
    "grand": "Grand",
    "null": "Null",
    "hand": "Hand",
    "with": "mit",
    "without": "ohne",
}


def export_list(
    rows: Sequence[Row],
    players: Sequence[Player],
    scoring: Scoring,
    language: Language = "en",
    seated: Sequence[int] = (),
) -> str:
    """`seated` gives the columns of a list that has no rows yet."""
    columns = list(dict.fromkeys(player for row in rows for player in row.seated)) or list(seated)
    names = dict(zip(columns, _distinct_names(players, columns, language), strict=True))
    has_changes = any(list(row.seated) != columns for row in rows)

    def line(
        first: str | int, facts: list[str], seats: str, cells: list[str | int]
    ) -> list[str | int]:
        return [first, *facts, *([seats] if has_changes else []), *cells]

    number, *facts, seats = (_word(w, language) for w in ("no", "dealer", "kind", "game", "seats"))
    grid = [line(number, facts, seats, list(names.values()))]
    for count, row in enumerate(rows, 1):
        scores = {p: score for p, score in zip(row.playing, row.scores, strict=True) if score}
        scores = scores or {row.playing[0]: 0}
        cells: list[str | int] = [scores.get(player, "") for player in columns]
        facts = [names[row.dealer], _word(row.kind, language), _described(row.result, language)]
        seats = " ".join(str(columns.index(player) + 1) for player in row.seated)
        grid.append(line(count, facts, seats, cells))
    standings = {standing.player: standing for standing in rows[-1].standings} if rows else {}
    sums: dict[str, Scoring] = {
        _word("game points", language): "plain",
        f"{_word('total', language)} ({scoring})": scoring,
    }
    for label, way in sums.items():
        cells = [total_of(standings[p], way) if p in standings else 0 for p in columns]
        grid.append(line(label, ["", "", ""], "", cells))
    return write_grid(grid, language)


def _word(english: str, language: Language) -> str:
    return _GERMAN.get(english, english) if language == "de" else english


def _distinct_names(players: Sequence[Player], columns: list[int], language: Language) -> list[str]:
    names: list[str] = []
    for number in columns:
        player, computers = players[number], sum(each.computer for each in players[: number + 1])
        name = f"Computer {computers}" if player.computer else player.name
        name = distinct = name or f"{_word('Player', language)} {number + 1}"
        repeats = 1
        while distinct in names:
            repeats += 1
            mark = f" ({repeats})"
            distinct = name[: MAX_NAME - len(mark)].rstrip() + mark
        names.append(distinct)
    return [name_cell(name) for name in names]


def _described(result: Result | None, language: Language) -> str:
    if result is None:
        return ""
    contract, matadors = result.contract, result.count.matadors
    words = [contract.game, *["hand"] * contract.hand, *["ouvert"] * contract.ouvert]
    if matadors:
        words += ["with" if matadors > 0 else "without", str(abs(matadors))]
    words += [doubling for doubling in result.doublings if doubling != "lost"]
    return " ".join(_word(word, language) for word in words)
