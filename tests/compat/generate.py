"""Plays a small data set of the current format: `python -m tests.compat.generate`.

Run it once for each new format version. A committed set is never generated again.
"""

import asyncio
import contextlib
import json
import sqlite3
import tempfile
from pathlib import Path

from tests.compat.observing import observe, secret_of
from tests.support.commands import report_of
from tests.support.server_process import ServerProcess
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
from vorhand.store.interface import FORMAT_VERSION
from vorhand.store.sqlite.folder import DATA_FILE
from vorhand_protocol import moves
from vorhand_protocol.client import Client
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
        return await self.enter_async_context(Client(self.url, secret_of(name)))

    async def visitor(self, name):
        client = await self.person(name)
        await client.enter(self.opened.table, self.opened.key)
        return client

    async def seat(self, people, computers=0, **options):
        players = [await self.person(NAMES[0])]
        options = Options(max(people + computers, 3), **options)
        self.opened = await players[0].open(NAMES[0], options, computers)
        for name in NAMES[1:people]:
            players.append(await self.visitor(name))
            await players[-1].act(moves.Sit(name))
        return players


async def offered(player, move):
    await until(player, lambda view: move.__struct_config__.tag in view.offers)
    await player.act(move)


async def forehand_declares(players):
    """Deals, and gives the players by position once forehand is to lead in a hand game."""
    await next_deal(players)
    fore, middle, rear = (players[seat] for seat in players[0].view.playing)
    await take_turn(middle, moves.Pass())
    await take_turn(rear, moves.Pass())
    await take_turn(fore, moves.Bid(18))
    view = await until(fore, lambda view: view.prompt)
    await fore.act(moves.Declare(view.prompt.contracts[0].contract))
    return fore, middle, rear


async def play_card(player):
    view = await until(player, lambda view: view.prompt)
    await player.act(moves.Play(view.prompt.cards[0]))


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
    # Entering would take the seat back.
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


TABLES = (
    finished_series_of_three,
    four_in_mid_trick,
    five_between_games,
    rematch_against_computers,
    waiting_for_a_third,
)


async def record(play, url):
    async with Club(url) as club:
        await play(club)
    link = {"table": club.opened.table, "key": club.opened.key, "viewers": club.viewers}
    return link | await observe(url, **link)


def as_lines(table):
    lines = [
        f"{json.dumps(key)}: {json.dumps(part, separators=',:')}" for key, part in table.items()
    ]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def generate(folder):
    with tempfile.TemporaryDirectory() as scratch:
        with ServerProcess(scratch, "--bot-delay", 0) as server:
            tables = {play.__name__: asyncio.run(record(play, server.url)) for play in TABLES}
        folder.mkdir()
        data = Path(scratch) / "data"
        asyncio.run(report_of("backup", folder / "vorhand.backup", "--data", data, "--json"))
        with contextlib.closing(sqlite3.connect(data / DATA_FILE)) as database:
            database.execute("VACUUM INTO ?", (str(folder / DATA_FILE),))
    for name, table in tables.items():
        (folder / f"{name}.json").write_text(as_lines(table))


if __name__ == "__main__":
    generate(Path(__file__).parent / f"format-{FORMAT_VERSION}")
