"""Friendly tables, each left where nothing happens until a person moves."""

import contextlib

from msgspec.structs import replace

from tests.compat.scenarios.steps import forehand_declares, offered, play_card
from tests.compat.visitor import Visitor, secret_of
from tests.support.replays import recorded
from tests.support.sockets import (
    NAMES,
    in_mid_trick,
    is_finished,
    next_deal,
    play_on,
    play_together,
    take_turn,
    until,
)
from vorhand.skat.house.presets import PRESETS
from vorhand_protocol import moves
from vorhand_protocol.table import Options

GUEST = "Gäst ♣"


class Club(contextlib.AsyncExitStack):
    """One table, and who has been at it."""

    def __init__(self, url):
        super().__init__()
        self.url = url
        self.viewers = []

    async def person(self, name):
        self.viewers.append(name)
        return await self.enter_async_context(Visitor(self.url, name))

    async def visitor(self, name):
        client = await self.person(name)
        await client.enter(self.table, self.key)
        return client

    async def seat(self, people, computers=0, **options):
        players = [await self.person(NAMES[0])]
        options = Options(max(people + computers, 3), **options)
        opened = await players[0].open(NAMES[0], options, computers)
        self.table, self.key = opened.table, opened.key
        for name in NAMES[1:people]:
            players.append(await self.visitor(name))
            await players[-1].act(moves.Sit(name))
        return players


async def finished_series_of_three(club):
    players = await club.seat(3, rounds=2)
    await next_deal(players)
    for position in (1, 2, 0):
        await take_turn(players[players[0].view.playing[position]], moves.Pass())

    declarer, *_ = await forehand_declares(players)
    await offered(declarer, moves.Concede())

    declarer, *defenders = await forehand_declares(players)
    for defender in defenders:
        await offered(defender, moves.Concede())
    await offered(declarer, moves.Agree())

    declarer, *defenders = await forehand_declares(players)
    await play_card(declarer)
    for proposal in (moves.TakeBack(), moves.Claim()):
        await offered(declarer, proposal)
        for defender in defenders:
            await offered(defender, moves.Agree())
        await until(declarer, lambda view: view.proposal is None)
    await play_together(players, is_finished)
    await players[1].say("Schönes Spiel!")


async def four_in_mid_trick(club):
    """With a take-back behind them, a secret offer, a stand-in and an onlooker."""
    players = await club.seat(4, rounds=1, clock=3600, show_points=True)
    await play_together(players, lambda view: view.review)
    declarer, middle, rear = await forehand_declares(players)
    await play_card(declarer)
    await offered(declarer, moves.TakeBack())
    for defender in (middle, rear):
        await offered(defender, moves.Agree())
    await until(middle, lambda view: not view.trick)
    await play_together(players, in_mid_trick)
    guest = await club.visitor(GUEST)
    await guest.act(moves.AskToLook(declarer.view.seat, GUEST))
    await offered(declarer, moves.AllowLook())
    await guest.say("not for the players", GUEST)
    await rear.say("hm")
    await offered(rear, moves.Concede())
    dealer = players[0].view.dealer
    await offered(players[dealer], moves.StepAway())
    # In format 1, entering took the seat back.
    club.viewers.remove(NAMES[dealer])


async def five_between_games(club):
    """With computers, and a game that a stand-in played."""
    north, east, south = players = await club.seat(3, computers=2, rounds=1, public=True)
    await north.act(moves.SwapSeats(1, 3))
    await until(south, lambda view: view.seats[1].player == 3)
    await until(east, lambda view: view.seat == 1)
    await offered(east, moves.StepAway())
    await play_together([north, south], lambda view: view.review)
    await offered(east, moves.ComeBack())
    await play_together(players, lambda view: view.review and view.deal == 2)
    await offered(south, moves.Ready("abc123"))


async def rematch_against_computers(club):
    [north] = await club.seat(1, computers=2, rounds=1)
    await play_on(north, is_finished)
    await north.act(moves.Rematch())
    await play_on(north, lambda view: view.prompt)


async def waiting_for_a_third(club):
    north, _ = await club.seat(2, rounds=1)
    await north.act(moves.IssueSeatLink(0, secret_of("who has the seat link")))
    await north.say("Who else?")


async def forehand_gives_up(players, game, *, kontra=False):
    declarer, defender, _ = await forehand_declares(players, game)
    if kontra:
        await offered(defender, moves.Kontra())
        await take_turn(declarer, moves.Pass())
    await offered(declarer, moves.Concede())
    await play_together(players, lambda view: view.review)


async def pub_in_mid_push(club):
    """For a stake, with balances carried and a second Bock round to come."""
    rules, scoring = PRESETS["pub"]
    north, *_ = players = await club.seat(3, rounds=3, rules=rules, scoring=scoring, stake=2)
    await forehand_gives_up(players, "hearts", kontra=True)
    await offered(north, moves.Finish())
    await offered(north, moves.Rematch())
    # Each lost grand brings a round of Bock and one of Schieberamsch.
    for game in ("grand", "grand", "clubs", "spades"):
        await forehand_gives_up(players, game)
    for player in players:
        await offered(player, moves.Ready())
    await play_together(players, lambda view: view.question == "push")
    fore, middle, _ = (players[seat] for seat in north.view.playing)
    await take_turn(fore, moves.Push())
    await take_turn(middle, moves.PickUp())
    assert any(stretch.bocks for stretch in middle.view.upcoming)


async def two_stakes_and_a_leaver(club):
    north, east, south = players = await club.seat(3, rounds=2, stake=1)
    for game in ("hearts", "clubs", "grand"):
        await forehand_gives_up(players, game)
    await offered(south, moves.Leave())
    west = await club.visitor(NAMES[3])
    await west.act(moves.Sit(NAMES[3]))
    await north.act(moves.SetOptions(replace(north.view.options, stake=5, scoring="plain")))
    for player in (east, west):
        await until(player, lambda view: view.options.stake == 5)
    await forehand_gives_up([north, east, west], "grand")


async def computers_of_two_levels(club):
    [north] = await club.seat(1, rounds=1)
    for level in ("beginner", "expert"):
        await north.act(moves.AddComputer(level))
    await play_on(north, lambda view: view.review and view.deal == 2)


async def practice_deal(club):
    north = await club.person("North")
    opened = await north.ask(
        "replay_deal", game=recorded(), position=2, name="North", level="beginner"
    )
    club.table, club.key = opened["table"], opened["key"]
    await north.enter(club.table)
    await play_on(north, lambda view: view.prompt and view.trick)


TABLES = (
    # First, since nobody may replay a record while they sit in a game with people.
    practice_deal,
    finished_series_of_three,
    four_in_mid_trick,
    five_between_games,
    rematch_against_computers,
    waiting_for_a_third,
    pub_in_mid_push,
    two_stakes_and_a_leaver,
    computers_of_two_levels,
)


async def set_up_table(url, scenario):
    async with Club(url) as club:
        await scenario(club)
    return {"table": club.table, "key": club.key, "viewers": club.viewers}
