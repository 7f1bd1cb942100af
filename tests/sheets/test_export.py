"""A sheet's own file: it comes back whole, also from a spreadsheet and with a game corrected."""

import contextlib
import csv
import io
import random
import re
from typing import get_args

import pytest

from tests.sheets.keeping import PUB, Keeper, game, random_evening, random_move
from tests.support.lists import ods, refusal_of, totals_of, xlsx
from vorhand.records.languages import VOCABULARIES
from vorhand.records.list_export import export_lines, list_of_sheet
from vorhand.records.list_import import import_list
from vorhand.records.score_lists.own_words import rules_in, rules_text
from vorhand.sheets.ledger import Ledger
from vorhand.skat.house.presets import check_rules
from vorhand.tables.views import player_key
from vorhand_protocol.errors import BadList, Refused
from vorhand_protocol.house_rules import ISKO, BockTrigger, HouseRules, Scoring, Stretch
from vorhand_protocol.moves import SettleUp
from vorhand_protocol.sheet import RemoveLine, SetSheetOptions, SheetOptions

AWKWARD_NAMES = [
    *("=1+1", "+49", "-", "@A1", "'=x", "'t Hooft", "Dealer", "'Dealer", "Summe", "007", "Kind"),
    *('a,b;"c"', "x;y;z|a|b", "李", "Ramsch", "passed", "Anna", "N" * 200, "Bock", "Einsatz", "x"),
    *("Status", "Spieler", "Punkte A", "gewonnen", "Sitzt jetzt auf Platz", "---", "(12)"),
]


def keyed(names):
    return {player_key(player): name for player, name in enumerate(names)}


def exported(ledger, names="ABCDE", language="en", scoring=None):
    return "".join(export_lines(list_of_sheet(ledger, keyed(names)), language, scoring))


def cells_of(file):
    text = file.removeprefix("\ufeff")
    return list(csv.reader(io.StringIO(text), delimiter=";" if text.startswith("Nr") else ","))


def essence(ledger, names):
    """All that must come back, with people by name."""
    view, whole = ledger.view({}), list_of_sheet(ledger, {})

    def by_name(balances):
        return {names[each.player]: each.cents for each in balances if each.cents}

    money = view.settlement
    return {
        "rows": [
            (
                [names[player] for player in (row.dealer, *row.seated)],
                (row.kind, row.scores, row.scoring, row.stake, rules),
                row.result and (row.result.contract, row.result.count, row.result.doublings),
            )
            for row, rules in zip(ledger.rows, whole.rules, strict=True)
        ],
        "totals": {names[line.player]: (line.total, line.rank) for line in view.standings},
        "money": money and [by_name(each) for each in (money.balances, money.carried, money.paid)],
        "next": ([names[p] for p in (view.dealer, *view.seated)], view.upcoming, view.options),
    }


def random_rules(chance):
    kinds = [None, "ramsch", "schieberamsch"]
    while True:
        flags = [name for name in ISKO.__struct_fields__ if getattr(ISKO, name) is False]
        rules = HouseRules(
            **{flag: chance.random() < 0.5 for flag in flags},
            all_pass=chance.choice(kinds),
            after_bock=chance.choice(kinds),
            bock=tuple(chance.sample(get_args(BockTrigger), chance.randint(0, 5))),
        )
        with contextlib.suppress(Refused):
            check_rules(rules)
            return rules


def changing_evenings(seed):
    """A second evening, with debts from the first, changing terms and payments."""
    chance, keeper = random.Random(seed), random_evening(seed, moves=10)
    for step in range(50):
        if step == 10 and seed % 2:
            keeper.ledger = Ledger(keeper.ledger.next_evening("earlier"))
        options = SheetOptions(
            chance.choice([PUB, PUB, ISKO, random_rules(chance)]),
            chance.choice(get_args(Scoring)),
            chance.choice([None, 777]),
            chance.choice([None, 1, 0.25, 1.5, 1e-05, 10_000]),
        )
        roll = chance.random()
        move = SetSheetOptions(options) if roll < 0.08 or not step else SettleUp()
        with contextlib.suppress(Refused):
            keeper.move(move if roll < 0.12 or not step else random_move(chance, keeper.view))
    return keeper


@pytest.mark.parametrize("seed", range(60))
def test_a_sheet_comes_back_whole(seed):
    ledger, chance = changing_evenings(seed).ledger, random.Random(seed)
    names = chance.sample(AWKWARD_NAMES, ledger.sheet.head.players)
    file = exported(ledger, names, language := chance.choice([*VOCABULARIES]))
    saved = [file.encode(), xlsx({"Skat": cells_of(file)}), ods(cells_of(file))]
    imported = import_list(saved[seed % 3 if seed < 6 else 0])
    again = Ledger(imported.sheet)
    assert essence(again, imported.names) == essence(ledger, names)
    assert exported(again, imported.names, language) == file
    for scoring in get_args(Scoring):
        expected = {names[line.player]: line.total for line in ledger.standings(scoring)}
        assert totals_of(exported(ledger, names, language, scoring), scoring) == expected


def test_every_house_rule_has_words():
    chance = random.Random(0)
    for rules in (random_rules(chance) for _ in range(100)):
        assert all(rules_in(rules_text(rules, each)) == rules for each in VOCABULARIES)


@pytest.mark.parametrize("language", VOCABULARIES)
@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_stays_text_and_comes_back(name, language):
    file = exported(Keeper(scoring="plain").write(game(0)).ledger, (name, "B", "C"), language)
    assert totals_of(file) == {name: 18, "B": 0, "C": 0}
    assert not [cell for row in cells_of(file) for cell in row if re.match("[=+@-]", cell)]


def test_namesakes_and_the_nameless_get_columns_of_their_own():
    file = exported(Keeper(4).ledger, ["A", "a", "", "D"])
    assert list(totals_of(file)) == ["A", "a (2)", "Player 3", "D"]


def pub_evening():
    keeper = Keeper(rules=PUB, scoring="plain", stake=0.5)
    return keeper.write(game(0, "grand", 2, "lost"), game(1, "clubs", calls=0))


def test_the_file_as_a_person_sees_it():
    assert exported(pub_evening().ledger, ["Eva", "Tom", "Lea"], "de").splitlines() == [
        "\ufeffNr;Geber;Art;Spiel;Eva;Tom;Lea",
        "1;Eva;Spiel;Grand mit 2;-144;;",
        "2;Tom;Spiel;Kreuz mit 1 Bock;;48;",
        "Spielpunkte;;;;-144;48;0",
        "Gesamt (plain);;;;-144;48;0",
        "Saldo in Cent;;;;-168;120;48",
        "Sitzt jetzt auf Platz;;;;1;2;3",
        "Gibt als Nächster;;;;;;x",
        "Wertung;plain;;;;;",
        "Einsatz;0,5 ct;;;;;",
        "Regeln;Kontra und Re / Ramsch wenn alle passen / Bock nach Spaltarsch / Bock nach Sieg "
        "gegen Kontra / Bock nach verlorenem Grand / Schieberamschrunde nach Bock;;;;;",
        "Offen nach Spiel 2;2 Bock / 3 Ramsch;;;;;",
    ]


def test_bock_rounds_follow_corrections_after_the_import_too():
    keeper = Keeper()
    keeper.ledger = Ledger(import_list(exported(pub_evening().ledger).encode()).sheet)
    assert keeper.write(game(2)).scores() == [-144, 48, 36]
    keeper.move(RemoveLine(1))
    assert (keeper.scores(), keeper.view.upcoming) == ([24, 18], ())


@pytest.mark.parametrize(
    ("old", "new", "place", "totals", "bocks_left"),
    [
        ("bock,,48,", "bock,,72,", (4, 6, "48", "72"), [-144, 72, 0], 2),
        ("\ngame points", "\n3,C,,,,,36\r\ngame points", (5, 7, "0", "36"), [-144, 48, 36], 1),
        ("0.5 ct", "1", (6, 5, "-168", "-336"), [-144, 48, 0], 2),
    ],
)
def test_a_corrected_file_names_the_stale_total_and_goes_on(old, new, place, totals, bocks_left):
    file = exported(pub_evening().ledger).replace(old, new)
    reason = refusal_of(file)
    assert (reason.row, reason.column, reason.cell, reason.instead) == place
    [way] = reason.alternatives
    view = Ledger(import_list(file.encode(), answers=way.answers).sheet).view({})
    assert [each.total for each in way.totals] == totals
    assert (view.options.rules, view.upcoming[0]) == (PUB, Stretch(bocks_left, 1))


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ("scoring,plain", "scoring,fancy", (9, 2, "fancy")),
        ("0.5 ct", "99999 ct", (10, 2, "99999 ct")),
        ("Kontra and Re / ", "", (11, 2, "Ramsch when all pass / Bock after 60 all")),
        ("2 Bock", "some", (12, 2, "some / 3 Ramsch")),
        ("1,2,3", "1,1,3", (7, 1, "seat now")),
        ("balance in cents,,,,-168", "carried in cents,,,,-100", (6, 1, "carried in cents")),
    ],
)
def test_terms_that_cannot_be_are_refused(old, new, place):
    file = exported(pub_evening().ledger).replace(old, new)
    assert refusal_of(file) == BadList("bad_setting", *place)


def test_the_terms_come_back_without_the_totals_and_with_the_columns_in_any_order():
    ledger = pub_evening().ledger
    rows = [row[::-1] for row in cells_of(exported(ledger)) if not re.match("game|tot|bal", row[0])]
    imported = import_list("\n".join(map(",".join, rows)).encode())
    again, before = essence(Ledger(imported.sheet), imported.names), essence(ledger, "ABC")
    assert all(again[part] == before[part] for part in ("totals", "money", "next"))


def test_the_first_releases_export_keeps_its_scoring():
    file = (
        "\ufeffNr;Geber;Art;Spiel;Status;Bock;Lea\r\n1;Status;Spiel;Grand mit 1;48;;\r\n"
        "2;Bock;Spiel;Grand mit 3;96;;\r\nSpielpunkte;;;;144;0;0\r\n"
        "Gesamt (bierlachs);;;;0;-144;-144\r\n"
    )
    assert totals_of(file) == {"Status": 0, "Bock": -144, "Lea": -144}
