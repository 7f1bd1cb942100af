"""Finished games: showing, exporting and replaying them."""

from vorhand.hosting.tables import finished_games, storage
from vorhand.hosting.tables.live_table import LiveTable
from vorhand.tables.practice import Rerun
from vorhand.tables.views import player_views
from vorhand.web.caller import COST_OF_READING, Caller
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
    caller.spend(COST_OF_READING)
    source = request.game
    if isinstance(source, RecordedGame):
        game = finished_games.from_record(source.record)
        return Replay(request.id, game.review, game.players, game.auction, source.record)
    live, _ = await _table_showing(source, caller)
    review, players = await _review_at(live, source.number), _players_at(live)
    auction = await finished_games.read_auction(caller.hub.store, live.owner, review)
    return Replay(request.id, review, players, auction, finished_games.as_record(review, players))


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
    if isinstance(source, RecordedGame):
        return finished_games.from_record(source.record).review
    live, _ = await _table_showing(source, caller)
    if live.table.is_try and await is_in_a_try(caller, live):
        raise Refused(NotOffered())
    return await _review_at(live, source.number)


async def _table_showing(source: TableGame, caller: Caller) -> tuple[LiveTable, int]:
    """With the number of its games that the caller may see."""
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
