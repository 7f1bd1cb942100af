"""The words of the lists that Vorhand writes, which it reads back in any language."""

import re
from decimal import Decimal
from typing import Any

import msgspec

from vorhand.records.languages import VOCABULARIES
from vorhand.sheets.lines import MAX_GAMES_QUEUED
from vorhand.skat.house.presets import check_rules
from vorhand_protocol.errors import Refused
from vorhand_protocol.house_rules import HouseRules, Scoring, Stretch
from vorhand_protocol.sheet import Language
from vorhand_protocol.table import Stake

_RULES_BY_NAME = {
    name.casefold(): rule
    for vocabulary in VOCABULARIES.values()
    for rule, name in vocabulary.rule_names.items()
}
_NO_HOUSE_RULES = "ISkO"
# A stake is written with its unit, so that no spreadsheet turns 1.5 into a date.
_STAKE = re.compile(r"(\d{1,5}(?:[.,]\d{1,400})?) ?(?:ct|cents?)?")
_STRETCH = re.compile(r"([1-9]\d{0,2}) (?:ramsch|((?:bock ?){1,200}))")


def word(english: str, language: Language) -> str:
    return VOCABULARIES[language].list_words.get(english, english)


# Each `…_in` gives the value that a cell holds, or raises ValueError.


def scoring_in(cell: str) -> Scoring:
    scoring: Scoring = msgspec.convert(cell.casefold(), Scoring)
    return scoring


def stake_text(stake: float | None, language: Language) -> str:
    digits = f"{Decimal(str(stake or 0)).normalize():f}"
    return f"{VOCABULARIES[language].number(digits)} ct"


def stake_in(cell: str) -> float | None:
    if not (found := _STAKE.fullmatch(cell.casefold())):
        raise ValueError(cell)
    stake = float(found[1].replace(",", "."))
    return msgspec.convert(stake, Stake) if stake else None


def rules_text(rules: HouseRules, language: Language) -> str:
    chosen = [
        (field, each)
        for field, value in msgspec.structs.asdict(rules).items()
        for each in (value if isinstance(value, tuple) else [value])
        if each
    ]
    return " / ".join(VOCABULARIES[language].rule_names[rule] for rule in chosen) or _NO_HOUSE_RULES


def rules_in(cell: str) -> HouseRules:
    fields: dict[str, Any] = {}
    for name in re.split(r" ?[/,] ?", cell.casefold()):
        if name in _RULES_BY_NAME:
            field, value = _RULES_BY_NAME[name]
            triggers = tuple(dict.fromkeys((*fields.get("bock", ()), value)))
            fields[field] = triggers if field == "bock" else value
        elif name != _NO_HOUSE_RULES.casefold():
            raise ValueError(name)
    try:
        check_rules(rules := HouseRules(**fields))
    except Refused:
        raise ValueError(cell) from None
    return rules


def upcoming_text(upcoming: tuple[Stretch, ...], language: Language) -> str:
    """As `2 Bock Bock / 1 Bock / 3 Ramsch`."""
    parts = (
        f"{each.games}{' Ramsch' if each.ramsch else ' Bock' * each.bocks}" for each in upcoming
    )
    return " / ".join(parts) or "0"


def upcoming_in(cell: str) -> tuple[Stretch, ...]:
    parts = [] if cell == "0" else re.split(r" ?[/,] ?", cell.casefold())
    found = [match for part in parts if (match := _STRETCH.fullmatch(part))]
    if len(found) < len(parts) or len(parts) > 10 * MAX_GAMES_QUEUED:
        raise ValueError(cell)
    return tuple(Stretch(int(m[1]), (m[2] or "").count("bock"), not m[2]) for m in found)
