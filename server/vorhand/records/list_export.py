"""Writes a list as CSV that a spreadsheet opens and `list_import` reads back whole."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from vorhand.records.cells import grid_lines
from vorhand.records.score_lists.game_text import described
from vorhand.records.score_lists.own_words import rules_text, stake_text, upcoming_text, word
from vorhand.records.score_lists.words import name_cell
from vorhand.sheets.ledger import Ledger
from vorhand.skat.scoring import ranked
from vorhand.tables.names import distinct_names
from vorhand.tables.views import Names
from vorhand_protocol.house_rules import HouseRules, Scoring, Stretch
from vorhand_protocol.sheet import Language, SheetOptions
from vorhand_protocol.table import COMPUTER_NAMES, Balance, Row, Settlement
from vorhand_protocol.view import Player

Cells = list[str | int]


class WholeList(NamedTuple):
    """A sheet or a table's series, with all that continuing it needs. `rules` go by row."""

    rows: Sequence[Row]
    rules: Sequence[HouseRules]
    players: Sequence[Player]
    options: SheetOptions
    settlement: Settlement | None
    seated: tuple[int, ...]
    dealer: int | None
    upcoming: tuple[Stretch, ...]


def list_of_sheet(ledger: Ledger, names: Names) -> WholeList:
    sheet, view = ledger.sheet, ledger.view(names)
    rules = [sheet.options_of(line.terms).rules for line in sheet.lines]
    going_on = view.seated, view.dealer, view.upcoming
    return WholeList([*ledger.rows], rules, view.players, view.options, view.settlement, *going_on)


def export_lines(whole: WholeList, language: Language, scoring: Scoring | None) -> Iterator[str]:
    return grid_lines(_grid(whole, language, scoring), language)


def _grid(whole: WholeList, language: Language, scoring: Scoring | None) -> Iterator[Cells]:
    """With `scoring`, a further row has the totals by that way of scoring."""
    money = whole.settlement or Settlement((), (), ())
    seated = [player for row in whole.rows for player in row.seated] + [*whole.seated]
    columns = list(dict.fromkeys(seated + [each.player for each in money.carried + money.paid]))
    names = dict(zip(columns, _names(whole.players, columns, language), strict=True))
    facts = _facts(whole, columns, names, language)
    yield [*(word(heading, language) for heading in facts), *names.values()]
    for row, *cells in zip(whole.rows, *facts.values(), strict=True):
        scores = {p: score for p, score in zip(row.playing, row.scores, strict=True) if score}
        scores = scores or {row.playing[0]: 0}
        yield [*cells, *(scores.get(player, "") for player in columns)]
    for label, figures, missing in _figures(whole, money, language, scoring):
        cells = [figures.get(player, missing) for player in columns]
        yield [label, *[""] * (len(facts) - 1), *cells]
    for cells in _terms(whole, language):
        yield [*cells, *[""] * (len(facts) + len(columns) - len(cells))]


def _computer(ordinal: int) -> str:
    has_name = ordinal <= len(COMPUTER_NAMES)
    return f"{COMPUTER_NAMES[ordinal - 1]} (Computer)" if has_name else f"Computer {ordinal}"


def _names(players: Sequence[Player], columns: list[int], language: Language) -> list[str]:
    names = []
    for number in columns:
        player, computers = players[number], sum(each.computer for each in players[: number + 1])
        name = _computer(computers) if player.computer else normalize("NFC", player.name)
        names.append(name or f"{word('Player', language)} {number + 1}")
    return [name_cell(name) for name in distinct_names(names)]


def _facts(
    whole: WholeList, columns: list[int], names: dict[int, str], language: Language
) -> dict[str, Iterable[str | int]]:
    """The columns left of the players'. Seats and terms get a column only if they changed."""
    rows, now = whole.rows, whole.options
    facts: dict[str, Iterable[str | int]] = {
        "no": range(1, len(rows) + 1),
        "dealer": (names[row.dealer] for row in rows),
        "kind": (word(row.kind, language) for row in rows),
        "game": (described(row.result, language) for row in rows),
    }
    if len(columns) > 5 or any(list(row.seated) != columns for row in rows):
        facts["seats"] = (" ".join(str(columns.index(p) + 1) for p in row.seated) for row in rows)
    if any(row.scoring != now.scoring for row in rows):
        facts["scoring"] = (row.scoring for row in rows)
    if any(row.stake != now.stake for row in rows):
        facts["stake"] = (stake_text(row.stake, language) for row in rows)
    if any(rules != now.rules for rules in whole.rules):
        pairs = zip((None, *whole.rules), whole.rules, strict=False)
        facts["rules"] = (rules_text(rules, language) * (rules != above) for above, rules in pairs)
    return facts


def _figures(
    whole: WholeList, money: Settlement, language: Language, scoring: Scoring | None
) -> Iterable[tuple[str, dict[int, int | str], int | str]]:
    """The rows under the games: a label, figures by player, and what to write for no figure."""

    def totals(way: Scoring | None) -> dict[int, int | str]:
        standings = whole.rows[-1].standings if whole.rows else ()
        return {line.player: line.total for line in ranked(standings, way)}

    def cents(balances: tuple[Balance, ...]) -> dict[int, int | str]:
        return {balance.player: balance.cents for balance in balances}

    ways = {row.scoring for row in whole.rows} or {whole.options.scoring}
    agreed, total = ways.pop() if len(ways) == 1 else None, word("total", language)
    yield word("game points", language), totals("plain"), 0
    yield f"{total} ({agreed})" if agreed else total, totals(None), 0
    if scoring and scoring != agreed:
        yield f"{total} ({scoring})", totals(scoring), 0
    amounts = {"balance": money.balances, "carried": money.carried, "paid": money.paid}
    for label, balances in amounts.items():
        if balances:
            yield word(f"{label} in cents", language), cents(balances), 0
    yield word("seat now", language), {p: seat for seat, p in enumerate(whole.seated, 1)}, ""
    if whole.dealer is not None:
        yield word("deals next", language), {whole.dealer: "x"}, ""


def _terms(whole: WholeList, language: Language) -> Iterable[Cells]:
    options = whole.options
    yield [word("scoring", language), options.scoring]
    if options.target:
        yield [word("bierlachs ends at", language), options.target]
    yield [word("stake", language), stake_text(options.stake, language)]
    yield [word("rules", language), rules_text(options.rules, language)]
    if whole.rows and any(rules.bock for rules in (options.rules, *whole.rules)):
        label = f"{word('due after game', language)} {len(whole.rows)}"
        yield [label, upcoming_text(whole.upcoming, language)]
