"""Tells headings, titles, clubs and people apart, in English and German."""

import re
from typing import Literal

Heading = Literal["name", "partner", "first", "last", "team", "attends", "other"]

_LONGEST_HEADING = 200
_PERSON = (
    "names?|namen|fullname|players?|playername|participants?|entrants?|members?|persons?|spieler"
    "|spielername|teilnehmer(name)?|mitglied(er)?|skatfreunde?|starter|wer|who"
    "|(nach)?namevorname|vorname(nach)?name|vorundnachname|vorundzuname|vornachname"
)
_TEAM = "team|mannschaft|tandem|paar|pair|duo"
_OTHER = (
    "nr|no|lfdnr|nummer|number|startnr|startnummer|id|platz|pl|rang|rank|place|pos|serie|series"
    "|runde|round|liste|gesamt|gesamtpunkte|total|summe|punkte|pkt|points|score|ergebnis|schnitt"
    "|gew|verl|gewonnen|verloren|won|lost|spiele|games|verein|club|klub|ort|wohnort|stadt|town|city"
    "|plz|straße|strasse|adresse|address|e?mail(adresse|address)?|telefon(nummer)?|tel|handy|phone"
    "|bezahlt|paid|startgeld|fee|datum|date|zeitstempel|timestamp|tisch|table|anrede|titel|alter|age"
    "|geburtsdatum|jahrgang|geschlecht|passnr|bemerkung(en)?|notes?|kommentar|comments?|essen"
    "|status|nutzername|username|land|country|(spieler)?pass(nr|nummer|number|no)?|mitgl(ieds)?(nr|nummer)"
    "|kategorien?|categor(y|ies)|(alters)?klasse|konkurrenz|gender|sex|hd|mwd?|jg|geb(datum)?|geburtsjahr"
)
# Whole headings, without their digits and punctuation.
_SHORT: dict[Heading, re.Pattern[str]] = {
    "first": re.compile("vorname|firstname|givenname|forename|first"),
    "last": re.compile("nachname|familienname|zuname|lastname|surname|familyname|last"),
    "name": re.compile(f"({_PERSON})[a-d]?"),
    "partner": re.compile("(tandem|team|spiel)?partner|mitspieler"),
    "team": re.compile(f"({_TEAM})(s|e|en)?(name|nr)?"),
    "attends": re.compile("teilnahme|zusage|dabei|attending|rsvp"),
    "other": re.compile(_OTHER),
}
# Parts of longer headings, such as a form's questions. The first that matches counts.
_WITHIN: tuple[tuple[Heading, re.Pattern[str]], ...] = (
    ("other", re.compile(r"mail|telefon|phone|(be)?nutzer|user|spitzname|nickname")),
    ("other", re.compile(r"\b(spieler)?pass(nr|nummer)?\b|^verein (des )?(partner|spieler)")),
    ("partner", re.compile(r"partner|mitspieler|teammate|mit wem")),
    ("name", re.compile(rf"(name|spieler|player).*\b(spieler|player) ?\d|({_TEAM})mitglied")),
    ("team", re.compile(rf"\b({_TEAM})")),
    ("other", re.compile(r"verein|club|klub")),
    ("name", re.compile(r"\b(vor|first)\W*(name)?\W*(und|and|u)?\W*(nach|zu|last|sur|familien)")),
    ("name", re.compile(r"name\b.*\bvorname|vorname\b.*name\b")),
    ("first", re.compile(r"vorname|(first|given) name")),
    ("last", re.compile(r"nachname|familienname|surname|(last|family) name")),
    ("name", re.compile(r"\bnamen?s?\b|\bheiss|^wer\b|^who\b")),
    (
        "attends",
        re.compile(
            r"^(nimmst du|nehmen sie|bist du|kommst du|spielst du mit)( teil| dabei)?\W*$"
            r"|(turnier|skat) (teil|dabei|mit)"
            r"|^(are|will) you (attend|attending|coming|play(ing)?)\W*$"
        ),
    ),
)
is_title = re.compile(
    r"(skat|turnier|liste|pokal|cup|meisterschaft|meldungen|anmeldung|abend|ergebnis(se)?|tabelle"
    r"|teilnehmer|tournament|list|championship|results|entries|entrants|standings)\b"
    r"|^stand\b|^seite \d|^page \d|\b(19|20)\d\d\b|\d\.\d\d?\.|:$|^[#=*_]",
    re.IGNORECASE,
).search
is_footer = re.compile(
    r"(total|summe|gesamt|anzahl|insgesamt|durchschnitt|average|sum)\b[\s:\d]*"
    r"(teilnehmer|spieler|players)?[\s:\d]*|\d+ (teilnehmer|spieler|players|meldungen|entrants)"
    r"|(tisch|table|gruppe|group) \w\w?|damen|herren|jugend|junioren|senioren|gäste|women|men"
    r"|(beginn|einlass|startgeld|(an)?meldeschluss|treffpunkt|entry fee|deadline)\b.*|bitte .*"
    r"|(stand|erstellt|exportiert|gedruckt|created|exported|generated|printed|quelle|source)"
    r"(:| am| on| at| by| \d).*",
    re.IGNORECASE,
).fullmatch
heads_those_not_playing = re.compile(
    r"\W*(warteliste|nachrücker|absagen|abgesagt|abgemeldet|waiting list|waitlist|cancelled)\W*"
    r"|((viele|liebe|beste|schöne) )?grü(ß|ss)e\b.*|mit freundlichen .*"
    r"|gut blatt\b.*|(kind )?regards.*",
    re.IGNORECASE,
).fullmatch
CLUB = re.compile(
    r"\b(?:\d\. ?)?(?:S[CGKV]|[A-Z]S[CV]|SF|TuS|e\. ?V\.)(?!\w)"
    r"|(?i:\b(?:skat\w*|\w*(?:club|klub|verein)|die|the|bad|team|tandem|mannschaft|herz|pik|karo"
    r"|kreuz|grand|null|trumpf|\w*buben?|asse|luschen|wenzel \d)\b)"
)
says_no = re.compile(r"(?i)(leider )?(nein|no|nicht|false|falsch|abgesagt)\b.*").fullmatch
says_cancelled = re.compile(
    r"abgesagt|abgemeldet|absage|storniert|warteliste|cancell?ed|withdrawn|waiting list|waitlist",
    re.IGNORECASE,
).fullmatch
names_entrants = re.compile(r"(?i)teilnehm|meld|start|spieler|entr|player|particip|antwort").search
_NO_NAME = re.compile(
    r"ja|nein|yes|no|true|false|wahr|falsch|bezahlt|offen|paid|unpaid|herr|frau|mrs?|ms|(?-i:[xmwdf])"
    r"|pass:\d.*"
    r"|.*\w@\w.*|https?:.*|\d[\d./-]{5,}[ T].*|[\d.,]* ?(eur|euro|pkt|punkte|pts|points)\.?\)?",
    re.IGNORECASE,
)


def heading_of(cell: str) -> Heading | None:
    """The kind of heading, if the whole cell is one known heading."""
    word = re.sub(r"(?<=er)\W*in(?:nen)?\b", "", cell.casefold().partition("(")[0])
    word = re.sub(r"[\W\d_]", "", word)
    return next((kind for kind, pattern in _SHORT.items() if pattern.fullmatch(word)), None)


def heading_within(cell: str) -> Heading | None:
    """The kind of heading, also from a part of the cell. Only for a row known to hold headings."""
    text = cell[:_LONGEST_HEADING].casefold()
    return heading_of(cell) or next((kind for kind, p in _WITHIN if p.search(text)), None)


def is_question(cell: str) -> bool:
    return cell.rstrip(" *:").endswith("?") or bool(
        re.search(
            r"(?i)\b(dein|ihr|euer|your|vollständiger|bitte|please)\b.*name",
            cell[:_LONGEST_HEADING],
        )
    )


def is_club(cell: str) -> bool:
    """On its own, `Herz` is a surname."""
    return cell != "Herz" and bool(CLUB.search(cell))


def could_be_name(cell: str) -> bool:
    # As a mail program lists the recipients: `Ute Falk <ute@club.example>`.
    text = cell.partition(" <")[0] if cell.endswith(">") else cell
    return any(map(str.isalpha, text)) and not _NO_NAME.fullmatch(text)


def is_full_name(text: str) -> bool:
    words = text.split()
    return (
        2 <= len(words) <= 5
        and could_be_name(text)
        and not any(map(str.isdigit, text))
        and not CLUB.search(words[0])
        and not (len(words) > 2 and CLUB.search(text))
        and not re.search(r"(?i)skat|buben|club|verein", text)
    )
