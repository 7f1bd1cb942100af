"""A group's table, ledger and register for a spreadsheet."""

from collections.abc import Iterator, Sequence

from vorhand.groups import views
from vorhand.groups.draft import Texts, name_in
from vorhand.groups.figures import Figures
from vorhand.groups.ledger import GroupAccounts
from vorhand.groups.state import Group
from vorhand.records.cells import as_text_cell, grid_lines
from vorhand.records.languages import VOCABULARIES
from vorhand_protocol.group import MemberLine
from vorhand_protocol.group_figures import GroupTableLine
from vorhand_protocol.sheet import Language

Cells = list[str | int]


def table_csv(
    figures: Figures,
    lines: Sequence[GroupTableLine],
    texts: Texts,
    language: Language,
    *,
    by_evening: bool,
) -> Iterator[str]:
    """The points have a column for each evening, or else for each year."""
    words = VOCABULARIES[language]
    labels = [it.day if by_evening else it.day[:4] for _, it in figures.evenings]
    headings = labels if by_evening else [*dict.fromkeys(labels)]
    columns = range(len(labels)) if by_evening else [*map(headings.index, labels)]

    def rows() -> Iterator[Cells]:
        yield [*words.group_headings["table"], *headings]
        for line in lines:
            points: dict[int, int] = {}
            for total, _, _, evening in figures.scores[line.member]:
                points[columns[evening]] = points.get(columns[evening], 0) + total
            score = words.number(f"{line.score:.1f}".removesuffix(".0"))
            row: Cells = [line.rank or "", as_text_cell(name_in(texts, line.member)), score]
            row += [line.played, line.wins, line.total, line.won, line.lost]
            yield row + [points.get(column, "") for column in range(len(headings))]

    return grid_lines(rows(), language)


def ledger_csv(
    group: Group, texts: Texts, accounts: GroupAccounts, language: Language
) -> Iterator[str]:
    """The balances, and below them the entries that hold, oldest first."""
    words = VOCABULARIES[language]

    def name(member: int | None) -> str:
        return (
            words.group_words["kitty"]
            if member is None
            else as_text_cell(name_in(texts, group.person(member)))
        )

    def amount(cents: int) -> str:
        return words.number(f"{cents / 100:.2f}")

    def rows() -> Iterator[Cells]:
        yield [*words.group_headings["balances"]]
        for each in accounts.balances():
            yield [name(each.member), amount(each.cents), amount(each.kitty_cents)]
        yield [words.group_words["cash"], "", amount(accounts.kitty)]
        yield []
        yield [*words.group_headings["entries"]]
        for number in reversed(views.entries_shown(group, None)):
            entry = views.entry_line(group, texts, number)
            if (it := entry.booking) is not None:
                payer = "" if it.kind == "income" else name(it.payer)
                payee = "" if it.kind == "spending" else name(it.payee)
                kind = words.group_words[it.kind]
                yield [it.day, kind, payer, payee, amount(it.cents), as_text_cell(entry.note)]

    return grid_lines(rows(), language)


def members_csv(members: Sequence[MemberLine], language: Language) -> Iterator[str]:
    words = VOCABULARIES[language]
    rows = [words.group_headings["members"]]
    for each in (each for each in members if each.status == "member"):
        categories = ", ".join(map(words.category, each.details.categories))
        cells = each.name, each.details.club, each.details.pass_number, categories
        rows.append(tuple(map(as_text_cell, cells)))
    return grid_lines(rows, language)
