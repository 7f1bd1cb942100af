import pytest

from tests.support.refusals import refused
from vorhand.records.entry_list import read_entries
from vorhand_protocol.errors import BadList
from vorhand_protocol.room import ListEntry

NAMES = ["Jörg Müller", "Ana Díaz"]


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
    assert read_entries(text.encode(encoding), with_teams=False) == list(map(ListEntry, NAMES))


@pytest.mark.parametrize(
    "text", ["Jörg Müller;Herz\nAna Díaz;-", "Tandem,Player\nHerz,Jörg Müller\n,Ana Díaz"]
)
def test_teams_are_read_where_the_room_has_them(text):
    entries = read_entries(text.encode(), with_teams=True)
    assert entries == [ListEntry(NAMES[0], "Herz"), ListEntry(NAMES[1])]


def test_a_name_that_is_too_long_is_pointed_out():
    with refused(BadList("bad_name", 2, 1, "x" * 40)):
        read_entries(b"Short\n" + b"x" * 201, with_teams=False)
