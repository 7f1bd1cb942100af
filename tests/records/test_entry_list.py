import random

import pytest

from tests.support.lists import grid_of, xlsx
from tests.support.refusals import refused
from vorhand.records.entry_list import read_entries
from vorhand_protocol.club import ClubDetails
from vorhand_protocol.errors import BadList, Refused
from vorhand_protocol.files import EntryAnswers
from vorhand_protocol.room import ListEntry

NAMES = ["Jörg Müller", "Ana Díaz"]
FOUR = ["Eva Roth", "Tom von Arx", "Lea Kern", "Max Ott"]


def names_in(text, **answers):
    data = text if isinstance(text, bytes) else text.encode()
    return [entry.name for entry in read_entries(data, False, EntryAnswers(**answers)).entries]


def each(row, above="", below="", names=FOUR):
    """A list with such a row for each of the names."""
    parts = [name.split(" ", 1) for name in names]
    rows = [
        row.format(name, n=n, first=first, last=last, score=1200 - 97 * n)
        for n, (name, (first, last)) in enumerate(zip(names, parts, strict=True), 1)
    ]
    return "\n".join(filter(None, (above, *rows, below)))


@pytest.mark.parametrize(
    "text",
    [
        "Jörg Müller\nAna Díaz",
        "1. Jörg Müller\r\n\r\n2) Ana  Díaz \r\n",
        "Jörg\tMüller\nAna\tDíaz\n",
        "1;Jörg Müller;j@club.example\n2;Ana Díaz;\n",
        "Name\nJörg Müller\nAna Díaz\n",
        "sep=;\nSpieler/in;Verein\nJörg Müller;Herz\nAna Díaz;Pik\n",
        "Teilnehmer;;\n;;\nNr.;Name;Vorname\n1;Müller;Jörg\n2;Díaz;Ana\n;Summe: 2;\n",
        'Club,Surname,First name\n"Herz, e.V.",Müller,Jörg\nClub,Surname,First name\n,Díaz,Ana\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_lists_as_people_save_them(text, encoding):
    assert names_in(text.encode(encoding)) == NAMES


# A row for each entrant, with what stands above and below them.
LAYOUTS = [
    ("{0}\t{score}\t-\t{score}", "\tSerie 1\tSerie 2\tGesamt"),
    ("{n};{0};SC Nord;{score}", "Platz;;Verein;Punkte", ";Durchschnitt;;957"),
    ("{0}\t{score}\t{score}", "Serie 1\tGesamt"),
    ("{0}", "Stammtisch im Krug\n"),
    ("({n}) {0}", "Hallo zusammen,", "Viele Grüße\nOtto"),
    ("{n}. Platz: {0} ({score} Pkt.)", ""),
    ("Tisch {n}\n{0}", ""),
    ("{0}: {score}", ""),
    ("{0} bezahlt", "Preisskat\nBeginn 19 Uhr\nStartgeld 10 Euro\nHerren", "Meldeschluss ist bald"),
    ("{0};angemeldet", "Name;Status\nIda Voss;storniert", "Udo Hahn;Warteliste"),
    ("{0} <p{n}@club.example>", ""),
    ("{0};Nein", "Name;Bist du beim Grillen dabei?"),
    ("{0};{score};{score}", ";Januar;Februar"),
    ("{0};{score};{score}", ";03.01.2026;07.02.2026"),
    ("{0};{score};{score}", "Jahreswertung 2025\n;1. Serie;2. Serie"),
    ("{first};{last};Altenburg;{score}", ""),
    ("{0};Altenburg", "Frühjahrsturnier;"),
    ("{n}. {0}", "Zum Goldenen Hirsch\nBeginn 19 Uhr, Startgeld 10 €\n", "Bitte pünktlich sein!"),
    ("{n} {0}", "12. Preisskat"),
    ("- {0}", "Es spielen mit:"),
    ("{0}", "Vereinsmeisterschaft\n", "\nStand: 3.5.2026"),
    ("{0}", "Teilnehmer", "Warteliste:\nIda Voss"),
    ("{0} <{first}@club.example>", ""),
    ("{n}. {0} (bezahlt)", ""),
    ("3.5.2026 18:0{n}:11,{0},Ja", "Zeitstempel,Wie heißt du?,Isst du mit?"),
    (
        "2026/05/03 6:0{n}:11 PM GMT+2,{first}@x.example,{0}",
        "Timestamp,Username,What is your name?",
    ),
    ("3.5.2026;{0};SC Nord", "Zeitstempel;Dein Vor- und Nachname;Name deines Vereins"),
    ("3.5.2026;{first};{last}", "Zeitstempel;Wie lautet dein Vorname?;Und dein Nachname?"),
    ("3.5.2026;Schnitzel;{0}", "Zeitstempel;Was isst du?;Wen dürfen wir eintragen?"),
    ("{n};anonymous;;{0}", "ID;E-Mail;Name;Bitte gib deinen Namen an"),
    ("{0};Ja", "Name;Nimmst du teil?", "Ida Voss;Nein, leider nicht"),
    ("{n}. {0} {score} 870 1890", ""),
    ("{n} {0} {score} 12 3", "Herbstskat 2025\nPlatz Name Punkte gew. verl."),
    ("{0} {score}", ""),
    ("{n}. {0} SC Nord {score},5", "Pl. Name Verein Schnitt"),
    ("{n}. {0} Altenburg 1.{n}20", "Platz Name Ort Punkte"),
    ("{n:>2}  {0:<14}  Bad Ems   {score:>5}", "Nr  Name            Wohnort   Gesamt"),
    ("| {n} | {0} |", "| Nr | Name |\n|---|---|"),
]


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: " ".join(layout)[:50])
def test_a_row_for_each_entrant(layout):
    read = read_entries(each(*layout).encode(), False)
    details = ClubDetails("SC Nord" if "SC Nord" in layout[0] else "")
    entries = [ListEntry(name, None, details) for name in FOUR]
    assert (read.entries, read.layout.is_sure) == (entries, True)


def test_random_fields_in_every_layout():
    chance = random.Random(0)
    firsts = ["Eva", "Hans-Peter", "Özlem", "Jo", "René", "Kai", "Waltraud", "Li", "Bernd"]
    lasts = ["Bock", "Schneider", "O'Neill", "Müller-Lüdenscheid", "de Vries", "König", "Herz"]
    everyone = [f"{first} {last}" for first in firsts for last in lasts]
    for layout in LAYOUTS * 10:
        names = chance.sample(everyone, chance.randint(3, 9))
        above, below = (*layout, "")[1:3]
        assert names_in(each(layout[0], above, below, names)) == names, layout


@pytest.mark.parametrize(
    "text",
    [
        "1. Eva Roth, 2. Tom von Arx, 3. Lea Kern, 4. Max Ott",
        "1) Eva Roth 2) Tom von Arx 3) Lea Kern 4) Max Ott",
        "Teilnehmer: 1. Eva Roth; 2. Tom von Arx\n3. Lea Kern und 4. Max Ott",
        "Eva Roth, Tom von Arx, Lea Kern und Max Ott",
        "Preisskat 2026\nDabei sind: Eva Roth, Tom von Arx, Lea Kern, Max Ott",
        "Eva Roth\tTom von Arx\tLea Kern\tMax Ott",
        "Eva Roth / Tom von Arx\nLea Kern & Max Ott",
        "Tisch;Spieler 1;Spieler 2\n1;Eva Roth;Tom von Arx\n2;Lea Kern;Max Ott",
    ],
)
def test_several_names_in_a_line(text):
    assert names_in(text) == FOUR


@pytest.mark.parametrize(
    "names",
    [
        ["Player 1", "Player 2", "Player 3"],
        ["Spieler 101", "Spieler 102"],
        ["Skatfuchs", "Anna 2", "Eva Roth (Jena)", "Eva Roth (Jena)", "Dick & Doof"],
    ],
)
def test_names_stay_as_they_are(names):
    assert names_in("\n".join(names)) == names


def test_a_comma_under_one_heading_is_part_of_the_name():
    assert names_in("Name\nRoth, Eva\nOtt, Max") == ["Roth, Eva", "Ott, Max"]


def test_a_form_that_was_sent_twice_is_one_entrant():
    rows = ["Name;E-Mail", "Eva Roth;e@x.example", "Eva Roth;f@x.example", "Eva Roth;E@x.example"]
    assert names_in("\n".join(rows)) == ["Eva Roth"] * 2


@pytest.mark.parametrize(
    "text", ["Jörg Müller;Herz\nAna Díaz;-", "Tandem,Player\nHerz,Jörg Müller\n,Ana Díaz"]
)
def test_teams_are_read_where_the_room_has_them(text):
    entries = read_entries(text.encode(), True).entries
    assert entries == [ListEntry(NAMES[0], "Herz"), ListEntry(NAMES[1])]


UNNAMED = ("Eva Roth / Tom von Arx", "Lea Kern / Max Ott")


@pytest.mark.parametrize(
    ("text", "teams"),
    [
        ("Tandem;Spieler 1;Spieler 2\nA;Eva Roth;Tom von Arx\nB;Lea Kern;Max Ott", "AB"),
        ("Team;Spieler A;Spieler B\n1;Eva Roth;Tom von Arx\n2;Lea Kern;Max Ott", "12"),
        (
            "Dein Name;Name deines Partners;Teamname\nEva Roth;Tom von Arx;A\nLea Kern;Max Ott;B",
            "AB",
        ),
        ("Vorname 1;Name 1;Vorname 2;Name 2\nEva;Roth;Tom;von Arx\nLea;Kern;Max;Ott", UNNAMED),
        ("Die Asse;Eva Roth;Tom von Arx\nPik 7;Lea Kern;Max Ott", ("Die Asse", "Pik 7")),
        ("Eva Roth;Tom von Arx\nLea Kern;Max Ott", UNNAMED),
        ("1. Eva Roth / Tom von Arx\n2. Lea Kern und Max Ott", UNNAMED),
        ("Nr;Tandem\n1;Eva Roth + Tom von Arx\n2;Lea Kern/Max Ott", UNNAMED),
        ("Nord: Eva Roth & Tom von Arx\nSüd: Lea Kern & Max Ott", ("Nord", "Süd")),
        ("Nord: Eva Roth, Tom von Arx\nSüd: Lea Kern, Max Ott", ("Nord", "Süd")),
    ],
)
def test_a_row_for_each_tandem(text, teams):
    expected = [ListEntry(name, teams[number // 2]) for number, name in enumerate(FOUR)]
    assert read_entries(text.encode(), True).entries == expected


@pytest.mark.parametrize(
    "text",
    [
        "Nord:\nEva Roth\nTom von Arx\n\nSüd:\nLea Kern\nMax Ott",
        "Mannschaft;Name\nNord;Eva Roth\n;Tom von Arx\nSüd;Lea Kern\n;Max Ott",
    ],
)
def test_a_team_that_is_named_once_holds_for_its_members(text):
    teams = ("Nord", "Nord", "Süd", "Süd")
    assert read_entries(text.encode(), True).entries == [*map(ListEntry, FOUR, teams)]


@pytest.mark.parametrize(
    "text", [each("{0}", "Freiwillige Feuerwehr Oberau"), "Nr;Mannschaft\n1;Nord\n2;Süd"]
)
def test_what_may_be_no_people_needs_a_look(text):
    assert not read_entries(text.encode(), True).layout.is_sure


def test_a_first_line_that_may_be_a_title_or_a_name_needs_a_look():
    assert not read_entries(each("{0}", "Xaver Huber\n").encode(), False).layout.is_sure
    assert names_in(each("{0}", "Ida Voss\n")) == ["Ida Voss", *FOUR]


def test_dates_are_no_names():
    assert names_in("Datum;Name;Punkte\n3.5.2026;;12\n4.5.2026;;13") == []


def test_a_couple_shares_its_name():
    assert names_in("Eva und Tom Roth") == ["Eva Roth", "Tom Roth"]


def test_the_director_chooses_columns_and_the_first_row():
    text = "Zum Hirsch\nEva Roth;Groß Gerau\nMax Ott;Sankt Wendel"
    layout = read_entries(text.encode(), False).layout
    assert not layout.is_sure
    assert layout.columns[1].samples == ("Groß Gerau", "Sankt Wendel")
    assert names_in(text, columns=("name", "skip"), first_row=2) == ["Eva Roth", "Max Ott"]


def test_what_is_left_out_is_told():
    text = each("{n}. {0}", "Preisskat", "Warteliste\n5. Ida Voss")
    left_out = read_entries(text.encode(), False).layout.left_out
    assert left_out == ("Preisskat", "Warteliste", "5. Ida Voss")


def test_a_workbook_is_read_at_the_worksheet_for_entrants():
    file = xlsx({"Preise": [["Gans"]], "Meldungen": grid_of(each("{n};{0}", "Nr;Name"))})
    assert (names_in(file), names_in(file, worksheet=1)) == (FOUR, ["Gans"])


def test_a_name_that_is_too_long_is_pointed_out():
    with refused(BadList("bad_name", 2, 1, "x" * 40)):
        names_in(b"Short\n" + b"x" * 201)


def test_a_list_with_endless_rows_is_refused():
    with refused(BadList("too_many_rows")):
        names_in("a\n" * 2**19)


def test_damaged_lists_are_read_or_refused():
    chance = random.Random(0)
    for _ in range(2000):
        file = bytearray(each(*chance.choice(LAYOUTS)).encode())
        for _ in range(chance.randint(1, 8)):
            start = chance.randrange(len(file))
            file[start : start + chance.choice([1, 1, 9])] = [chance.choice(b',;"\n\t-1 .:/&?')]
        try:
            assert all(entry.name for entry in read_entries(bytes(file), start % 2).entries)
        except Refused as refusal:
            assert isinstance(refusal.reason, BadList)
