"""One evening in the layouts that people keep, and the lists that get a question."""

import random
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.support.commands import complaint_of, report_of
from tests.support.lists import grid_of, ods, refusal_of, totals_of, xlsx, zipped
from vorhand.cli import main
from vorhand.cli.list_messages import explained
from vorhand.records.list_import import import_list
from vorhand_protocol.errors import BadList, Refused
from vorhand_protocol.files import MAX_WORKBOOK_BYTES, ListAnswers


def rows(text):
    return text.replace(" | ", "\n") + "\n"


def beside(file, heading, *cells):
    """With one more column."""
    added = [heading, *cells, *[""] * 9]
    return "".join(f"{row};{cell}\n" for row, cell in zip(file.splitlines(), added, strict=False))


# Eva +72, Tom -40, Lea +35, Eva -54, Tom +24, Lea +22, Eva +18.
EVENING = {"Eva": 126, "Tom": 24, "Lea": 237}
AT_FOUR = {"Eva": 116, "Tom": 14, "Lea": 217}
BARE = rows("Eva;Tom;Lea | 72;; | ;-40; | ;;35 | -54;; | ;24; | ;;22 | 18;;")
POINTS = rows("Nr;Eva;Tom;Lea | 1;72;; | 2;;-40; | 3;;;35 | 4;-54;; | 5;;24; | 6;;;22 | 7;18;;")
RUNNING = rows("Nr;Eva;Tom;Lea | 1;72;; | 2;;-40; | 3;;;35 | 4;18;; | 5;;-16; | 6;;;57 | 7;36;;")
REPEATED = rows(
    "Eva;Tom;Lea | 72;0;0 | 72;-40;0 | 72;-40;35 | 18;-40;35 | 18;-16;35 | 18;-16;57 | 36;-16;57"
)
NAMED = rows("Spieler;Punkte | Eva;72 | Tom;-40 | Lea;35 | Eva;-54 | Tom;24 | Lea;22 | Eva;18")
UNSIGNED = NAMED.replace("-", "")
UNDOUBLED = UNSIGNED.replace("40", "20").replace("54", "27").replace("Punkte", "Spielwert")
VALUES = ("72", "-40", "35", "-54", "24", "22", "18")
RECKONING = rows(
    "Spielpunkte;36;-16;57 | + gewonnene Spiele;2;1;2 | - verlorene Spiele;1;1;0"
    " | Differenz x 50;50;0;100 | verlorene Gegnerspiele;40;40;80 | Endergebnis;126;24;237"
    " | Platz;2.;3.;1. | Verlustgeld;0,50 €;0,50 €;- | Unterschrift;Eva;Tom;Lea"
)
OFFICIAL = rows(
    "Skatclub Pik Sieben;;;;Tisch;3 | "
    "Nr;Grundwert;mit;ohne;Hand;Schneider;Schwarz;Spielwert;;Eva;;;Tom;;;Lea;;;eingepasst | "
    ";;;;;;;+;-;Punkte;gew.;verl.;Punkte;gew.;verl.;Punkte;gew.;verl.; | "
    "1;24;2;;;;;72;;72;1;;;;;;;; | 2;10;;1;;;;;40;;;;-40;;1;;;; | 3;35;;;x;;;35;;;;;;;;35;1;; | "
    "4;9;2;;;;;;54;18;;1;;;;;;; | 5;;;;;;;;;;;;;;;;;;1 | 6;12;1;;;;;24;;;;;-16;1;;;;; | "
    "7;11;1;;;;;22;;;;;;;;57;2;; | 8;9;1;;;;;18;;36;2;;;;;;;; | 9 | 10 | "
    "Summe;;;;;;;;;36;2;1;-16;1;1;57;2;0;1 | Endergebnis;;;;;;;;;126;;;24;;;237"
)
LAYOUTS = {
    "running totals": RUNNING,
    "running totals with values": beside(RUNNING, "Wert", *VALUES),
    "values headed as games": beside(RUNNING, "Spiel", *VALUES),
    "values with no heading": beside(RUNNING, "", *VALUES),
    "values unsigned and undoubled": beside(RUNNING, "Spielwert", 72, 20, 35, 27, 24, 22, 18),
    "base values": beside(RUNNING, "Wert", 24, 10, 35, 9, 12, 11, 9),
    "running totals amid zeros": rows(
        "Eva;Tom;Lea | 72;0;0 | 0;-40;0 | 0;0;35 | 0;0;0 | 18;0;0 | 0;-16;0 | 0;0;57 | 36;0;0"
    ),
    "running totals with their last cells again": RUNNING + ";36;-16;57\n",
    "running totals with a sum": RUNNING + "Summe;36;-16;57\n",
    "running totals over two pages": RUNNING.replace(
        "5;", rows("Übertrag;18;-40;35 | Nr;Eva;Tom;Lea | Übertrag;18;-40;35") + "5;"
    ),
    "running totals of two series": RUNNING.split("4;")[0]
    + rows("Summe;72;-40;35 | 1;-54;; | 2;;24; | 3;;;22 | 4;-36;; | Summe;-36;24;22")
    + "Gesamt;126;24;237\n",
    "the latest on top": "\n".join(RUNNING.splitlines()[:1] + RUNNING.splitlines()[:0:-1]),
    "every total in every row": REPEATED,
    "blank until the first game": REPEATED.replace(";0", ";"),
    "every total, and the last again": REPEATED + "36;-16;57\n",
    "every total, and the result": REPEATED + "126;24;237\n",
    "formulas dragged down": REPEATED + "36;-16;57\n" * 5,
    "points and totals side by side": "".join(
        f"{a};;{b}\n" for a, b in zip(BARE.split(), REPEATED.split(), strict=True)
    ),
    "a total after each name": rows(
        "Eva;Stand;Tom;Stand;Lea;Stand | 72;72 | ;;-40;-40 | ;;;;35;35 | -54;18 | ;;24;-16"
        " | ;;;;22;57 | 18;36"
    ),
    "plus and minus for each": rows(
        "Eva +;Eva -;Tom +;Tom -;Lea +;Lea - | 72 | ;;;40 | ;;;;35 | ;54 | ;;24 | ;;;;22 | 18"
    ),
    "the clubs' form": OFFICIAL,
    "with the bonuses": rows(
        "Eva;Tom;Lea | 122;; | 40;-90;40 | ;;85 | -104;40;40 | ;74; | ;;72 | 68;;"
    ),
    "running with the bonuses": rows(
        "Eva;Tom;Lea | 122;0;0 | 162;-90;40 | 162;-90;125 | 58;-50;165 | 58;24;165 | 58;24;237"
        " | 126;24;237"
    ),
    "crosses for the declarer": beside(
        rows("Eva;Tom;Lea | x;; | ;x; | ;;x | x;; | ;x; | ;;x | x;;"), "Wert", *VALUES
    ),
    "a row for each player": rows(
        "Spiel;1;2;3;4;5;6;7;Summe | Eva;72;;;-54;;;18;36 | Tom;;-40;;;24;;;-16 | Lea;;;35;;;22;;57"
    ),
    "typed with spaces": rows(
        "Skat am Freitag |  | Nr  Eva  Tom  Lea | --  ---  ---  --- | 1    72 | 2        -40"
        " | 3              35 | 4   -54 | 5         24 | 6              22 | 7    18"
    ).replace("--  ---", "-------"),
    "single spaces": REPEATED.replace(";", " "),
    "markdown": "|Nr|Eva|Tom|Lea|\n|---|---|---|---|\n"
    + "".join(f"|{row.replace(';', '|')}|\n" for row in RUNNING.split()[1:]),
    "brackets for minus": POINTS.replace("-40", "(40)"),
    "an empty Ramsch column": beside(POINTS, "Ramsch"),
    "Bock ticked": beside(POINTS, "Bock", "", "x", "2"),
    "beers counted": beside(POINTS, "Halbe", 1, "", 2),
    "the kitty": beside(POINTS, "Kasse", "", "0,50", "", 50),
    "bids under a heading of their own": beside(POINTS, "Gesagt", 18, 20, 35, 27, 18, 22, 18),
    "remarks that sound like the reckoning": beside(BARE, "", "", "zahlt 50 Cent", "", "verloren"),
    "card points": beside(POINTS, "Augen", 71, 55, "", 60, 88, 61, 64),
    "an unknown column of text": beside(POINTS, "Spruch", "Hosen runter", "", "Oma"),
    "the games' names": beside(POINTS, "Spiel", "Grand m. 2", "Herz verloren", "NH", "Karo"),
    "a tally of passed-in deals": beside(POINTS + "8;;;\n9;;;\n", "Eingepasst", *[""] * 7, "I", 2),
    "the reckoning": POINTS + RECKONING,
    "the reckoning of running totals": RUNNING + RECKONING,
    "the reckoning of repeated totals": "".join(f";{row}\n" for row in REPEATED.split())
    + RECKONING,
    "the reckoning without labels": BARE + rows("36;-16;57 | 50;0;100 | 40;40;80 | 126;24;237"),
    "won and lost with no sum": POINTS + rows("Gewonnen;2;1;2 | Verloren;1;1;"),
    "won to lost": POINTS + "Gew. : verl.;2 : 1;01:01:00;2/0\n",
    "unknown rows under the sum": POINTS + rows("Summe;36;-16;57 | Wirt;0;-50;0 | Deckel;3;4;5"),
    "counts of games under the sum": POINTS + rows("Summe;36;-16;57 | Grand;1;; | Ramsch;0;0;0"),
    "beers summed up": beside(POINTS + "Summe;36;-16;57\n", "Halbe", *[3] * 7, 21),
    "labels that push the figures": BARE + "Summe;36;-16;57\n",
    "a label above the figures": BARE + rows("Summe | 36;-16;57"),
    "the sum on top": POINTS.replace("1;72", "Gesamt;36;-16;57\n1;72"),
    "a subtotal": POINTS.replace("4;-54", "Zwischenstand;72;-40;35\n4;-54"),
    "notes": POINTS.replace("4;-54", "Bockrunde\n;Pause\n4;-54") + ";Geschrieben von Eva am 3.5.\n",
    "facts above": rows("Verein;Pik Sieben;Altenburg | Tisch;3;Serie;1") + POINTS,
    "declarers": NAMED,
    "declarers under a form's questions": NAMED.replace(
        "Spieler;Punkte", "Wer war dran?;Wie viel?"
    ),
    "names under their seats": POINTS.replace("Nr;", "Nr;Spieler 1;Spieler 2;Spieler 3\n;"),
    "start numbers": POINTS.replace("1;72", "Startnr.;12;7;33\n1;72"),
    "a footnote's star": POINTS.replace("35", "35*"),
    "a tally under a letter": beside(POINTS + "8;;;\n", "E", *[""] * 7, 1),
    "an empty column for two things": beside(POINTS, "Ramsch/Bock"),
    "settled at a cent a point": POINTS
    + rows("Summe;36;-16;57 | Spiele gesamt;3;2;2 | Quersumme;77;77;77 | Ergebnis;31;-125;94"),
    "declarers and unknown figures": beside(NAMED, "Gesagt", 18, 20, 35, 27, 18, 22, 18),
    "declarers and a sum beside the status": beside(beside(NAMED, "Status", *"GVGVGGG"), "", "")
    + ";77;Summe\n",
    "declarers with commas": NAMED.replace(";", ","),
    "the totals above the names": "Summe;36;-16;57\n" + RUNNING,
    "a second series in other seats": rows(
        "Nr;Eva;Tom;Lea | 1;72;; | 2;;-40; | 3;;;35 | Summe;72;-40;35 | Serie 2;Lea;Eva;Tom"
        " | 1;;-54; | 2;;;24 | 3;22;; | 4;;18; | Gesamt;57;36;-16"
    ),
    "words under the sum": POINTS + rows("Summe;36;-16;57 | Getränk;Bier;Wein;Cola | Anzahl;3;;"),
    "dashes under the headings": POINTS.replace("1;72", ";-;-;-\n1;72"),
    "outcomes with no heading": beside(UNDOUBLED, "", *"gvgvggg"),
    "outcomes under any heading": beside(UNDOUBLED, "Und?", *"GVGVGGG"),
    "outcomes in words under won": beside(UNDOUBLED, "Gewonnen", "gewonnen", "verloren").replace(
        "27;", "27;verloren"
    ),
    "losses among the remarks": beside(UNDOUBLED, "Notiz", "toll", "verloren", "", "verloren"),
    "the winners": beside(
        UNDOUBLED, "Sieger", "Eva", "Gegner", "Lea", "Tom+Lea", "AS", "ja", "Eva"
    ),
    "a tick for each win": beside(UNDOUBLED, "Gewonnen", "x", "", "x", "", *"xxx"),
    "pictures for outcomes": beside(UNDOUBLED, "Gewonnen", *"✅❌✅❌✅✅✅"),
    "one and minus one": beside(UNDOUBLED, "Won", 1, -1, 1, -1, 1, 1, 1),
    "a loss among the last three games": beside(
        rows("Spieler;Wert | Eva;72 | Lea;35 | Eva;18 | Tom;24 | Lea;22 | Tom;20 | Eva;27"),
        "",
        *"gggggvv",
    ),
    "unsigned games and a summary": beside(UNDOUBLED, "Won", "x", "", "x", "", *"xxx")
    + rows(" | Eva;36 | Tom;-16 | Lea;57"),
    "signs in a column": beside(UNDOUBLED, "Vorzeichen", *"+-+-+++"),
    "declarers in any case": NAMED.replace("Eva;18", "EVA;18").replace("Tom;24", "T.;24"),
    "declarers and status": beside(UNDOUBLED, "Ergebnis", *"GVGVGGG"),
    "declarers and a tick": beside(UNDOUBLED, "Gewonnen?", "ja", "nein", 1, 0, "x", "TRUE", "ja"),
    "declarers and a tick for losses": beside(UNDOUBLED, "verloren", "", "x", "", "x"),
    "declarers with value and points": beside(UNDOUBLED, "Punkte", *VALUES),
    "declarers with plus and minus": rows(
        "Solist;Plus;Minus | Eva;72 | Tom;;40 | Lea;35 | Eva;;54 | Tom;24 | Lea;22 | Eva;18"
    ),
    "declarers and their totals": beside(NAMED, "Stand", 72, -40, 35, 18, -16, 57, 36),
    "declarers beside the columns": beside(RUNNING, "Alleinspieler", *[*EVENING] * 2, "Eva"),
    "declarers and passed-in deals": NAMED.replace("Lea;22", "eingepasst;\n-;0\nLea;22"),
    "declarers and the sum of all": NAMED + "Summe;77\n",
    "declarers and a summary": NAMED + rows("Endstand | Lea;237 | Eva;126 | Tom;24"),
    "declarers and a bare summary": NAMED + rows(" | Eva;36 | Tom;-16 | Lea;57"),
    "declarers and labelled sums": NAMED + rows("Summe Eva;36 | Summe Tom;-16 | Summe Lea;57"),
    "xlsx": xlsx({"Liste": [[], *(["", *row] for row in grid_of(RUNNING))]}),
    # The running totals, as LibreOffice saves them.
    "xls": (Path(__file__).parent / "evening.xls").read_bytes(),
    "ods": ods(grid_of(OFFICIAL)),
    "a formula's rounding": xlsx({"Liste": grid_of(POINTS.replace("72", "71.99999999999999"))}),
    "among other worksheets": xlsx(
        {
            "Regeln": [["Es gilt die Skatordnung"]],
            "Jahr": grid_of(rows("Eva;Tom;Lea | 1020;870;640")),
            "Vorlage": grid_of(rows("Nr;A;B;C | 1 | 2")),
            "Alt": grid_of(rows("A;B;C | 18;;")),
            "Mai": grid_of(POINTS),
        },
        hidden=["Alt"],
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_evening_in_every_layout(layout):
    assert totals_of(LAYOUTS[layout]) == EVENING


@pytest.mark.parametrize(
    ("layout", "deals"),
    [
        ("the clubs' form", 8),
        ("formulas dragged down", 7),
        ("a tally of passed-in deals", 9),
        ("dashes under the headings", 7),
    ],
)
def test_passed_in_deals_count_and_unused_rows_do_not(layout, deals):
    assert len(import_list(LAYOUTS[layout].encode()).sheet.lines) == deals


@pytest.mark.parametrize(
    "file",
    [
        beside(POINTS, "Ida"),
        beside(POINTS, "Xaver") + "Gesamt;116;14;217;60\n",
        beside(beside(POINTS, "Bock"), "Geber", "Bock", "Eva", "Tom", "Lea", "Bock", "Eva", "Tom"),
        beside(NAMED, "Geber", "Xaver", "Eva", "Tom", "Lea", "Xaver", "Eva", "Tom"),
        NAMED + rows("Endstand | Lea;217 | Eva;116 | Xaver;60 | Tom;14"),
    ],
)
def test_a_fourth_player_without_a_game(file):
    totals = totals_of(file)
    assert ({name: totals.pop(name) for name in AT_FOUR}, [*totals.values()]) == (AT_FOUR, [60])


def test_people_may_be_called_like_columns():
    file = POINTS.replace("Eva;Tom;Lea", "Bock;Schneider;Schwarz")
    assert totals_of(file) == {"Bock": 126, "Schneider": 24, "Schwarz": 237}


def test_a_ramsch_among_the_remarks_is_no_lost_game():
    file = beside(POINTS + "8;;-67;\n", "Bemerkung", *[""] * 7, "Ramsch")
    assert totals_of(file) == EVENING | {"Tom": 24 - 67}


def test_a_slip_among_repeated_totals_is_refused_and_not_taken_for_their_sum():
    assert refusal_of(REPEATED.replace("72;0;0", ";0;0")).problem == "several_scores"


def test_a_second_series_with_another_player_is_not_credited_to_the_first():
    file = POINTS + rows("Summe;36;-16;57 | Serie 2;Eva;Tom;Ida | 1;;;48")
    assert refusal_of(file) == BadList("not_a_score", 10, 4, "Ida")


@pytest.mark.parametrize(
    ("heading", "cells", "row"),
    [
        ("Gut gegangen", ("ja", "nein", "ja"), 2),
        ("OK", (1, 0, 1), 2),
        ("Gewonnen", ("ja", "leider nicht"), 3),
        ("Sieger", ("Eva", "wir"), 3),
        ("Notiz", ("", "knapp verloren"), 3),
        ("Augen", (71, 55), 3),
    ],
)
def test_what_may_be_a_loss_is_not_counted_as_a_win(heading, cells, row):
    file = beside(UNDOUBLED, heading, *cells)
    assert refusal_of(file) == BadList("unknown_status", row, 3, str(cells[row - 2]))


def test_yes_is_no_abbreviation_of_a_name():
    file = beside(
        UNDOUBLED.replace("Tom", "Jan"), "Sieger", "ja", "nein", "ja", "nein", *["ja"] * 3
    )
    assert totals_of(file) == {"Eva": 126, "Jan": 24, "Lea": 237}


def test_crosses_mark_the_dealer():
    file = rows("A;B;C;D | ;-36;x; | 48;;;x")
    assert totals_of(file, "bierlachs") == {"A": 0, "B": -84, "C": -48, "D": 0}


def test_a_running_total_may_come_back_to_zero():
    assert totals_of(rows("A;B;C | 36;; | ;23; | 0;; | ;41; | 27;;"), "plain")["A"] == 27


@pytest.mark.parametrize(
    "file",
    [
        "Eva;Tom;Lea | ;-72;-72 | ;-40; | -35;-35; | -54;; | -24;;-24 | -22;-22; | ;-18;-18",
        "Eva;Tom;Lea | 0;72;72 | 0;40;0 | 35;35;0 | 54;0;0 | 24;0;24 | 22;22;0 | 0;18;18",
        "Eva;Tom;Lea | ;72;72 | ;112; | 35;147; | 89;; | 113;;96 | 135;169; | ;187;114"
        " | 135;187;114",
    ],
)
def test_a_bierlachs_with_both_defenders_written_down(file):
    assert totals_of(rows(file)) == {"Eva": -135, "Tom": -187, "Lea": -114}
    assert totals_of(rows(file), "seeger-fabian") == EVENING


def alternatives_of(file, doubt, place):
    """The totals that are shown, each of which its answers must then give."""
    reason = refusal_of(file)
    assert (reason.doubt, (reason.row, reason.column, reason.cell, reason.instead)) == (
        doubt,
        place,
    )
    shown = [{each.name: each.total for each in way.totals} for way in reason.alternatives]
    assert shown == [totals_of(file, answers=way.answers) for way in reason.alternatives]
    return shown


TWO_WAYS = rows("A;B;C | 24;; | ;18; | 48;;")


def test_where_game_points_and_running_totals_both_fit_both_are_shown():
    shown = alternatives_of(TWO_WAYS, "reading", (4, 1, "48", ""))
    assert [totals["A"] for totals in shown] == [172, 148]


@pytest.mark.parametrize(("total", "right"), [(72, 172), (48, 148), (172, 172), (148, 148)])
def test_a_stated_total_tells_which(total, right):
    assert totals_of(TWO_WAYS + f"{total};{18 + 50 * (total > 99)};0\n")["A"] == right


def test_a_slip_in_running_totals_does_not_make_them_game_points():
    shown = alternatives_of(RUNNING.replace("57", "52"), "reading", (7, 4, "52", ""))
    assert EVENING | {"Lea": 232} in shown


def test_a_loss_without_a_sign_may_or_may_not_be_doubled():
    shown = alternatives_of(beside(UNSIGNED, "Status", *"GVGVGGG"), "reading", (3, 2, "40", ""))
    assert shown == [EVENING, {"Eva": 72, "Tom": -16, "Lea": 237}]


def test_a_loss_with_a_sign_is_doubled_only_if_a_total_says_so():
    file = beside(UNDOUBLED.replace(";20", ";-20").replace(";27", ";-27"), "Status", *"GVGVGGG")
    shown = alternatives_of(file, "reading", (3, 2, "-20", ""))
    assert shown == [{"Eva": 153, "Tom": 44, "Lea": 237}, EVENING]
    assert totals_of(file + rows("Summe Eva;36 | Summe Tom;-16 | Summe Lea;57")) == EVENING


def test_an_unknown_empty_column_may_be_a_player():
    shown = alternatives_of(beside(POINTS, "Xaver"), "player", (1, 5, "Xaver", ""))
    assert shown == [EVENING, AT_FOUR | {"Xaver": 60}]


def test_a_mistyped_declarer_may_be_another_player():
    file = NAMED.replace("Tom;24", "Tomm;24").replace("Eva;18", "Tom;18")
    same, different = alternatives_of(file, "same_player", (6, 1, "Tomm", "Tom"))
    assert (len(same), len(different)) == (3, 4)


@pytest.mark.parametrize(
    ("file", "place"),
    [
        (rows("A;B;C | 48;; | 48;0;0"), (3, 1, "48", "")),
        (POINTS + rows("Summe;36;-16;57 | Nachtrag;;24;"), (10, 3, "24", "")),
    ],
)
def test_a_last_row_may_be_a_game_or_not(file, place):
    without, with_it = alternatives_of(file, "last_game", place)
    assert sum(with_it.values()) - sum(without.values()) == int(place[2]) + 50


@pytest.mark.parametrize(
    ("file", "doubt", "place"),
    [
        (POINTS + "Summe;36;-16;75\n", "stated_total", (9, 4, "75", "57")),
        (BARE + "126;34;237\n", "stated_total", (9, 2, "34", "24")),
        (RUNNING + "Endstand;63;-16;57\n", "stated_total", (9, 2, "63", "36")),
        (POINTS + "Gewonnen;2;2;2\n", "stated_total", (9, 3, "2", "1")),
        (POINTS + "Gew./Verl.;2:1;1:1;2:1\n", "stated_total", (9, 4, "2:1", "2:0")),
        (POINTS + "Platz;3;1;2\n", "stated_total", (9, 2, "3", "2")),
        (POINTS.replace("1;72", "Übertrag;310;0;0\n1;72"), "stated_total", (2, 2, "310", "0")),
        (OFFICIAL.replace("57;2;;", "57;3;;"), "stated_total", (10, 17, "3", "2")),
        ("Summe;36;-16;75\n" + POINTS, "stated_total", (1, 4, "75", "57")),
        (
            beside(NAMED.replace("Punkte", "Wert"), "Bock", "x", "", "x"),
            "stated_total",
            (4, 2, "35", "70"),
        ),
        (NAMED + "Summe;78\n", "stated_total", (9, 2, "78", "77")),
        (beside(NAMED, "Stand", 72, -40, 35, 28), "stated_value", (5, 3, "28", "18")),
        (beside(POINTS, "Wert", 72, -40, 23), "stated_value", (4, 5, "23", "35")),
        (beside(POINTS, "Spieler", "Eva", "Lea"), "stated_value", (3, 5, "Lea", "Tom")),
        (beside(NAMED, "Status", "G", "G"), "stated_value", (3, 3, "G", "-40")),
    ],
)
def test_a_stated_figure_that_does_not_fit_is_named_and_can_be_passed_over(file, doubt, place):
    assert alternatives_of(file, doubt, place) == [EVENING]


def test_damaged_lists_are_read_or_refused_whatever_the_answers():
    chance = random.Random(0)
    grids = [grid_of(file) for file in LAYOUTS.values() if isinstance(file, str)]
    cells = sorted({cell for grid in grids for row in grid for cell in row})
    for _ in range(2000):
        grid = [[*row] for row in chance.choice(grids) if chance.random() < 0.95] or [[""]]
        for row in chance.choices(grid, k=chance.randint(1, 4)):
            row[chance.randrange(len(row))] = chance.choice(cells)
        players = chance.choice([None, None, (), (2,), (1, 2, 3)])
        answers = ListAnswers(players=players, ignore_totals=chance.random() < 0.5)
        try:
            assert len(totals_of("\n".join(map(";".join, grid)), answers=answers)) >= 3
        except Refused as refusal:
            assert explained(refusal.reason)


def test_several_worksheets_with_lists_are_offered():
    file = xlsx({"Mai": grid_of(POINTS), "Juni": grid_of(rows("A;B;C | 18;;"))})
    assert alternatives_of(file, "worksheet", (0, 0, "", "")) == [
        EVENING,
        {"A": 68, "B": 0, "C": 0},
    ]


def test_without_dealers_a_row_for_each_game_cannot_tell_who_sat_out():
    file = NAMED + "Ida;24\n"
    assert totals_of(file)["Ida"] == 134
    assert refusal_of(file, "bierlachs").problem == "needs_dealer"


FAR_APART = '<row r="1"><c r="A1"><v>1</v></c></row><row r="{0}"><c r="{1}{0}"><v>2</v></c></row>'


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (xlsx({"A": FAR_APART.format(1048576, "XFD")}), BadList("too_large_unpacked")),
        (xlsx({"A": FAR_APART.format(30000, "Z")}), BadList("too_large_unpacked")),
        (ods([["1"]], 1_000_000, 16_000), None),
        (zipped({"content.xml": b" " * (MAX_WORKBOOK_BYTES + 1)}), BadList("too_large_unpacked")),
        (zipped({"letter.txt": "Hallo"}), BadList("damaged")),
        (xlsx({"A": grid_of(POINTS)})[:-30], BadList("damaged")),
        (b"\xd0\xcf\x11\xe0" + bytes(600), BadList("damaged")),
        (
            xlsx({"A": grid_of(POINTS.replace("35", "#REF!"))}),
            BadList("not_a_score", 4, 4, "#REF!"),
        ),
    ],
    ids=range(8),
)
def test_workbooks_that_are_too_large_or_damaged(file, reason):
    assert refusal_of(file) in (
        [reason] if reason else map(BadList, ("too_large_unpacked", "damaged"))
    )


async def test_the_command_names_the_cause_and_takes_an_option(tmp_path):
    file = tmp_path / "list.csv"
    file.write_text(TWO_WAYS)
    complaint = await complaint_of("sheet", file)
    assert "Row 4, column 1: '48' leaves in doubt" in complaint
    assert "--reading running-totals   A 148, B 68, C 0 after 3 deals" in complaint
    report = await report_of("sheet", file, "--reading", "running-totals", "--json")
    assert report["totals"]["A"] == 148
    file.write_text(beside(POINTS, "Xaver") + "Gewonnen;2;2;2\n")
    assert "--players 2,3,4   leaves more to settle" in await complaint_of("sheet", file)
    report = await report_of("sheet", file, "--players", "2,3,4", "--ignore-totals", "--json")
    assert report["totals"] == EVENING


def test_the_command_names_every_way_of_scoring_that_counted(tmp_path):
    file = tmp_path / "list.csv"
    file.write_text(
        "no,dealer,kind,game,scoring,stake,A,B,C\n"
        "1,A,game,grand with 1,seeger-fabian,1 ct,,48,\n"
        "2,B,game,clubs with 1,bierlachs,1 ct,24,,\n"
        "game points,,,,,,24,48,0\nseat now,,,,,,1,2,3\n"
        "scoring,bierlachs\nstake,1 ct\nrules,ISkO\n"
    )
    output = CliRunner().invoke(main, ["sheet", str(file)]).output
    assert "Scoring: seeger-fabian and bierlachs." in output


@pytest.mark.parametrize("headings", ["Wer;Was;Punkte", "Who;What;Points"])
def test_a_passed_in_deal_counts_under_plain_headings(tmp_path, headings):
    file = tmp_path / "list.csv"
    file.write_text(f"{headings}\nUwe;Grand;48\n;eingepasst;\nEva;Pik;-44\nTom;Karo;18\n", "utf-8")
    assert "Deals: 4." in CliRunner().invoke(main, ["sheet", str(file)]).output


TWO_TABLES = rows("Spieler;Punkte | Eva;72 | Tom;-40 | Lea;35 | Ida;24 | Uwe;-54 | Ida;18")


@pytest.mark.parametrize(
    ("file", "place"),
    [
        (beside(TWO_TABLES, "Tisch", 1, 1, 1, 2, 2, 2), (5, 3, "2")),
        (beside(TWO_TABLES, "Tisch-Nr.", "A", "", "", "B"), (5, 3, "B")),
        (beside(TWO_TABLES, "Table", 1, 2, 1, 2, 2, 2), (3, 3, "2")),
        ("Tisch 1\n" + TWO_TABLES.replace("Ida;24", "Tisch 2\nIda;24"), (6, 1, "Tisch 2")),
        (TWO_TABLES.replace("Ida;24", "Tisch:;2\nSpieler;Punkte\nIda;24"), (5, 1, "Tisch:")),
    ],
)
def test_two_tables_are_not_merged_into_one_list(file, place):
    assert refusal_of(file) == BadList("several_tables", *place)


def test_the_same_company_may_move_to_another_table():
    assert totals_of(beside(NAMED, "Tisch", *[4] * 7)) == EVENING
    assert totals_of(beside(NAMED, "Tisch", 1, 1, 1, 2, 2, 2, 2)) == EVENING
    assert totals_of(NAMED.replace("Eva;-54", "Tisch 2\nEva;-54")) == EVENING


@pytest.mark.parametrize(
    "file",
    [
        "Spieler;Spiel;Punkte | Eva;Grand mit 2;72 | Tom;Kreuz mit 3;-48 | Lea;Null;23",
        "Spieler;Spiel;Punkte | Eva;Grand;72 | Tom;Grand;-48 | Lea;Null;23",
        "Spieler;Spiel;Spitzen;Punkte | Eva;Grand;2;72 | Tom;Kreuz;3;-48 | Lea;Null;;23",
        "Spiel;Eva;Tom;Lea | Grand mit 2;72;; | Kreuz ohne 2 Hand;;-48; | Null;;;23",
    ],
)
def test_a_loss_that_its_game_shows_to_be_undoubled_gets_a_question(file):
    reason = refusal_of(rows(file))
    assert (reason.doubt, reason.row, reason.cell) == ("reading", 3, "-48")
    assert [totals_of(rows(file), answers=way.answers) for way in reason.alternatives] == [
        {"Eva": 162, "Tom": -98, "Lea": 113},
        {"Eva": 162, "Tom": -146, "Lea": 113},
    ]
    assert totals_of(rows(file).replace("-48", "-96"))["Tom"] == -146


def test_running_totals_below_zero_are_no_undoubled_losses():
    games = ("Grand mit 2", "Herz mit 1", "Null Hand", "Karo mit 2", "Kreuz mit 1", "Pik mit 1")
    assert totals_of(beside(RUNNING, "Spiel", *games, "Karo mit 1")) == EVENING


def test_a_long_list_without_a_loss_may_have_had_them_in_colour():
    file, all_won = UNSIGNED + "Tom;48\n", {"Eva": 294, "Tom": 262, "Lea": 157}
    assert alternatives_of(file, "no_losses", (0, 0, "", "")) == [all_won]
    assert totals_of(beside(file, "Status", *"GGGGGGGG")) == all_won
    by_player = BARE.replace("-", "") + ";48;\n"
    workbook = xlsx({"A": grid_of(by_player)})
    assert alternatives_of(workbook, "no_losses", (0, 0, "", "")) == [all_won]
    assert totals_of(xlsx({"A": grid_of(by_player + "294;262;157\n")})) == all_won


def test_a_text_with_a_column_a_player_is_read_as_it_stands():
    file = "Eva;Tom;Lea\n" + "72;;\n;40;\n;;35\n" * 8
    assert totals_of(file) == {"Eva": 976, "Tom": 720, "Lea": 680}


FONTS = '<fonts><font><color theme="1"/></font><font><color rgb="FFFF0000"/></font></fonts>'
ODS_STYLE = '<style:style style:name="ce1"><style:text-properties fo:color="{}"/></style:style>'


@pytest.mark.parametrize(
    ("styles", "has_colours"),
    [
        (FONTS + '<cellXfs><xf fontId="0" fillId="0"/></cellXfs>', False),
        (FONTS + '<cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs>', True),
        ('<cellXfs><xf fillId="0"/><xf fillId="2"/></cellXfs>', True),
        ('<numFmts><numFmt numFmtId="164" formatCode="[Red]0"/></numFmts>', True),
        ("<dxfs><dxf/></dxfs>", True),
        (ODS_STYLE.format("#000000"), False),
        (ODS_STYLE.format("#ff0000"), True),
        ('<style:style style:name="ce1" style:parent-style-name="Bad"/>', True),
    ],
)
def test_a_short_workbook_without_a_loss_is_doubted_if_it_uses_colours(styles, has_colours):
    grid, all_won = grid_of(rows("Eva;Tom;Lea | 72;; | ;40;")), {"Eva": 122, "Tom": 90, "Lea": 0}
    file = ods(grid, styles=styles) if "style:" in styles else xlsx({"A": grid}, styles=styles)
    if has_colours:
        assert alternatives_of(file, "no_losses", (0, 0, "", "")) == [all_won]
    else:
        assert totals_of(file) == all_won


@pytest.mark.parametrize(
    "file",
    [
        "Wer;Xyz;Punkte | Uwe;Grand;48 | Eva;Pik;-44 | Tom;Karo;18 | ;eingepasst;",
        "Xyz;Wer;Punkte | Grand;Uwe;48 | eingepasst;; | Pik;Eva;-44 | Karo;Tom;18",
        "Wer;Xyz;Punkte;Serie | Uwe;;48;1 | Eva;;-44;1 | Tom;;18;1 | ;eingepasst;0;1",
        "Notiz;Uwe;Eva;Tom | ;48;; | eingepasst;;; | ;;-44; | ;;;18",
    ],
)
def test_a_passed_in_deal_counts_under_any_heading(file):
    lines = import_list(rows(file).encode()).sheet.lines
    assert sorted(line.kind for line in lines) == ["game", "game", "game", "passed"]
