"""Finished games over the socket: who may see them, their records, and playing them again."""

import pytest

from tests.accounts.evenings import asked
from tests.accounts.people import problem_of
from tests.support.records import REVOKED, THROWN_AWAY
from tests.support.refusals import refused
from tests.support.replays import (
    PLAYED,
    dealing_the_record,
    game_at,
    make_moves,
    play_the_record,
    recorded,
)
from tests.support.sockets import is_finished, next_deal, play_on, play_together, until
from vorhand.hosting import keys
from vorhand.hosting.tables import storage
from vorhand.records.replay import replay_record
from vorhand.web.requests import replays
from vorhand_protocol import moves
from vorhand_protocol.errors import NoSuchTable, NotOffered
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.replays import MAX_RECORD_BYTES
from vorhand_protocol.table import Options

ABOUT_A_GAME = {
    "get_replay": {},
    "get_analysis": {},
    "get_grade": {"position": 0},
    "get_opinion": {"step": 0},
    "export_games": {},
    "replay_deal": {"position": 0, "name": "Guest"},
}
AUCTION = [
    *((1, "bid", 18), (0, "hold", 18), (1, "bid", 20), (0, "hold", 20), (1, "pass", 20)),
    *((2, "bid", 27), (0, "hold", 27), (2, "pass", 27)),
]
ALL_PASS = [(position, moves.Pass()) for position in (1, 2, 0)]


def words_of(replay):
    return [(s["position"], s["call"]["kind"], s["call"]["value"]) for s in replay["auction"]]


async def problems_with(bare, game):
    return {problem_of(await bare.ask(t, game=game, **rest)) for t, rest in ABOUT_A_GAME.items()}


@pytest.mark.parametrize("sqlite", [False, True])
async def test_a_game_is_as_private_as_its_table(start_site, sqlite, monkeypatch):
    monkeypatch.setattr(storage, "USUAL_GAME", 7)
    site = await start_site(sqlite=sqlite, shuffler=dealing_the_record())
    opened, players = await play_the_record(site)
    stranger, member = await site.bare(), await site.bare(players[1].secret)
    for key in (None, "x" * 22):
        assert await problems_with(stranger, game_at(opened.table, 1, key)) == {"no_such_table"}
    assert await problems_with(member, game_at(opened.table, 2)) == {"no_such_game"}

    watched = game_at(opened.table, 1, keys.watch_key_of(opened.key))
    replay = await asked(stranger, "get_replay", id="same", game=watched)
    own = await asked(member, "get_replay", id="same", game=game_at(opened.table))
    assert (own.pop("own_position"), replay.pop("own_position")) == (0, None) and replay == own
    assert words_of(replay) == AUCTION
    assert [player["name"] for player in replay["players"]] == ["North", "East", "South"]
    assert "P0[East]P1[South]P2[North]" in replay["record"]
    assert replay_record(replay["record"]).game.result == PLAYED.game.result


async def test_a_tables_games_are_exported_in_pages_without_its_ramsch(start_site, monkeypatch):
    monkeypatch.setattr(replays, "GAMES_PER_PAGE", 2)
    site = await start_site(shuffler=dealing_the_record())
    opened, players = await site.table(public=True, rules=HouseRules(all_pass="ramsch"))
    await make_moves(players)
    await next_deal(players)
    for position, move in ALL_PASS:
        player = players[players[0].view.playing[position]]
        await until(player, lambda view: view.prompt)
        await player.act(move)
    await play_together(players, lambda view: view.review and view.deal == 2)
    await next_deal(players)
    await make_moves(players)

    anyone = await site.bare()
    pages = [await asked(anyone, "export_games", game=game_at(opened.table, n)) for n in (1, 3)]
    assert [(len(p["records"]), p["left_out"], p["next"]) for p in pages] == [
        (1, 1, 3),
        (1, 0, None),
    ]
    ramsch = await asked(anyone, "get_replay", game=game_at(opened.table, 2))
    assert (len(ramsch["auction"]), ramsch["record"]) == (3, None)
    assert (await asked(anyone, "get_analysis", game=game_at(opened.table, 2)))["analysis"] is None


async def test_an_uploaded_record_is_shown_and_not_stored(site, shared_redis):
    bare = await site.bare()
    replay = await asked(bare, "get_replay", game=recorded())
    assert words_of(replay) == AUCTION
    assert [player["name"] for player in replay["players"]] == ["Anna", "<b>Bo</b>", "Cem"]
    assert replay["review"]["row"]["result"]["score"] == -96
    assert not shared_redis.call("KEYS", "*table*")


@pytest.mark.parametrize(
    ("record", "problem", "detail"),
    [
        (REVOKED, "record_unfit", "trumps were led and middlehand holds one"),
        (THROWN_AWAY[:200], "record_unfit", "one whole record"),
        ("", "record_unfit", "not an ISS record"),
        ("x" * (MAX_RECORD_BYTES + 1), "malformed", "length <= 3000"),
    ],
    ids=["revoke", "cut off", "empty", "too long"],
)
async def test_a_bad_record_gets_its_reason(site, record, problem, detail):
    answer = await (await site.bare()).ask("get_replay", game=recorded(record))
    assert problem_of(answer) == problem
    assert detail in answer["reason"]["detail"]


@pytest.mark.parametrize(
    ("record", "fault", "text"),
    [
        (REVOKED, "suit", "1 H8"),
        (THROWN_AWAY.replace("0 CJ 1 HJ", "0 CJ 1 CJ"), "card", "1 CJ"),
        (THROWN_AWAY.replace("0 CJ 1 HJ", "0 CJ 2 HJ"), "turn", "2 HJ"),
        (THROWN_AWAY.replace("0 CJ 1 HJ", "0 CJ 1 XY"), "move", "1 XY"),
        (THROWN_AWAY.replace("MV[w ", "MV[w CJ."), "deal", ""),
        (THROWN_AWAY.partition(" 1 HJ")[0] + " ] ;)", "unfinished", ""),
        (THROWN_AWAY[:200], "notation", ""),
    ],
    ids=lambda given: given if len(given) < 20 else "",
)
async def test_a_bad_records_fault_is_told_as_data(site, record, fault, text):
    reason = (await (await site.bare()).ask("get_replay", game=recorded(record)))["reason"]
    assert (reason["fault"], reason["text"]) == (fault, text)
    if text:
        moves = record.partition("MV[")[2].split()
        assert " ".join(moves[2 * reason["move"] - 2 :][:2]) == text


async def rerun(site, position):
    player = await site.client()
    bare = await site.bare(player.secret)
    request = {"game": recorded(), "position": position, "name": "Guest", "level": "beginner"}
    opened = await asked(bare, "replay_deal", **request)
    await player.enter(opened["table"])
    return opened, player, bare


@pytest.mark.parametrize("position", [0, 1, 2])
async def test_a_deal_is_played_again_from_any_seat_and_never_counts(site, position):
    _, player, bare = await rerun(site, position)
    for number in (1, 2):
        await player.act(moves.Ready())
        view = await until(player, lambda view: view.hand)
        assert view.given_deal and view.practice
        assert (view.playing[position], view.hand) == (view.seat, PLAYED.deal.hands[position])
        review = (await play_on(player, is_finished)).review
        assert (review.row.number, review.deal) == (number, PLAYED.deal)
        await player.act(moves.Rematch())
    profile = await asked(bare, "get_profile")
    assert profile["tables"] == []
    assert profile["statistics"]["games"] == profile["practice"]["games"] == 0


async def test_nobody_else_gets_to_a_table_with_a_given_deal(site):
    opened, player, _ = await rerun(site, 0)
    assert opened["key"] is None
    with refused(NoSuchTable()):
        await (await site.client()).enter(opened["table"])
    assert player.view.offers == ("ready",)
    for move in (
        moves.SetOptions(Options(public=True)),
        moves.Remove(0),
        moves.Leave(),
        moves.IssueSeatLink(player.view.seat, "k" * 22),
    ):
        with refused(NotOffered()):
            await player.act(move)


async def test_no_other_table_takes_cards_from_a_client(site):
    bare = await site.bare()
    deal = {"hands": PLAYED.deal.hands, "skat": PLAYED.deal.skat}
    assert problem_of(await bare.ask("open", name="Guest", given_deal=deal)) == "malformed"
    opened = await bare.ask("open", name="Guest", options={"given_deal": deal})
    await bare.enter(opened["table"])
    assert bare.view["given_deal"] is False
