"""The words that mean something in a list, in English and German."""

import re
from typing import Literal

from vorhand.records.cells import as_text_cell, is_dash, text_of, whole_number
from vorhand_protocol.table import RowKind

Role = Literal["number", "dealer", "kind", "seats", "game", "remark"]

_HEADINGS: dict[Role, str] = {
    "number": "# no nr number nummer lfdnr spielnr spielnummer gameno gamenumber deal round runde",
    "dealer": "dealer geber geberin gibt",
    "kind": "kind art type typ spielart",
    "seats": "seats plätze sitzordnung",
    "game": "game spiel contract",
    "remark": "note notes comment comments remark remarks notiz notizen kommentar bemerkung "
    "bemerkungen anmerkung date datum time zeit uhrzeit value wert spielwert",
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}
_TOTALS = re.compile(
    r"(grand|sub)?totals?|sum|σ|∑|(zwischen|end|gesamt)?summe|gesamt(punkte)?|(zwischen|end)?stand"
    r"|(end)?ergebnis|übertrag|(spiel)?punkte|(game)?points|platz|rank|place"
)
_RAMSCH = re.compile(r"ramsch|durchmarsch|jungfrau")
_PASSED = re.compile(r"pass(e|ed|edin)?|allpass(ed)?|(ein)?gepasst")
_GAME = re.compile(
    r"game|spiel|normal|regular|solo|suit|farb|grand|null|bock|clubs|spades|hearts|diamonds"
    r"|kreuz|pik|herz|karo|eichel|grün|rot|schellen"
)


def role_of(heading: str) -> Role | None:
    return None if heading.startswith("'") else _ROLES.get(_bare(heading))


def labels_totals(cell: str) -> bool:
    return not cell.startswith("'") and bool(_TOTALS.fullmatch(_bare(cell.partition("(")[0])))


def kind_of(cell: str) -> RowKind | None:
    word = _bare(cell)
    if _PASSED.fullmatch(word):
        return "passed"
    # A Grand Hand may be noted as played in a Ramsch round.
    if _RAMSCH.search(word) and "grand" not in word:
        return "ramsch"
    return "game" if _GAME.match(word) else None


def name_cell(name: str) -> str:
    """Marks a name as text that would pass for a formula, a number or a heading."""
    return f"'{name}" if _would_mislead(name.lstrip("'")) else as_text_cell(name)


def name_in(cell: str) -> str:
    return cell.removeprefix("'") if _would_mislead(cell.lstrip("'")) else text_of(cell)


def _would_mislead(name: str) -> bool:
    return bool(role_of(name) or labels_totals(name) or is_dash(name)) or (
        whole_number(name) is not None
    )


def _bare(cell: str) -> str:
    return re.sub(r"[\s.:_-]", "", cell.casefold())
