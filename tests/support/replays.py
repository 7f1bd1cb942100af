"""Finished games on a server in the test's own process."""

from tests.support.records import THROWN_AWAY
from tests.support.rehearsal import SeededShuffler
from tests.support.sockets import next_deal, take_turn, until
from vorhand.records.replay import replay_record

PLAYED = replay_record(THROWN_AWAY)


def recorded(record=THROWN_AWAY):
    return {"type": "recorded_game", "record": record}


def game_at(table, number=1, key=None):
    return {"type": "table_game", "table": table, "number": number, "key": key}


def dealing_the_record():
    return SeededShuffler(0, [PLAYED.deal] * 3)


async def make_moves(players, moves=PLAYED.moves):
    """Of a game that has been dealt, by position, to its end."""
    playing = players[0].view.playing
    for position, move in moves:
        await take_turn(players[playing[position]], move)
    await until(players[0], lambda view: view.review)


async def play_the_record(site):
    """Leaves the table in its second game."""
    opened, players = await site.table()
    await make_moves(players)
    await next_deal(players)
    return opened, players
