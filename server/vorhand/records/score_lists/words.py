"""The words that mean something in a list, in English and German.

The words that Vorhand itself writes are understood in every language, through `in_english`.
"""

import re
from functools import lru_cache
from typing import Literal, cast, get_args

from vorhand.records.cells import as_text_cell, is_dash, text_of, whole_number
from vorhand.records.languages import in_english
from vorhand_protocol.game import GameType
from vorhand_protocol.table import RowKind

Role = Literal[
    "number",
    "dealer",
    "kind",
    "seats",
    "game",
    "declarer",
    "company",
    "status",
    "winner",
    "value",
    "points",
    "total",
    "plus",
    "minus",
    "won",
    "lost",
    "passed",
    "ramsch",
    "doubling",
    "detail",
    "card_points",
    "rank",
    "scoring",
    "stake",
    "rules",
    "remark",
]
# What a row under the games holds.
Label = Literal["sum", "carry", "won", "lost", "won_lost", "bonus", "games", "rank", "unchecked"]

_HEADINGS: dict[Role, str] = {
    "number": "# no nr n° number nummer lfd lfdnr lfdnummer laufendenr spielnr spielnummer spnr "
    "gameno gamenumber game# spiel# deal round runde id",
    "dealer": "dealer geber geberin gibt kartengeber gegeben gegebenvon",
    "kind": "kind art type typ spielart spieltyp gametype",
    "seats": "seats plätze sitzordnung",
    "game": "game spiel contract ansage farbe trumpf suit trumps gespielt was what",
    "declarer": "declarer alleinspieler alleinspielerin einzelspieler solist solo solospieler "
    "spielmacher soloist spieler spielerin spielername player name wer who werspielt spielt "
    "gespieltvon playedby",
    "company": "vorhand mittelhand hinterhand forehand middlehand rearhand gegenspieler "
    "gegenspieler1 gegenspieler2 gegner gegner1 gegner2 mitspieler defenders defender1 defender2",
    "winner": "sieger gewinner winner",
    "status": "status ausgang outcome gv gewverl gewonnenverloren wonlost winloss wl +-",
    "value": "value wert spielwert gamevalue",
    "points": "punkte pkt spielpunkte punktzahl points pts gamepoints score ergebnis result "
    "resultat",
    "total": "total totals subtotal sum summe σ ∑ gesamt gesamtpunkte gesamtsumme gesamtstand "
    "stand punktestand spielstand zwischenstand zwischensumme endstand endsumme endergebnis "
    "kumuliert laufend runningtotal grandtotal übertrag",
    "plus": "+ plus pluspunkte",
    "minus": "- minus minuspunkte",
    "won": "gew gewonnen gewonnene gewonnenespiele gewspiele gewinn sieg siege won win wins "
    "erfolg erfolgreich geschafft success made",
    "lost": "verl verloren verlorene verlorenespiele verlspiele verlust lost loss losses",
    "passed": "eingepasst eingepasste eingepasstespiele eingep eing gepasst eingemischt passe "
    "pass passed passedin allpass",
    "ramsch": "ramsch schieberamsch",
    "doubling": "bock bockrunde bockrunden bockspiel bockspiele böcke kontra contra re kontrare "
    "bockramsch faktor factor multiplikator multiplier doppelt double doubled x2 ×2",
    "detail": "grundwert basevalue base mit ohne mitohne with without withwithout buben spitzen "
    "spitze matadors jacks hand handspiel schneider schwarz angesagt ang announced ouvert offen "
    "schneiderangesagt schwarzangesagt schneiderang schwarzang gewinnstufe gewinnstufen stufe "
    "level reizwert gereizt reizung gebot bid stiche tricks überreizt "
    "overbid karo herz pik kreuz grand null eichel grün rot schellen jungfrau durchmarsch "
    "geschoben ramschrunde revolution",
    "card_points": "augen augenzahl cardpoints",
    "rank": "platz rang platzierung rank place",
    "scoring": "scoring wertung",
    "stake": "stake einsatz",
    "rules": "rules regeln",
    "remark": "note notes comment comments remark remarks notiz notizen kommentar kommentare "
    "bemerkung bemerkungen anmerkung anmerkungen hinweis info sonstiges date datum tag time zeit "
    "uhrzeit zeitstempel timestamp dauer tisch table serie series liste ort kasse pott pot topf "
    "geld euro eur € cent betrag strafe strafen strafgeld strafpunkte penalty abreizgeld "
    "verlustspielgeld "
    "verlustgeld bier beer schnaps getränke drinks bezahlt paid bonus kontrolle probe check "
    "runden spalte column unnamed differenz schreiber listenführer unterschrift",
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}
# Headings that may also be a player's name. Such a column is a player's only if it has scores.
_NAMES = """
    bock schneider schwarz hand herz kreuz karo pik grün rot eichel grand null re bier beer spitze
    solo sieg jungfrau ang who vorhand mittelhand hinterhand forehand middlehand rearhand
"""
_ALSO_NAMES = frozenset(_NAMES.split())
# The first that is found counts.
_LABELS: dict[Label, re.Pattern[str]] = {
    "unchecked": re.compile(
        r"[€$£%]|\b(euro?|cents?|ct)\b|geld|betrag|zahl(en|t|ung)\b|saldo|kasse|einsatz|abrechnung"
        r"|balance|owes|\bpa(ys?|id)\b|straf|penalt|unterschrift|signature|schnitt|mittelwert"
        r"|average|quote|abstand|rückstand|eingepasst.*spiele|höchst|highest"
        r"|^(gewinn|verlust|gewinn ?/ ?verlust|differenz)\W*$|quersumme|^(start|pass)\W?n|^verein"
    ),
    "games": re.compile(r"^(anzahl( der)? |summe )?spiele( (ins)?gesamt)?$|^games( played)?$"),
    "bonus": re.compile(
        r"gegner|gegensp|mitspieler|fremd|ander|other|opponent|bonus|seeger|[x×] ?[34]0\b"
    ),
    "won_lost": re.compile(r"gew.*verl|won.*lost|wins.*loss|±|\+/-|differenz|^g ?[/:-] ?v$"),
    "won": re.compile(r"\bgew(\b|onn|inn)|\bsiege?\b|\bwon\b|\bwins\b|^plus(punkte)?$"),
    "lost": re.compile(r"\bverl(\b|or|ust)|niederlage|\blost\b|\blosses\b|^minus(punkte)?$"),
    "rank": re.compile(r"^(platz(ierung)?|rang|rank(ing)?|place|position)\b"),
    "carry": re.compile(r"übertrag|vortrag|carr(y|ied)|brought forward"),
    "sum": re.compile(
        r"\b(grand|sub)?totals?\b|\bsum\b|^[σ∑=]$|summe|gesamt|ergebnis|resultat|\bresult\b"
        r"|\b(zwischen|end|punkte|spiel)?stand\b|^(spiel|end|game )?(punkte|points)\b"
        r"|^(final )?score\b|^wertung"
    ),
}
_RAMSCH = re.compile(r"ramsch|durchmarsch|jungfrau")
_PASSED = re.compile(r"(alle?)?pass(e|en|ed|edin)?|(alle|ein)?gepasst|eingep|eingemischt")
_GAMES: dict[GameType, str] = {
    "diamonds": "karo|schell|diamonds|♦",
    "hearts": "herz|rot|hearts|♥",
    "spades": "pik|grün|gras|blatt|spades|♠",
    "clubs": "kreuz|eichel|clubs|♣",
    "grand": "grand",
    "null": "null",
}
_GAME = re.compile(
    "|".join((*_GAMES.values(), "game|spiel|normal|regular|solo|suit|farb|bock|revolution|hand"))
)
_TABLE = r"(?:tisch|table|gruppe|group)[ .:-]*(?:(?:nr|no|nummer|number|#)[ .:]*)?"
_TABLE_HEADING = re.compile(_TABLE, re.I)
_TABLE_TITLE = re.compile(rf"\W*{_TABLE}(\d{{1,4}}|(?<= )(?:[ivx]+|[a-z]))\b", re.I)
_MATADORS_HEADING = re.compile(r"mit|ohne|mitohne|with|without|withwithout|buben|spitzen|matadors")
_MATADORS = re.compile(r"(?i)\b(?:mit|ohne|with|without|[mo]\.) ?(\d\d?)\b")
_LEVELS = re.compile(r"(?i)\b(?:hand|schneider|schwarz)\b")
_DOUBLED = re.compile(r"(?i)bock|[ck]ontra|\bre\b|doppel|double|[x×] ?\d")
_WON = re.compile(r"g|gew|gewonnen|gewinn|sieg|s|w|won|win|\+|✓|✔")
_LOST = re.compile(r"v|verl|verloren|verlust|überreizt|l|lost|loss|overbid|-|✗|✘")
_YES = frozenset(("ja", "j", "yes", "y", "true", "wahr", *"x×+i|✓✔✅☑👍"))
_NO = frozenset(("", "-1", "nein", "nee", "no", "false", "falsch", *"0-no✗✘❌☐👎"))
BETWEEN_NAMES = re.compile(r" ?[,+&/] ?| und | and ")
_DEALS = frozenset(("x", "×", "*", "•", "g", "geber", "gibt", "dealer", "aus"))


@lru_cache(maxsize=1024)
def role_of(heading: str) -> Role | None:
    if heading.startswith("'"):
        return None
    word = _bare(re.sub(r"(?<=er)\W*in$|(?<=\w) ?\(.{2,}\)$", "", heading))
    signed = re.fullmatch(r"(?:spiel)?(?:wert|value|punkte|points)([+-]|plus|minus)", word)
    if word == "-" or signed:
        word = signed[1] if signed else word
    elif word != "+-":
        word = word.replace("-", "")
    word = re.sub(r"^(spalte|column|unnamed)\d+$", r"\1", word)
    parts = [_ROLES.get(_bare(part)) for part in heading.split("/")]
    # `Ramsch/Bock` holds marks of either.
    role = _ROLES.get(word) or _ROLES.get(_bare(in_english(heading)))
    return role or ("doubling" if "doubling" in parts and all(parts) else None)


def is_also_a_name(heading: str) -> bool:
    return heading.casefold() in _ALSO_NAMES


@lru_cache(maxsize=1024)
def label_of(cell: str) -> Label | None:
    text = cell.casefold()
    if text.startswith("'") and text[1:2].isalpha():
        return None
    return _label_in(text[:80]) or _label_in(in_english(text.partition(" (")[0])[:80])


def _label_in(text: str) -> Label | None:
    return next((label for label, pattern in _LABELS.items() if pattern.search(text)), None)


@lru_cache(maxsize=1024)
def is_only_a_total(cell: str) -> bool:
    """Whether the cell is just a word such as `Summe`, which no game is called."""
    return role_of(cell.partition("(")[0].strip()) in ("total", "points", "rank")


@lru_cache(maxsize=1024)
def kind_of(cell: str) -> RowKind | None:
    if (english := in_english(cell)) in get_args(RowKind):
        return cast(RowKind, english)
    word = _bare(cell).replace("-", "")
    if _PASSED.fullmatch(word):
        return "passed"
    # A Grand Hand may be noted as played in a Ramsch round.
    if _RAMSCH.search(word) and "grand" not in word:
        return "ramsch"
    return "game" if _GAME.match(word) else None


def could_be_a_game(text: str) -> bool:
    """Whether the text has a score in it, as `Grand 48` or `4B`, and so is no mere remark."""
    has_score = re.search(r"(?<![\d.:,])\d{2,3}(?![\d.:,]| Uhr)|^[+-]?\d\w{1,2}$", text[:80])
    return len(text.split()) < 5 and bool(has_score)


@lru_cache(maxsize=1024)
def game_in(cell: str) -> GameType | None:
    return next((game for game, name in _GAMES.items() if re.match(name, cell.casefold())), None)


def heads_tables(heading: str) -> bool:
    return bool(_TABLE_HEADING.fullmatch(heading))


def table_in(title: str) -> str | None:
    """The 2 of `Tisch 2`."""
    found = _TABLE_TITLE.match(title[:80])
    return found[1] if found else None


def heads_matadors(heading: str) -> bool:
    return bool(_MATADORS_HEADING.fullmatch(_bare(heading)))


@lru_cache(maxsize=1024)
def least_multiplier_in(game: str) -> int:
    """4 for `Kreuz mit 2 Hand`. Without a number there is one matador."""
    matadors = _MATADORS.search(game[:80])
    return (int(matadors[1]) if matadors else 1) + 1 + len(set(_LEVELS.findall(game[:80])))


def names_a_doubling(cell: str) -> bool:
    return bool(_DOUBLED.search(cell))


def is_won(cell: str) -> bool | None:
    word = _bare(cell)
    return True if _WON.fullmatch(word) else False if _LOST.fullmatch(word) else None


def tells_the_outcome(remark: str) -> bool | None:
    """Won or lost, by whole words only, since in free text a single letter may mean anything."""
    found = re.match(r"(?i)(?:(gewonnen|won)|verloren|lost|überreizt|overbid)\b", remark)
    return bool(found[1]) if found else None


def yes_or_no(cell: str) -> bool | None:
    word = _bare(cell).rstrip("\ufe0f")
    if word in _NO:
        return False if word else None
    return True if word in _YES or word.isdecimal() else None


def is_ticked(cell: str) -> bool:
    return _bare(cell) not in _NO


def is_a_mark(cell: str) -> bool:
    """Whether the cell is a mark such as `x`, which lists put in the dealer's column."""
    return cell.casefold() in _DEALS


def name_cell(name: str) -> str:
    """Prefixes an apostrophe if the name would pass for a formula, a number or a heading."""
    return f"'{name}" if _would_mislead(name.lstrip("'")) else as_text_cell(name)


def name_in(cell: str) -> str:
    return cell.removeprefix("'") if _would_mislead(cell.lstrip("'")) else text_of(cell)


def _would_mislead(name: str) -> bool:
    is_heading = role_of(name) and not is_also_a_name(name)
    return bool(is_heading or is_only_a_total(name) or is_dash(name)) or (
        whole_number(name) is not None
    )


@lru_cache(maxsize=1024)
def _bare(cell: str) -> str:
    return re.sub(r"[\s.:_/?()]", "", cell.casefold().replace("−", "-").replace("–", "-"))
