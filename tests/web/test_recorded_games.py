"""Real games, sent move by move by three socket clients through the server on Redis."""

import re

from tests.support.games import shared_games
from tests.support.rehearsal import SeededShuffler
from tests.support.sockets import next_deal, take_turn, until
from vorhand.records.replay import replay_record
from vorhand_protocol.moves import TurnMove


async def test_played_out_games_end_at_their_recorded_values(start_site):
    lines = shared_games("iss-played-out.sgf").read_text(encoding="utf-8").splitlines()
    games = [replay_record(line) for line in lines]
    site = await start_site(shuffler=SeededShuffler(0, [game.deal for game in games]))
    _, players = await site.table(deal=False)
    for game in games:
        await next_deal(players)
        player, playing = players[0], players[0].view.playing
        for position, move in game.moves:
            offers_id, player = player.view.offers_id, players[playing[position]]
            if isinstance(move, TurnMove):
                await take_turn(player, move)
            else:
                await until(player, lambda view, seen=offers_id: view.offers_id >= seen)
                await player.act(move)
    scores = [row.result.score if row.result else 0 for row in await player.rows()]
    recorded = [re.search(r"\]R\[[^]]*?\bv:(-?\d+)", line) for line in lines]
    assert scores == [int(value[1]) if value else 0 for value in recorded]
