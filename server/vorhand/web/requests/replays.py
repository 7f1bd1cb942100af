"""Finished games: showing, exporting and replaying them."""

from vorhand.hosting.tables import finished_games, storage
from vorhand.hosting.tables.finished_games import FinishedGame
from vorhand.hosting.tables.live_table import LiveTable
from vorhand.tables.practice import Rerun
from vorhand.tables.views import player_views
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.requests.live_games import refuse_during_a_game
from vorhand.web.requests.registry import handler
from vorhand.web.requests.table_access import games_open_to, is_in_a_try
from vorhand_protocol.errors import NoSuchGame, NotOffered, Refused
from vorhand_protocol.replays import (
    ExportGames,
    GamesExported,
    GameSource,
    GetReplay,
    RecordedGame,
    Replay,
    ReplayDeal,
    TableGame,
)
from vorhand_protocol.table import Options, Review
from vorhand_protocol.to_client import Opened
from vorhand_protocol.view import Player

GAMES_PER_PAGE = 40


@handler
async def get_replay(request: GetReplay, caller: Caller) -> Replay:
    source, game = request.game, await finished_game_of(request.game, caller, to_study=False)
    if isinstance(source, RecordedGame):
        record: str | None = source.record
    else:
        record = finished_games.as_record(game.review, game.players)
    return Replay(request.id, game.review, game.players, game.auction, record, game.own_position)


@handler
async def export_games(request: ExportGames, caller: Caller) -> GamesExported:
    caller.spend(COST_OF_READING)
    live, last = await _table_showing(request.game, caller)
    first = request.game.number
    page = range(first, min(first + GAMES_PER_PAGE, last + 1))
    caller.spend(len(page) // 2)
    players = _players_at(live)
    lines = [finished_games.as_record(await _review_at(live, number), players) for number in page]
    following = page.stop if page.stop <= last else None
    return GamesExported(request.id, tuple(filter(None, lines)), lines.count(None), following)


@handler
async def replay_deal(request: ReplayDeal, caller: Caller) -> Opened:
    review = await review_of(request.game, caller)
    caller.spend_on_opening()
    table_id, _ = await caller.hub.tables.open(
        caller.identity,
        request.name,
        Options(rounds=1, rules=review.rules),
        computers=2,
        rerun=Rerun(review.deal, request.position),
        level=request.level,
    )
    # Nobody is told the invitation, so nobody else can ever enter.
    return Opened(request.id, table_id, None)


async def review_of(source: GameSource, caller: Caller) -> Review:
    """For analysis and practice. Refuses a game that the caller may not see, or not yet study."""
    caller.spend(COST_OF_READING)
    await refuse_during_a_game(source, caller)
    if isinstance(source, RecordedGame):
        return finished_games.from_record(source.record).review
    return await _review_at(await _table_to_study(source, caller), source.number)


async def finished_game_of(source: GameSource, caller: Caller, *, to_study: bool) -> FinishedGame:
    """Like `review_of`, with the names and the whole auction."""
    caller.spend(COST_OF_READING)
    if to_study:
        await refuse_during_a_game(source, caller)
    if isinstance(source, RecordedGame):
        return finished_games.from_record(source.record)
    if to_study:
        live = await _table_to_study(source, caller)
    else:
        live, _ = await _table_showing(source, caller)
    review, players, table = await _review_at(live, source.number), _players_at(live), live.table
    auction, ended_at = await finished_games.read_auction(caller.hub.store, live.owner, review)
    row = review.row
    holders = [table.members[player].holder for player in row.playing]
    own = holders.index(caller.identity) if caller.identity in holders else None
    counts = own is not None and row.playing[own] not in row.stand_ins and not table.given_deal
    return FinishedGame(review, players, auction, ended_at, own, counts)


async def _table_to_study(source: TableGame, caller: Caller) -> LiveTable:
    live, _ = await _table_showing(source, caller)
    if live.table.is_try and await is_in_a_try(caller, live):
        raise Refused(NotOffered())
    return live


async def _table_showing(source: TableGame, caller: Caller) -> tuple[LiveTable, int]:
    """The game's table, and how many of its games the caller may see."""
    live, last = await games_open_to(caller, source.table, source.key)
    if source.number > last:
        raise Refused(NoSuchGame())
    return live, last


async def _review_at(live: LiveTable, number: int) -> Review:
    review = await storage.read_review(live.store, live.owner, number)
    if review is None:
        raise Refused(NoSuchGame())
    return review


def _players_at(live: LiveTable) -> tuple[Player, ...]:
    return player_views(live.table, live.facts.names)
