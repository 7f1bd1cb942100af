import pytest

from tests.skat.table import Table, refused
from vorhand_protocol.errors import NotYourTurn
from vorhand_protocol.moves import Play


def hearts_without_a_jack():
    return Table(
        "HA HT HK HQ H9 H8 CA SA S7 D7",
        "SJ HJ CT CK C9 SK SQ DA DK D9",
        "DJ H7 CQ C8 C7 ST S9 S8 DT DQ",
        skat="CJ D8",
    )


def test_the_club_jack_in_the_skat_turns_70_points_into_an_overbid():
    table = hearts_without_a_jack().forehand_wins_at(24).pick_up().declare("hearts", "D7 D8")
    table.play("HK SJ H7  D9 DQ HA  HQ HJ DJ  CK C8 CA  S7 SQ ST")
    result = table.play("CQ SA CT  C9 C7 CJ  H9 DA DT  H8 DK S8  HT SK S9").result
    assert (result.points, result.count.matadors) == (70, 1)
    assert (result.verdict, result.score) == ("overbid", -60)


def test_a_null_ends_at_the_declarers_first_trick():
    table = Table("H8", "H7", "S7 S8 S9 ST SJ SQ SK SA D7 D8").forehand_wins_at(18)
    table.declare("null hand").play("H8 H7 SA")
    assert (table.result.verdict, table.result.score) == ("took_a_trick", -70)
    with refused(NotYourTurn()):
        table.move(0, Play(table.game.hands[0][0]))


@pytest.mark.parametrize("game", ["hearts hand schwarz", "hearts ouvert"])
def test_schwarz_and_ouvert_end_at_the_defenders_first_trick(game):
    table = hearts_without_a_jack().forehand_wins_at(18).declare(game).play("S7 SQ S8")
    assert table.result.verdict == "announcement_missed"


def test_schneider_announced_ends_once_the_defenders_pass_30():
    table = hearts_without_a_jack().forehand_wins_at(18).declare("hearts hand schneider")
    table.play("D7 DA DT  SK S8 S7  SJ H7 HQ")
    assert (table.game.taken().defenders_points, table.game.stage) == (30, "playing")
    assert table.play("HJ DJ H8").result.verdict == "announcement_missed"
