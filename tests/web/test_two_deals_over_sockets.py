"""The two-deal test through the whole server: every message that a socket can draw from it."""

import random

import pytest

from tests.support.rehearsal import PEOPLE, Rehearsal, SeededShuffler, random_game_move
from tests.support.sockets import until
from tests.support.twins import Story
from vorhand_protocol import moves

# Values that differ between any two tables.
INCIDENTAL = {"commitment", "since", "now", "at", "table", "watch_key", "spectators"}


def essence(value):
    if isinstance(value, dict):
        return {key: essence(each) for key, each in value.items() if key not in INCIDENTAL}
    return [essence(each) for each in value] if isinstance(value, list) else value


def story_of(seed):
    chance, table = random.Random(seed), Rehearsal(seats=4, seed=seed)
    table.deal()
    story = Story(table.state.game.deal)
    while sum(isinstance(move, moves.Play) for _, move in story.steps) < 14:
        person, move = random_game_move(table, chance, side_moves=0)
        story.note(person, move, table.state.game, PEOPLE.index(person) - 1)
        table.act(person, move)
    return story


async def experience(start_site, seed, deal, steps, seat):
    site = await start_site(shuffler=SeededShuffler(seed, [deal]))
    opened, players = await site.table(seats=4)
    viewer = await site.bare(None if seat is None else players[seat].secret)
    await viewer.enter(opened.table, opened.key)
    for person, move in steps:
        player = players[PEOPLE.index(person)]
        await until(player, lambda view: view.prompt)
        await player.act(move)
    await viewer.ask("get_review", number=1)
    await viewer.ask("get_rows")
    await viewer.ask("get_lobby")
    await viewer.enter(opened.table, opened.key)
    pages = [await (await site.http.get(path)).text() for path in ("/healthz", "/readyz")]
    # The commitment is left out of the comparison, so it must not be the seed itself.
    assert site.hub.tables.by_id[opened.table].table.seed not in repr(viewer.received)
    # Or the next server would find a peer, and say so.
    await site.stop()
    messages = [essence(message) for message in viewer.received]
    return [each for each in messages if each != {"type": "change", "fields": {}}], pages


@pytest.mark.parametrize("seat", [0, 1, 2, 3, None])
async def test_a_socket_cannot_tell_two_deals_apart(start_site, seat):
    story = story_of(seed=3)
    twin = story.twin(seat - 1 if seat else None, random.Random(1))
    assert twin[0] != story.deal
    real = await experience(start_site, 1, story.deal, story.steps, seat)
    assert real == await experience(start_site, 2, *twin, seat)
