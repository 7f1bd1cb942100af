"""Lists as files: as typed, and as spreadsheets save them."""

import random

import pytest

from tests.support.commands import complaint_of, report_of, vorhand
from tests.support.lists import totals_of
from tests.support.refusals import refused
from vorhand.records.list_import import import_list
from vorhand_protocol.errors import BadList, Refused
from vorhand_protocol.files import ListUnclear

GAMES = "96,,\n,-44,\n,,18\n-36,,\n,,23\n,,18\n"
PLAIN = "Änne,Ben,Clara\n" + GAMES
GERMAN = PLAIN.replace(",", ";").replace("\n", "\r\n")
NUMBERED = "".join(f"{number}.,{row}\n" for number, row in enumerate(GAMES.split(), 1))
TOTALS = {"Änne": 100, "Ben": -54, "Clara": 289}


FORMS = {
    "plain": PLAIN,
    "windows": GERMAN.replace("-", "–").encode("cp1252"),
    "bom": GERMAN.encode("utf-8-sig"),
    "unicode text": GERMAN.replace(";", "\t").encode("utf-16"),
    "decomposed umlauts": PLAIN.replace("Ä", "A\u0308"),
    "old mac line ends": PLAIN.replace("\n", "\r"),
    "separator hint": "sep=;\r\n" + GERMAN,
    "title": "Skat am Freitag, 3. Mai, im Krug;;\r\n;;\r\n" + GERMAN,
    "title with commas": "Skat, Freitag, Krug\n\n" + "Nr,Änne,Ben,Clara\n" + NUMBERED,
    "title with a number": "Tisch,3,\n" + PLAIN,
    "empty rows and columns": "".join(f",{row},,\n,,,,,\n" for row in PLAIN.split()),
    "short rows": PLAIN.replace(",,\n", "\n"),
    "spaces": PLAIN.replace(",", " , "),
    "signs": PLAIN.replace("96", "+96").replace("-44", "− 44").replace("-36", "36-"),
    "decimals": GERMAN.replace("96", "96,00").replace("23", "23,0"),
    "exponents": GERMAN.replace("96", "9,60E+01").replace("-44", "-4.4e+1"),
    "zeros": "Änne,Ben,Clara\n96,0,0\n0,-44,0\n0,0,0\n0,0,18\n-36,0,0\n0,0,23\n0,0,18\n",
    "dashes and words": PLAIN.replace("96,,", "96,-,–") + "-,-,-\neingepasst,,\n0\n",
    "sums": PLAIN + "60,-44,59\n",
    "tournament totals": PLAIN + "100,-54,289\n",
    "labelled totals": "Nr.,Änne,Ben,Clara\n" + NUMBERED + "7,,,\nSumme:,60,-44,59\nPlatz,2,3,1\n",
    "label beside": PLAIN + "60,-44,59,Total\n",
    "unheaded numbers": ",Änne,Ben,Clara\n" + NUMBERED + "TOTAL,60,-44,59\n",
    "headings again": PLAIN + "Änne,Ben,Clara\n0,,\n",
    "german headings": "GEBER,Art,Änne,Ben,Clara,Bemerkung\n"
    + "".join(f"b,Spiel,{row},knapp\n" for row in GAMES.split()),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_same_list_in_every_form(form):
    assert totals_of(FORMS[form]) == TOTALS


def test_the_dealer_and_ramsch_columns():
    rotating = "A,B,C,D\n,-36,,\n0,,,\n,,,48\n"
    assert totals_of(rotating, "seeger-fabian-2001") == {"A": 0, "B": -86, "C": 40, "D": 138}
    assert totals_of(rotating, "bierlachs") == {"A": -48, "B": -84, "C": 0, "D": 0}
    named = "dealer,kind,A,B,C,D\nC,ramsch,-130,-130,,\n,Ramsch,120,,,\n"
    assert totals_of(named) == {"A": -10, "B": -130, "C": 0, "D": 0}
    assert totals_of(named, "bierlachs") == {"A": -130, "B": -250, "C": -120, "D": 0}


def test_a_dealer_is_guessed_only_where_the_totals_do_not_depend_on_it():
    file = b"A,B,C,D\n-36,,,\n"
    assert import_list(file, "seeger-fabian").guessed_dealers == (2,)
    with refused(BadList("sits_out", 2, 1, "-36")):
        import_list(file, "bierlachs")


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        ("", BadList("no_names")),
        ("A,B\n18,\n", BadList("no_names")),
        (GAMES, BadList("no_names")),
        (b"PK\x03\x04\x14\x00", BadList("damaged")),
        (b"%PDF-1.7\n\x00\x01", BadList("not_text")),
        ("Title\n\nA,B,C\n\n18,,\n,9 6,\n", BadList("not_a_score", 6, 2, "9 6")),
        ("A,B,C\nx,y,z\n18,,\n", BadList("not_a_score", 2, 1, "x")),
        ("A;B;C\n;;18,5\n", BadList("not_a_score", 2, 3, "18,5")),
        ("A;B;C\n48.000;;\n", BadList("not_a_score", 2, 1, "48.000")),
        ("A,B,C\n=1+1,,\n", BadList("not_a_score", 2, 1, "=1+1")),
        ("A,B,C\n18,,\n,Grand 48,\n", BadList("not_a_score", 3, 2, "Grand 48")),
        ("A,B,C\n18,,\n48 verloren\n", BadList("not_a_score", 3, 1, "48 verloren")),
        ("A,B,C\n18,,\n,24,\n18,24,0\n,4B,\n,,20\n", BadList("not_a_score", 5, 2, "4B")),
        ("A,B,C\n18,20,\n", BadList("several_scores", 2, 2, "20")),
        ("A,B,C\n48,,\n18,20,\n,,24\n", BadList("several_scores", 3, 2, "20")),
        ("Name;Punkte\nUte;1020\nJan;870\nKai;640\n", BadList("only_totals", 2, 2, "1020")),
        ("Spieler;Wert\nUte;48\nJan;18\nUte;20\n", BadList("too_few_players")),
        ("Spieler;Wert\nA;48\nB;18\n;24\nC;20\nA;18\n", BadList("no_declarer", 4, 2, "24")),
        ("Name;Status;Wert\nA;G;48\nB;?;18\nC;G;20\n", BadList("unknown_status", 3, 2, "?")),
        ("A,B,C\n,,,18\n", BadList("no_heading", 2, 4, "18")),
        ("A,B,A\n", BadList("same_heading", 1, 3, "A")),
        ("A,B,C,D,E,F\n", BadList("too_many_players", 1, 6, "F")),
        ("dealer,Al,An,C\nA,18,,\n", BadList("unknown_dealer", 2, 1, "A")),
        ("dealer,A,B,C,D\nA,18,,,\n", BadList("sits_out", 2, 2, "18")),
        ("kind,A,B,C\nRamsh,-70,,\n", BadList("unknown_kind", 2, 1, "Ramsh")),
        ("seats,A,B,C\n1 1 2,18,,\n", BadList("bad_seats", 2, 1, "1 1 2")),
    ],
)
def test_what_cannot_be_understood_is_named(file, reason):
    with refused(reason):
        totals_of(file)


def test_damaged_files_are_read_or_refused():
    chance = random.Random(0)
    files = [form if isinstance(form, bytes) else form.encode() for form in FORMS.values()]
    for _ in range(3000):
        file = bytearray(chance.choice(files))
        for _ in range(chance.randint(1, 6)):
            file[chance.randrange(len(file))] = chance.choice(b",;\"\n\r-0 9A\xff\x81'")
        try:
            totals_of(bytes(file), "bierlachs")
        except Refused as refusal:
            assert isinstance(refusal.reason, BadList | ListUnclear)


async def test_the_command(tmp_path):
    file = tmp_path / "list.csv"
    file.write_bytes(FORMS["windows"])
    assert (await report_of("sheet", file, "--json"))["totals"] == TOTALS
    printed = (await vorhand("sheet", file, "--scoring", "plain")).stdout
    assert printed.splitlines()[1].split() == ["1.", "Änne", "1", "1", "60", "60"]
    file.write_text("A,B,C\n,x,\n")
    assert "Row 2, column 2: 'x' is not a score" in await complaint_of("sheet", file)


def test_an_empty_file_gets_one_message(caplog):
    with refused(BadList("no_names")):
        import_list(b"")
    assert not caplog.records
