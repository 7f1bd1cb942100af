"""Lists, standings, teams and money, by worked examples with real cards."""

import pytest

from tests.support.hall import Hall, person
from tests.support.refusals import refused
from vorhand.tournaments import outcomes, people_pages, table_pages
from vorhand.tournaments.tallies import duplicate_values, played
from vorhand_protocol import room_moves as moves
from vorhand_protocol import room_pages as pages
from vorhand_protocol.errors import Stale
from vorhand_protocol.room_errors import RoomRefusal, TotalsUnfit
from vorhand_protocol.room_moves import PaperTotal
from vorhand_protocol.sheet import PassedEntry


def by_seat(hall, table=1):
    return [hall.totals[entrant] for entrant in hall.seats(table)]


@pytest.mark.parametrize(
    ("players", "totals"),
    [(3, [40, 114, -98]), (4, [30, 104, -98, 30]), (5, [24, 98, -98, 24, 24])],
)
def test_seeger_fabian_at_every_size(players, totals):
    hall = Hall(players, format="cards")
    hall.write((24, 0, 0))
    hall.write((-48, 0, 0))
    assert by_seat(hall) == totals


def test_ties_go_to_more_wins_then_fewer_losses_then_the_lot():
    hall = Hall(4, format="cards", rounds=12)
    paper = [
        PaperTotal(110, 2, 0),
        PaperTotal(60, 3, 0),
        PaperTotal(140, 3, 1),
        PaperTotal(110, 2, 0),
    ]
    hall.act(moves.TypeTotals(1, 1, tuple(paper)))
    a, b, c, d = hall.seats()
    assert by_seat(hall) == [240] * 4
    order = [place.entrant for place in hall.seen.standings]
    assert order[:2] == [b, c] and set(order[2:]) == {a, d}
    assert [place.rank for place in hall.seen.standings] == [1, 2, 3, 4]


def test_the_first_series_goes_by_lot_and_the_next_by_standing():
    assert len({Hall(8, seed=seed).seats() for seed in range(5)}) > 1
    hall = Hall(8, format="cards")
    for table in (1, 2):
        hall.write((18 * table, 0, 0), table)
        hall.write((24 * table, 0, 0), table)
        hall.confirm(table)
    ranking = tuple(place.entrant for place in hall.seen.standings)
    hall.start()
    assert hall.seats(1) + hall.seats(2) == ranking


def test_teams_add_their_totals_and_sit_apart():
    hall = Hall(8, format="cards", team_size=2)
    assert all(len({entrant // 2 for entrant in hall.seats(table)}) == 4 for table in (1, 2))
    hall.write((48, 0, 0), 1)
    hall.write((-36, 0, 0), 2)
    lines = people_pages.teams_page(hall.seen, pages.TeamsQuery()).lines
    totals = [hall.totals[2 * team] + hall.totals[2 * team + 1] for team in range(4)]
    assert [line.total for line in lines] == sorted(totals, reverse=True)
    assert all(line.name == f"Team {line.members[0].entrant // 2}" for line in lines)
    with refused(RoomRefusal("team_full", "Team 0")):
        hall.join("TEAM 0")


def test_lost_game_fees_rise_within_a_list_and_fill_the_pot():
    money = {"entry_fee": 500, "lost_game_fees": (50, 50, 50, 100), "prize_shares": (60, 40)}
    hall = Hall(3, format="cards", rounds=12, **money)
    paper = (PaperTotal(-300, 0, 5), PaperTotal(200, 6, 1), PaperTotal(90, 3, 0))
    hall.act(moves.TypeTotals(1, 1, paper))
    page = people_pages.standings_page(hall.seen, pages.StandingsQuery())
    assert page.pot == 1900
    assert [(line.lost_game_fees, line.prize) for line in page.lines] == [
        (50, 1140),
        (0, 760),
        (350, 0),
    ]


def test_a_table_writes_its_list_and_the_others_confirm_it():
    hall = Hall(6, format="cards", series=1)
    a, b, c = map(person, hall.seats())
    with refused(RoomRefusal("not_your_list")):
        hall.write((18, 0, 0), by=person(hall.seats(2)[0]))
    hall.write((18, 0, 0), by=a)
    with refused(Stale()):
        hall.act(moves.WriteGame(1, 1, 2, 0, PassedEntry()), b)
    with refused(RoomRefusal("round_unfinished")):
        hall.confirm(by=a)
    hall.write(None, by=a)
    hall.write(None, by=a)
    with refused(RoomRefusal("no_such_game")):
        hall.write(None, by=a)
    hall.confirm(by=a)
    hall.confirm(by=b)
    hall.write((27, 0, 0), game=1, by=c)
    hall.confirm(by=c)
    assert not hall.sitting().closing.finished
    hall.confirm(by=a)
    hall.confirm(by=b)
    assert hall.sitting().closing.finished and by_seat(hall) == [0, 77, 0]
    with refused(RoomRefusal("not_director")):
        hall.write((36, 0, 0), game=1, by=b)
    hall.confirm(2)
    assert hall.room.phase == "finished"


@pytest.mark.parametrize(
    ("first", "reason"),
    [
        (PaperTotal(100, 2, 0, 241), TotalsUnfit("total", 0, 240)),
        (PaperTotal(100, 6, 0), TotalsUnfit("games", expected=6)),
        (PaperTotal(20, 2, 0), TotalsUnfit("points", 0)),
        (PaperTotal(48, 0, 1), TotalsUnfit("points", 0)),
        (PaperTotal(48, 0, 0), TotalsUnfit("points", 0)),
    ],
)
def test_paper_totals_are_cross_checked(first, reason):
    hall, others = Hall(3, format="cards", rounds=2), (PaperTotal(-48, 0, 1), PaperTotal(0, 0, 0))
    with refused(reason):
        hall.act(moves.TypeTotals(1, 1, (first, *others)))
    hall.act(moves.TypeTotals(1, 1, (PaperTotal(100, 2, 0, 240), *others)))
    assert by_seat(hall) == [240, -98, 40]


def test_corrections_strikes_and_penalties_count_and_are_logged():
    hall = Hall(3, format="cards", series=1)
    hall.write((24, 0, 0))
    hall.write((30, 0, 0))
    hall.confirm()
    hall.write((-48, 0, 0), game=1)
    hall.act(moves.StrikeGame(1, 1, 2))
    hall.act(moves.Penalise(hall.seats()[0], 25, "Late"))
    assert by_seat(hall) == [15, -98, 40]
    penalty, strike, correction, *_ = people_pages.acts_page(hall.seen, pages.ActsQuery()).lines
    assert (penalty.kind, penalty.points, penalty.text) == ("penalised", 25, "Late")
    assert (strike.kind, correction.before, correction.after) == ("struck", (0, 24, 0), (0, -48, 0))
    games = table_pages.list_page(hall.seen, pages.ListQuery(1, 1)).games
    assert [(game.corrected, game.struck) for game in games] == [(True, False), (False, True)]
    [finished] = outcomes.finished_lists(hall.room)
    assert [line.total for line in finished.lines.values()] == [40, -98, 40]
    assert outcomes.final_standings(hall.room)[0].identity == person(hall.seats()[2])


def test_the_race_has_a_total_after_each_round():
    hall = Hall(3, format="cards", rounds=2)
    for scores in ((24, 0, 0), None, None, (30, 0, 0), None, None):
        hall.write(scores)
    hall.confirm()
    hall.start()
    for _ in range(3):
        hall.write(None)
    page = people_pages.race_page(hall.seen, pages.RaceQuery(leaders=1))
    assert page.rounds == (2, 2) and [line.totals for line in page.lines] == [(74, 154, 154)]


def test_duplicate_compares_a_seat_with_that_seat_at_tables_of_its_size():
    def game(seats, score, absent=()):
        return [played(tuple(range(seats)), 0, "game", (score, 0, 0), absent)]

    values = duplicate_values([game(3, 40), game(3, 100), game(4, 30), game(4, 30, absent=(1,))])
    # 90 and 150 for one seat are +60 and +100 from their tables' means.
    assert values[:2] == [[[10, -20, 10]], [[-10, 20, -10]]]
    assert values[2:] == [[[-10, 30, -10, -10]], [[10, -30, 10, 10]]]
    # Being absent for a deal that the others lose earns nothing.
    assert duplicate_values([game(3, -100), game(3, 18, absent=(1,))])[1][0][1] == 0
