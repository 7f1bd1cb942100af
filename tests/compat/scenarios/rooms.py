"""Tournament rooms, each left where no clock runs: finished, paused, or without a time limit."""

import asyncio
import contextlib

from tests.compat.scenarios.steps import play_a_game, play_into_a_trick
from tests.compat.visitor import as_plain, come_together
from tests.sheets.keeping import game
from tests.support.rooms import UNHURRIED, finished, play_to_the_end, start
from tests.support.sockets import NAMES, eventually, until
from tests.support.tries import begin, play_up_to
from vorhand.hosting.rooms.storage import ROOM
from vorhand_protocol import room_moves as moves
from vorhand_protocol.room import RoomSettings, SeatAtTable
from vorhand_protocol.room_pages import ListQuery, SeatingQuery, TablesQuery
from vorhand_protocol.sheet import PassedEntry, ScoreEntry

FIELD = (*NAMES, "Sixth")


class Hall(contextlib.AsyncExitStack):
    """One room, which North directs and plays in."""

    def __init__(self, url):
        super().__init__()
        self.url = url

    async def open(self, title, entrants, **settings):
        self.names = FIELD[:entrants]
        director, *players = await come_together(self, self.url, ["North", *self.names])
        settings = RoomSettings(**UNHURRIED | settings)
        self.opened = await director.open_room(title, "North", settings)
        for number, player in enumerate(players):
            team = settings.team_size and f"Team {number // settings.team_size + 1}"
            await player.follow_room(self.opened.room, self.opened.keys.invitation)
            await player.room_act(moves.Join(player.name, team))
        return director, players


async def pause_in_second_game(director, players):
    tables = await start(director, players)
    for step in (play_a_game, play_into_a_trick):
        await asyncio.gather(*map(step, tables))
    await director.watch(query := TablesQuery())
    await eventually(lambda: query in director.pages)
    await eventually(lambda: all(line.games for line in director.pages[query].lines))
    await director.room_act(moves.SetPaused(True))
    for player in players:
        await until(player, lambda view: view.tournament.paused)


async def write_game(writer, table, number, entry, reason=""):
    revision = (await writer.read(ListQuery(1, table))).revision
    await writer.room_act(moves.WriteGame(1, table, number, revision, entry, reason))


async def finished_rated_room(hall):
    """With fees and prizes, a corrected game and a struck one."""
    money = {"entry_fee": 500, "lost_game_fees": (50, 100), "prize_shares": (60, 40)}
    director, players = await hall.open("Winter Cup", 3, rated=True, **money)
    await director.room_act(moves.MarkPaid(1))
    await director.room_act(moves.StartSeries(1))
    await asyncio.gather(*map(play_to_the_end, players))
    await finished(director)
    await write_game(director, 1, 1, ScoreEntry((48, 0, 0)), "Misread")
    await director.room_act(moves.StrikeGame(1, 1, 2, reason="Misdeal"))


async def room_in_mid_series(hall):
    director, players = await hall.open("Spring Cup", 3, rated=True, series=2)
    await pause_in_second_game(director, players)
    await director.room_act(moves.Penalise(1, 50, "Late"))
    # The other rooms are read from their moves, and this one from a checkpoint with results.
    for number in range(ROOM.checkpoint_every):
        await director.room_act(moves.MarkPaid(2, paid=bool(number % 2)))
    await director.room_act(moves.Announce("Back after the break"))


async def real_cards_room(hall):
    """In tandems. One table is typed in from paper, and the other is half written on a phone."""
    director, players = await hall.open(
        "Club Evening", 6, format="cards", team_size=2, time_limit=None
    )
    await director.room_act(moves.EditDetails(0, "SC Nord", "4711", ("women", "Guests")))
    await director.room_act(moves.FixSeat(0, SeatAtTable(1, 0)))
    one, other = [line.seats[1].entrant for line in (await director.read(SeatingQuery())).lines]
    await director.room_act(moves.SwapEntrants(1, one, SeatAtTable(1, 1), other, SeatAtTable(2, 1)))
    await director.room_act(moves.StartSeries(1))
    await eventually(lambda: all(player.part.seat for player in players))
    writer = next(player for player in players if player.part.seat.table == 1)
    for number, entry in enumerate([game(1, "grand", 2), PassedEntry()], 1):
        await write_game(writer, 1, number, entry)
    paper = (moves.PaperTotal(96, 1, 0), moves.PaperTotal(-44, 0, 1), moves.PaperTotal(18, 1, 0))
    await director.room_act(moves.TypeTotals(1, 2, paper))


async def duplicate_room(hall):
    await pause_in_second_game(*await hall.open("Same Deals", 6, format="duplicate"))


async def anytime_room(hall):
    """Closed, so that no date changes it: with one whole try, and one that was cut short."""
    director, players = await hall.open("Any Time", 2, format="anytime", deals=3)
    for player, deals in zip(players, (3, 1), strict=True):
        await play_up_to(await begin(player), deals)
    await director.room_act(moves.CallTime(1))
    await finished(director)


ROOMS = (finished_rated_room, room_in_mid_series, real_cards_room, duplicate_room, anytime_room)


async def set_up_room(url, scenario):
    async with Hall(url) as hall:
        await scenario(hall)
    return {"room": hall.opened.room, "keys": as_plain(hall.opened.keys), "players": hall.names}
