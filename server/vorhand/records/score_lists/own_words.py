"""The words of the lists that Vorhand writes, which it reads back in either language."""

import re
from decimal import Decimal
from typing import Any

import msgspec

from vorhand.sheets.lines import MAX_GAMES_QUEUED
from vorhand.skat.house.presets import check_rules
from vorhand_protocol.errors import Refused
from vorhand_protocol.house_rules import HouseRules, Scoring, Stretch
from vorhand_protocol.sheet import Language
from vorhand_protocol.table import Stake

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
    "balance in cents": "Saldo in Cent",
    "carried in cents": "Aus früheren Abenden in Cent",
    "paid in cents": "Bezahlt in Cent",
    "seat now": "Sitzt jetzt auf Platz",
    "deals next": "Gibt als Nächster",
    "scoring": "Wertung",
    "stake": "Einsatz",
    "rules": "Regeln",
    "bierlachs ends at": "Bierlachs bis",
    "due after game": "Offen nach Spiel",
    "Player": "Spieler",
    "diamonds": "Karo",
    "hearts": "Herz",
    "spades": "Pik",
    "clubs": "Kreuz",
    "grand": "Grand",
    "null": "Null",
    "hand": "Hand",
    "spitze": "Spitze",
    "revolution": "Revolution",
    "with": "mit",
    "without": "ohne",
    "schneider": "Schneider",
    "announced": "angesagt",
    "bid": "gereizt",
    "overbid": "überreizt",
    "kontra": "Kontra",
    "re": "Re",
    "supra": "Supra",
    "hirsch": "Hirsch",
    "bock": "Bock",
}
_ENGLISH = {german.casefold(): english for english, german in _GERMAN.items()}
_RULES: dict[tuple[str, bool | str], tuple[str, str]] = {
    ("grand_ouvert_36", True): ("grand ouvert 36", "Grand ouvert 36"),
    ("lost_hand_not_doubled", True): ("lost hand not doubled", "verlorene Hand einfach"),
    ("kontra", True): ("Kontra and Re", "Kontra und Re"),
    ("kontra_needs_bid", True): ("Kontra only after bidding", "Kontra nur nach Reizen"),
    ("kontra_through_first_trick", True): ("Kontra through trick 1", "Kontra bis Ende Stich 1"),
    ("further_doublings", True): ("Supra and Hirsch", "Supra und Hirsch"),
    ("all_pass", "ramsch"): ("Ramsch when all pass", "Ramsch wenn alle passen"),
    ("all_pass", "schieberamsch"): (
        "Schieberamsch when all pass",
        "Schieberamsch wenn alle passen",
    ),
    ("skat_to_last_trick", True): ("skat to the last trick", "Skat zum letzten Stich"),
    ("ten_ranks_low", True): ("ten ranks low", "Zehn eingereiht"),
    ("grand_hand_first", True): ("Grand Hand first", "erst Grand Hand"),
    ("knocking", True): ("knocking", "Klopfen"),
    ("jacks_may_be_pushed", True): ("jacks may be pushed", "Buben schieben erlaubt"),
    ("every_push_doubles", True): ("every push doubles", "jedes Schieben verdoppelt"),
    ("bock", "sixty_all"): ("Bock after 60 all", "Bock nach Spaltarsch"),
    ("bock", "kontra_won"): ("Bock after a win against Kontra", "Bock nach Sieg gegen Kontra"),
    ("bock", "grand_lost"): ("Bock after a lost grand", "Bock nach verlorenem Grand"),
    ("bock", "grand_hand_won"): ("Bock after a won Grand Hand", "Bock nach gewonnenem Grand Hand"),
    ("bock", "kontra_and_re"): ("Bock after Kontra and Re", "Bock nach Kontra und Re"),
    ("bocks_multiply", True): ("Bocks multiply", "Doppelbock"),
    ("after_bock", "ramsch"): ("Ramsch after Bock", "Ramschrunde nach Bock"),
    ("after_bock", "schieberamsch"): ("Schieberamsch after Bock", "Schieberamschrunde nach Bock"),
    ("spitze", True): ("Spitze", "Spitze"),
    ("revolution", True): ("Revolution", "Revolution"),
}
_RULES_BY_NAME = {name.casefold(): rule for rule, names in _RULES.items() for name in names}
_NO_HOUSE_RULES = "ISkO"
# With its unit, so that no spreadsheet makes a date of 1.5.
_STAKE = re.compile(r"(\d{1,5}(?:[.,]\d{1,400})?) ?(?:ct|cents?)?")
_STRETCH = re.compile(r"([1-9]\d{0,2}) (?:ramsch|((?:bock ?){1,200}))")


def word(english: str, language: Language) -> str:
    return _GERMAN.get(english, english) if language == "de" else english


def in_english(text: str) -> str:
    return _ENGLISH.get(text.casefold(), text.casefold())


# Each `…_in` gives the value that a cell holds, or raises ValueError.


def scoring_in(cell: str) -> Scoring:
    scoring: Scoring = msgspec.convert(cell.casefold(), Scoring)
    return scoring


def stake_text(stake: float | None, language: Language) -> str:
    digits = f"{Decimal(str(stake or 0)).normalize():f}"
    return f"{digits.replace('.', ',') if language == 'de' else digits} ct"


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
    return " / ".join(_RULES[rule][language == "de"] for rule in chosen) or _NO_HOUSE_RULES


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
