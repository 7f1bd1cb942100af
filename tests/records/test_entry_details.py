"""Clubs, pass numbers and categories in the columns of an entry list."""

from datetime import date

import pytest

from tests.support.lists import xlsx
from tests.support.refusals import refused
from vorhand.records.entry_list import read_entries
from vorhand_protocol.club import NO_DETAILS, ClubDetails
from vorhand_protocol.errors import BadList
from vorhand_protocol.files import EntryAnswers

EVA = ClubDetails("SC Nord", "04711", ("women", "seniors"))
MAX = ClubDetails("Herz Bube", "815")


def details_in(text, with_teams=False, **answers):
    data = text if isinstance(text, bytes) else text.encode()
    entries, layout = read_entries(data, with_teams, EntryAnswers(**answers))
    # The page sends back the roles that it showed.
    shown = EntryAnswers(columns=tuple(column.role for column in layout.columns))
    assert read_entries(data, with_teams, shown).entries == entries
    assert [entry.name for entry in entries[:2]] == ["Eva Roth", "Max Ott"]
    return [entry.details for entry in entries]


@pytest.mark.parametrize(
    "rows",
    [
        (
            "Name;Verein;Pass-Nr.;Kategorie",
            "Eva Roth;SC Nord;04711;Damen, Senioren",
            "Max Ott;Herz Bube;815;Herren",
        ),
        (
            "Name,Club,Membership no.,Class",
            "Eva Roth,SC Nord,04711,Senior / Ladies",
            "Max Ott,Herz Bube,815,open",
        ),
        (
            "Spielerpass;Name;Vorname;Vereins-Nr.;Verein;Kat.",
            "04711;Roth;Eva;09.01;SC Nord;D/S",
            "815;Ott;Max;09.02;Herz Bube;H",
        ),
        (
            "Name;Verein;Passnr;Damen;Senioren;Jugend",
            "Eva Roth;SC Nord;04711;x;ja;",
            "Max Ott;Herz Bube;815;-;nein;0",
        ),
        (
            "Name;Skatclub;DSkV-Nr;m/w/d;Altersklasse",
            "Eva Roth;SC Nord;04711;w;Sen.",
            "Max Ott;Herz Bube;815;d;",
        ),
        (
            "Anrede;Name;Verein;Passnummer;Klasse",
            "Frau;Eva Roth;SC Nord;04711;Senior",
            "Herr;Max Ott;Herz Bube;815;-",
        ),
        (
            "Name;Verein;Pass;Konkurrenz",
            "Eva Roth;SC Nord;04711;Seniorinnen",
            "Max Ott;Herz Bube;815;",
        ),
        (
            "Dein Name;Für welchen Verein spielst du?;Deine Passnummer;Wertung",
            "Eva Roth;SC Nord;04711;Damen und Senioren",
            "Max Ott;Herz Bube;815;keine",
        ),
        *(
            (
                f"Name;Verein;Mitgl.-Nr.;{heads}",
                f"Eva Roth;SC Nord;04711;{eva}",
                f"Max Ott;Herz Bube;815;{max}",
            )
            for heads, eva, max in (
                ("D;S;J", "x;(x);", ""),
                ("m;w;d;Sen.", ";×;;X", ";;x"),
                ("Damenwertung;Senioren (ab 60)", "D;S", ""),
                ("Geschlecht;Senioren Ü60", "D;x?", "H"),
                ("Damen/Herren;Senioren", "D;x", "H;noch nicht"),
                ("H/D/S/J", "DS", "H"),
                ("Anrede;Bemerkung", "Fr.;Senior", "Hr."),
                ("Klasse", "Damen Senioren", "Erwachsene"),
            )
        ),
        ("Eva Roth, SC Nord, Pass-Nr. 04711, Seniorin", "Max Ott (Pass 815), Herz Bube"),
        # The empty heading above the names was lost in copying.
        (
            "Verein\tPassnr\tH/D\tSenioren",
            "Eva Roth\tSC Nord\t04711\tD\tx",
            "Max Ott\tHerz Bube\t815\tH\tnein",
        ),
    ],
    ids=lambda rows: rows[0],
)
def test_columns_as_clubs_head_them(rows):
    assert details_in("\n".join(rows)) == [EVA, MAX]


@pytest.mark.parametrize(
    "text",
    [
        "Name;Bist du im Verein?;Hast du einen Pass?\nEva Roth;Ja;Ja\nMax Ott;Nein;Ja",
        "Name;Wertung;Platz (Damen);Senioren\nEva Roth;1200;1;3\nMax Ott;980;;2",
        "Name;Verein;Ort;Jahrgang\nEva Roth;vereinslos;Bad Ems;1950\nMax Ott;-;Bad Ems;2010",
        "Eva Roth;Bad Ems\nMax Ott;Bad Ems",
    ],
)
def test_what_only_looks_like_a_detail_is_left_out(text):
    assert details_in(text) == [NO_DETAILS] * 2


@pytest.mark.parametrize("heading", ["Verein / Pass-Nr.", "Passnummer, Verein", "Club (pass no.)"])
@pytest.mark.parametrize(
    "form", ["{} / {}", "{} ({})", "{}, {}", "{} {}", "{1} - {0}", "{1} {0}", "{} Pass {}"]
)
def test_a_club_and_a_pass_number_in_one_column(heading, form):
    clubs = [("1. SC Nord 1920", "04711"), ("Herz Bube", "815")]
    eva, udo = (form.format(*each) for each in clubs)
    text = f"Name;{heading};Ort\nEva Roth;{eva};Ems\nUdo Hahn;{udo}\nTim Kern;SC Süd\nIda Voss;999"
    expected = [*clubs, ("SC Süd", ""), ("", "999")]
    entries = read_entries(text.encode(), False).entries
    assert [each.details for each in entries] == [ClubDetails(*each) for each in expected]


@pytest.mark.parametrize("row", ["{1};{2}", "{0};{1};{2}"])
def test_clubs_are_not_taken_for_missing_names(row):
    rows = [("Name", "Verein / Pass", "Alter"), ("", "Herz Bube / 4711", 34), ("", "Pik Ass", 67)]
    entries, layout = read_entries("\n".join(row.format(*it) for it in rows).encode(), False)
    assert not entries and not layout.is_sure


def test_a_clubs_year_is_no_pass_number():
    found = details_in("Name;Verein/Pass\nEva Roth;SC Nord/4711\nMax Ott;SC Süd 1920")
    assert found == [ClubDetails("SC Nord", "4711"), ClubDetails("SC Süd 1920")]


@pytest.mark.parametrize("row", ["{}", "{n}. {}", "{};SC Nord", "{}\t{n}", "{n} {} SC Nord 90{n}"])
def test_a_mark_after_a_name_is_a_category_unless_it_may_be_something_else(row):
    def read(*names):
        text = "\n".join(row.format(name, n=n) for n, name in enumerate(names, 1))
        return [(it.name, it.details.categories) for it in read_entries(text.encode(), False)[0]]

    assert read("Eva Roth (D)", "Max Ott", "Ida Voss (D/S)") == [
        ("Eva Roth", ("women",)),
        ("Max Ott", ()),
        ("Ida Voss", ("women", "seniors")),
    ]
    assert details_in("Name;Vorname\nRoth;Eva (D)\nOtt;Max")[0].categories == ("women",)
    for names in (["Max Ott (D)", "Udo Hahn (A)"], ["Max Ott (H)", "Max Ott (S)"]):
        assert read(*names) == [(name, ()) for name in names]


@pytest.mark.parametrize("heading", ["Alter", "Age", "Alter (Jahre)", "Wie alt bist du?"])
def test_an_age_gives_a_category_by_the_limits_chosen(heading):
    year = date.today().year
    ages = ["6.0E+01", "ca. 59", "18 Jahre", "19.0", "", str(year - 70)]
    text = f"Name;{heading}\n" + "".join(
        f"Max {'O' * n}tt;{age}\n" for n, age in enumerate(ages, 1)
    )
    answers = EntryAnswers(seniors_born_by=year - 60, youth_born_from=year - 18)
    entries = read_entries(text.encode(), False, answers).entries
    expected = [("seniors",), (), ("youth",), (), (), ("seniors",)]
    assert [each.details.categories for each in entries] == expected
    assert {each.details for each in read_entries(text.encode(), False).entries} == {NO_DETAILS}


@pytest.mark.parametrize(
    ("category", "ages"),
    [
        ("seniors", ["Ü60", "60+", "ab 60", "60-69", "60 und älter", "Senior", "03.04.58"]),
        ("youth", ["U19", "unter 18", "bis 18", "14 - 17", "Jugend", "16,5"]),
        (None, ["U60", "unter 60", "<60", "18-59", "50 bis 69", "Ü18", "18+", "U23", "0", "k.A."]),
    ],
)
def test_a_span_of_ages_gives_only_what_holds_for_all_of_it(category, ages):
    year = date.today().year
    limits = {"seniors_born_by": year - 60, "youth_born_from": year - 18}
    for age in ages:
        text = f"Name;Alter\nEva Roth;{age}\nMax Ott;40"
        entries = read_entries(text.encode(), False, EntryAnswers(**limits)).entries
        assert entries[0].details.categories == ((category,) if category else ()), age


@pytest.mark.parametrize(
    "text",
    [
        "Name;Mitglied im Verein\nEva Roth;Pik Ass 1978\nMax Ott;Club 100",
        "Name;Club membership\nEva Roth;Pik Ass 1978\nMax Ott;Club 100",
        "Name;Verein;Mitglied im Verein seit\nEva Roth;Pik Ass 1978;1990\nMax Ott;Club 100;2001",
        "Name;Alter Verein;Verein\nEva Roth;SC 04;Pik Ass 1978\nMax Ott;SC 66;Club 100",
        "Name;Verein / Pass\nEva Roth;Pik Ass 1978 / -\nMax Ott;Club 100 / beantragt",
    ],
)
def test_figures_in_and_beside_a_clubs_name_are_no_pass_number(text):
    assert details_in(text) == [ClubDetails("Pik Ass 1978"), ClubDetails("Club 100")]


def test_clubs_and_categories_are_known_without_headings():
    assert details_in("Eva Roth;SC Nord;Damen\nMax Ott;SC Nord;Herren") == [
        ClubDetails("SC Nord", "", ("women",)),
        ClubDetails("SC Nord"),
    ]


def test_a_line_such_as_damen_holds_for_those_below_it():
    found = details_in("Damen:\nEva Roth\nHerren\nMax Ott\nJunioren\nTim Kern\nErsatz:\nUdo Hahn")
    assert [details.categories for details in found] == [("women",), (), ("Junioren",), ()]


def test_a_category_in_the_first_column_is_no_subheading():
    found = details_in("Klasse;Name\nDamen;Eva Roth\nHerren;Max Ott")
    assert [details.categories for details in found] == [("women",), ()]


def test_one_odd_mark_does_not_cost_the_others_their_category():
    found = details_in("Name;Senioren\nEva Roth;x\nMax Ott;\nUdo Hahn;seit Mai")
    assert [details.categories for details in found] == [("seniors",), (), ("seniors",)]


@pytest.mark.parametrize(
    "years",
    [
        ("1966", "1967", "2009", "2008"),
        ("31.12.1966", "1.1.1967", "2009-01-01", "unbekannt"),
        ("31.12.66", "67", "'09", "08"),
        (24472, 24473, 39814, 39813),
    ],
)
def test_seniors_and_youth_by_the_years_of_birth_that_are_asked_for(years):
    rows = zip(("Eva Roth", "Max Ott", "Tim Kern", "Udo Hahn"), years, strict=True)
    file = xlsx({"Meldungen": [["Name", "Geb."], *map(list, rows)]})
    assert details_in(file) == [NO_DETAILS] * 4
    entries, _ = read_entries(file, False, EntryAnswers(seniors_born_by=1966, youth_born_from=2009))
    assert [entry.details.categories for entry in entries] == [("seniors",), (), ("youth",), ()]


@pytest.mark.parametrize("mark", ['"', '""""', "dto.", "„"])
def test_a_ditto_mark_repeats_the_cell_above(mark):
    text = f"Name;Verein;Pass\nEva Roth;SC Nord;1\nMax Ott;{mark};2\nUdo Hahn;{mark};3"
    assert details_in(text) == [ClubDetails("SC Nord", number) for number in "123"]


def test_a_pass_number_gets_into_nothing_that_is_public():
    beside = details_in("Eva Roth Pass-Nr. 4711\nMax Ott (Paß 815)\nUdo Pass")
    assert [details.pass_number for details in beside] == ["4711", "815", ""]
    rows = "Name;Verein;Pass;Klasse\nEva Roth;SC Nord;1;D\nMax Ott;815;beantragt\nUdo Hahn;;;816"
    assert details_in(rows)[1:] == [NO_DETAILS] * 2


def test_a_pass_number_loses_only_what_a_spreadsheet_added():
    found = details_in("Name;Pass\nEva Roth;4711,0\nMax Ott;4,711E+03\nLea Kern;09.01.0")
    assert [details.pass_number for details in found] == ["4711", "4711", "09.01.0"]


def test_headings_alone_are_nobody():
    assert read_entries(b"Name,Club,Pass number,Women,Seniors", False).entries == []


def test_the_only_youth_may_be_the_last_of_many():
    rows = ["Name;Jugend", "Eva Roth", *["Max Ott"] * 300, "Tim Kern;x"]
    assert details_in("\n".join(rows))[-1].categories == ("youth",)


def test_any_column_of_ticks_can_be_made_a_category():
    text = "Name;Feuerwehr\nEva Roth;x\nMax Ott;"
    assert details_in(text) == [NO_DETAILS] * 2
    chosen = details_in(text, columns=("name", "category"))
    assert [details.categories for details in chosen] == [("Feuerwehr",), ()]


def test_a_tandem_shares_its_club_but_no_pass_number():
    both = "Spieler 1;Pass 1;Spieler 2;Pass 2;Verein\nEva Roth;1001;Max Ott;1002;SC Nord"
    assert details_in(both, True) == [ClubDetails("SC Nord", n) for n in ("1001", "1002")]
    one = "Dein Name;Passnr;Geschlecht;Partner\nEva Roth;1001;w;Max Ott"
    assert details_in(one, True) == [ClubDetails("", "1001", ("women",)), NO_DETAILS]


def test_a_number_in_a_workbook_is_a_pass_number_without_decimals():
    file = xlsx({"Meldungen": [["Name", "Passnr"], ["Eva Roth", 4711], ["Max Ott", 12345678]]})
    assert [details.pass_number for details in details_in(file)] == ["4711", "12345678"]


@pytest.mark.parametrize(
    ("heading", "cell"), [("Verein", "x" * 101), ("Pass", "1" * 31), ("Klasse", "a,b,c,e,f,g,i")]
)
def test_a_detail_that_is_too_long_is_pointed_out(heading, cell):
    with refused(BadList("bad_detail", 2, 2, cell[:40])):
        details_in(f"Name;{heading}\nEva Roth;{cell}\nMax Ott;")
