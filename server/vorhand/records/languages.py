"""All that the server writes in a reader's language: in CSV files and in a few commands."""

from typing import NamedTuple

from vorhand_protocol.club import USUAL_CATEGORIES
from vorhand_protocol.sheet import Language


class Vocabulary(NamedTuple):
    # The CSV separator and decimal mark that a spreadsheet set to this language expects.
    separator: str
    decimal_mark: str
    # The last heading is repeated for each series.
    results_headings: tuple[str, ...]
    # The keys are the fields of `ClubDetails` and the `USUAL_CATEGORIES`.
    club_words: dict[str, str]
    # What `vorhand hall` prints.
    hall_words: dict[str, str]
    # What `vorhand backup` and `restore` print. A kind of item has its singular and its plural.
    backup_words: dict[str, str]
    season_headings: tuple[str, ...]
    # The column headings of each table in a group's CSV files.
    group_headings: dict[str, tuple[str, ...]]
    group_words: dict[str, str]
    # By the field of `HouseRules` and its value. A name holds no comma or slash.
    rule_names: dict[tuple[str, bool | str], str]
    # Keyed by the English word. A game's description is parsed by word, so its terms hold no space.
    list_words: dict[str, str]

    def number(self, value: object) -> str:
        return str(value).replace(".", self.decimal_mark)

    def category(self, name: str) -> str:
        return self.club_words[name] if name in USUAL_CATEGORIES else name

    def grouped(self, number: int) -> str:
        return f"{number:,}".replace(",", "." if self.decimal_mark == "," else ",")


VOCABULARIES: dict[Language, Vocabulary] = {
    "en": Vocabulary(
        separator=",",
        decimal_mark=".",
        results_headings=(
            "Rank",
            "Name",
            "Team",
            "Total",
            "Game points",
            "Won",
            "Lost",
            "Penalty",
            "Lost-game fees",
            "Prize",
            "Series",
        ),
        club_words={
            "club": "Club",
            "pass_number": "Pass number",
            "categories": "Categories",
            "women": "Women",
            "seniors": "Seniors",
            "youth": "Youth",
        },
        hall_words={
            "help": "Run a tournament in a hall: let phones in, and open the browser.",
            "host": "The address to listen on.",
            "port": "0 picks a free one.",
            "data": "The folder in which everything is kept.",
            "running": "Vorhand is running, and opens in your browser: {url}\n"
            "Leave this window open. Ctrl+C stops Vorhand, and loses nothing.\n"
            "Data folder: {data}\nChecklist: {checklist}",
            "phones": "Phones in the same Wi-Fi scan this code, or open {url}",
            "other_addresses": "If they cannot reach it, try: {urls}",
            "new_address": "This address is new. Reload the page, so that its QR codes have it.",
            "no_network": "Phones cannot reach this computer now. Connect it to their Wi-Fi.\n"
            "You can go on working here meanwhile.",
            "own_host": "Phones cannot reach Vorhand. To let them in, start it without --host.",
            "cannot_listen": "Vorhand cannot start at {place} ({reason}).\n"
            "Is it running in another window? If not, try: vorhand hall --port {other_port}",
            "cannot_open": "Vorhand cannot use its data in {data}.\n{reason}",
            "stopped": "Vorhand has stopped. Everything is saved.",
        },
        backup_words={
            "table": "table|tables",
            "sheet": "sheet|sheets",
            "room": "room|rooms",
            "season": "season|seasons",
            "group": "group|groups",
            "account": "account|accounts",
            "other": "other item|other items",
            "contents": "{kinds} with {entries} log entries",
            "nothing": "nothing",
            "saved": "Saved {contents} to {file} ({size} bytes).",
            "restored": "The backup holds {contents}. Restored: {added}. Already there: {same}.",
            "kept": "Different in the store, and kept as they are there: {other}.",
            "logins_ended": "Logins, operators' accesses and invitations to sign up were not "
            "restored, as they may have been ended since. People with an account log in again; "
            "guests keep their seats.",
            "time": "{at:%Y-%m-%d %H:%M:%S %Z}",
            "no_file": "{file}: {reason}",
            "unknown_time": "an unknown time",
            "later_facts": "Games and lists are as they were at {moment}. Erasures, sanctions, "
            "switches, accounts and replaced links from after that were taken from: {sources}. "
            "People erased again: {erased}.",
            "no_later_facts": "{why}, so everything is as it was at {moment}: whoever was erased "
            "since is back, so are the passwords and links of that time, and later bans are gone.",
            "none_found": "No later store or backup was found (name one with --later)",
            "no_search": "Nothing later was looked for",
            "not_empty": "The store holds data that is not in this backup (items: {count}), so "
            "nothing was written. Restore into an empty store, or add what is missing with "
            "--merge.",
        },
        season_headings=("Rank", "Name", "Points", "Played"),
        group_headings={
            "table": ("Rank", "Name", "Score", "Evenings", "Wins", "Total", "Won", "Lost"),
            "balances": ("Name", "Balance with members", "Balance with the kitty"),
            "entries": ("Day", "Kind", "From", "To", "Amount", "Note"),
            "members": ("Name", "Club", "Pass number", "Categories"),
        },
        group_words={
            "kitty": "Kitty",
            "cash": "In the kitty",
            "payment": "Payment",
            "debt": "Debt",
            "spending": "Spending",
            "income": "Income",
        },
        rule_names={
            ("grand_ouvert_36", True): "grand ouvert 36",
            ("lost_hand_not_doubled", True): "lost hand not doubled",
            ("kontra", True): "Kontra and Re",
            ("kontra_needs_bid", True): "Kontra only after bidding",
            ("kontra_through_first_trick", True): "Kontra through trick 1",
            ("further_doublings", True): "Supra and Hirsch",
            ("all_pass", "ramsch"): "Ramsch when all pass",
            ("all_pass", "schieberamsch"): "Schieberamsch when all pass",
            ("skat_to_last_trick", True): "skat to the last trick",
            ("ten_ranks_low", True): "ten ranks low",
            ("grand_hand_first", True): "Grand Hand first",
            ("knocking", True): "knocking",
            ("jacks_may_be_pushed", True): "jacks may be pushed",
            ("every_push_doubles", True): "every push doubles",
            ("bock", "sixty_all"): "Bock after 60 all",
            ("bock", "kontra_won"): "Bock after a win against Kontra",
            ("bock", "grand_lost"): "Bock after a lost grand",
            ("bock", "grand_hand_won"): "Bock after a won Grand Hand",
            ("bock", "kontra_and_re"): "Bock after Kontra and Re",
            ("bocks_multiply", True): "Bocks multiply",
            ("after_bock", "ramsch"): "Ramsch after Bock",
            ("after_bock", "schieberamsch"): "Schieberamsch after Bock",
            ("spitze", True): "Spitze",
            ("revolution", True): "Revolution",
        },
        list_words={},
    ),
    "de": Vocabulary(
        separator=";",
        decimal_mark=",",
        results_headings=(
            "Rang",
            "Name",
            "Mannschaft",
            "Gesamt",
            "Spielpunkte",
            "Gewonnen",
            "Verloren",
            "Strafe",
            "Verlustspielgeld",
            "Preis",
            "Serie",
        ),
        club_words={
            "club": "Verein",
            "pass_number": "Passnummer",
            "categories": "Kategorien",
            "women": "Damen",
            "seniors": "Senioren",
            "youth": "Jugend",
        },
        hall_words={
            "help": "Ein Turnier im Saal leiten: lässt Handys herein und öffnet den Browser.",
            "host": "Die Adresse, unter der Vorhand erreichbar ist.",
            "port": "0 wählt einen freien.",
            "data": "Der Ordner, in dem alles gespeichert wird.",
            "running": "Vorhand läuft und öffnet sich im Browser: {url}\n"
            "Lass dieses Fenster offen. Strg+C beendet Vorhand; dabei geht nichts verloren.\n"
            "Datenordner: {data}\nCheckliste: {checklist}",
            "phones": "Handys im selben WLAN scannen diesen Code oder öffnen {url}",
            "other_addresses": "Falls das nicht geht, versuche: {urls}",
            "new_address": "Die Adresse ist neu. Lade die Seite neu, damit ihre QR-Codes stimmen.",
            "no_network": "Handys erreichen diesen Rechner gerade nicht. Verbinde ihn mit ihrem "
            "WLAN.\nHier kannst du solange weiterarbeiten.",
            "own_host": "Handys erreichen Vorhand so nicht. Starte es dafür ohne --host.",
            "cannot_listen": "Vorhand kann unter {place} nicht starten ({reason}).\n"
            "Läuft es schon in einem anderen Fenster? Sonst versuche: "
            "vorhand hall --port {other_port}",
            "cannot_open": "Vorhand kann seine Daten in {data} nicht benutzen. Läuft es schon in "
            "einem anderen Fenster?\nDer Grund, auf Englisch: {reason}",
            "stopped": "Vorhand ist beendet. Alles ist gespeichert.",
        },
        backup_words={
            "table": "Tisch|Tische",
            "sheet": "Liste|Listen",
            "room": "Turnier|Turniere",
            "season": "Saison|Saisons",
            "group": "Gruppe|Gruppen",
            "account": "Konto|Konten",
            "other": "weiterer Datensatz|weitere Datensätze",
            "contents": "{kinds} (Einträge: {entries})",
            "nothing": "nichts",
            "saved": "Gesichert in {file} ({size} Bytes): {contents}.",
            "restored": "Inhalt der Sicherung: {contents}. Wiederhergestellt: {added}. "
            "Schon vorhanden: {same}.",
            "kept": "Hier anders gespeichert und so belassen: {other}.",
            "logins_ended": "Anmeldungen, Betreiberzugänge und Einladungen zu einem Konto wurden "
            "nicht wiederhergestellt, da sie inzwischen beendet sein können. Wer ein Konto hat, "
            "meldet sich neu an; Gäste behalten ihre Plätze.",
            "time": "{at:%d.%m.%Y, %H:%M:%S} Uhr",
            "no_file": "{file} lässt sich nicht verwenden. Steckt der Stick, ist er nicht voll, "
            "und stimmt der Name?\nDer Grund, auf Englisch: {reason}",
            "unknown_time": "unbekannt",
            "later_facts": "Spiele und Listen haben den Stand der Sicherung ({moment}). Spätere "
            "Löschungen, Maßnahmen, Schalter, Konten und ersetzte Links stammen aus: {sources}. "
            "Erneut gelöschte Personen: {erased}.",
            "no_later_facts": "{why}. Alles hat daher den Stand der Sicherung ({moment}): Wer "
            "seitdem gelöscht wurde, ist wieder da, die damaligen Passwörter und Links gelten "
            "wieder, und spätere Sperren fehlen.",
            "none_found": "Neuere Daten wurden nicht gefunden (nenne sie mit --later)",
            "no_search": "Nach neueren Daten wurde nicht gesucht",
            "not_empty": "Hier sind Daten gespeichert, die in der Sicherung fehlen (Datensätze: "
            "{count}). Es wurde nichts geschrieben. Wähle mit --data einen leeren Ordner, oder "
            "ergänze das Fehlende mit --merge.",
        },
        season_headings=("Rang", "Name", "Punkte", "Turniere"),
        group_headings={
            "table": (
                "Rang",
                "Name",
                "Wertung",
                "Abende",
                "Siege",
                "Gesamt",
                "Gewonnen",
                "Verloren",
            ),
            "balances": ("Name", "Saldo mit Mitgliedern", "Saldo mit der Kasse"),
            "entries": ("Tag", "Art", "Von", "An", "Betrag", "Notiz"),
            "members": ("Name", "Verein", "Passnummer", "Kategorien"),
        },
        group_words={
            "kitty": "Kasse",
            "cash": "Kassenbestand",
            "payment": "Zahlung",
            "debt": "Schuld",
            "spending": "Ausgabe",
            "income": "Einnahme",
        },
        rule_names={
            ("grand_ouvert_36", True): "Grand ouvert 36",
            ("lost_hand_not_doubled", True): "verlorene Hand einfach",
            ("kontra", True): "Kontra und Re",
            ("kontra_needs_bid", True): "Kontra nur nach Reizen",
            ("kontra_through_first_trick", True): "Kontra bis Ende Stich 1",
            ("further_doublings", True): "Supra und Hirsch",
            ("all_pass", "ramsch"): "Ramsch wenn alle passen",
            ("all_pass", "schieberamsch"): "Schieberamsch wenn alle passen",
            ("skat_to_last_trick", True): "Skat zum letzten Stich",
            ("ten_ranks_low", True): "Zehn eingereiht",
            ("grand_hand_first", True): "erst Grand Hand",
            ("knocking", True): "Klopfen",
            ("jacks_may_be_pushed", True): "Buben schieben erlaubt",
            ("every_push_doubles", True): "jedes Schieben verdoppelt",
            ("bock", "sixty_all"): "Bock nach Spaltarsch",
            ("bock", "kontra_won"): "Bock nach Sieg gegen Kontra",
            ("bock", "grand_lost"): "Bock nach verlorenem Grand",
            ("bock", "grand_hand_won"): "Bock nach gewonnenem Grand Hand",
            ("bock", "kontra_and_re"): "Bock nach Kontra und Re",
            ("bocks_multiply", True): "Doppelbock",
            ("after_bock", "ramsch"): "Ramschrunde nach Bock",
            ("after_bock", "schieberamsch"): "Schieberamschrunde nach Bock",
            ("spitze", True): "Spitze",
            ("revolution", True): "Revolution",
        },
        list_words={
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
        },
    ),
}

_ENGLISH = {
    own.casefold(): english
    for vocabulary in VOCABULARIES.values()
    for english, own in vocabulary.list_words.items()
}


def in_english(text: str) -> str:
    """The English for a word of `list_words` in any language, or else the text casefolded."""
    return _ENGLISH.get(text.casefold(), text.casefold())
