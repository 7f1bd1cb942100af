"""Keeps the solver and the expert away from someone who is in a game, in whichever tab."""

from collections.abc import AsyncIterator

from vorhand.hosting.clock import now_ms
from vorhand.hosting.logs.log_tail import refusing_faults
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.loading import read_table
from vorhand.tables.state import State
from vorhand.web.caller import Caller
from vorhand_protocol.errors import NotOffered, Refused, TableBroken
from vorhand_protocol.replays import GameSource, RecordedGame

# How many of a person's tables are searched. Of the unfinished ones, all in tournaments are
# checked, and the latest few with other people.
TABLES_SEARCHED, LATEST_WITH_PEOPLE = 200, 8
# Outside tournaments, a game in which nobody has moved for this long counts as abandoned.
ABANDONED_AFTER_MS = 3_600_000


async def refuse_during_a_game(source: GameSource, caller: Caller) -> None:
    """A tournament game bars all analysis. Any other game against people bars that of uploaded
    records, since the player could write a record with the cards that they hold now."""
    async for state in _own_tables(caller):
        table = state.table
        if table.dealt is None or table.is_practice or table.seat_of(caller.identity) is None:
            continue
        # A try may rest for days, and must not bar the player's other games for so long.
        is_in_tournament = table.fixture is not None and not table.is_try
        is_live = table.is_try or now_ms() - state.since < ABANDONED_AFTER_MS
        if is_in_tournament or (is_live and isinstance(source, RecordedGame)):
            raise Refused(NotOffered())


async def _own_tables(caller: Caller) -> AsyncIterator[State]:
    """Tables not loaded here are only read: loading would start their clocks and computers."""
    if caller.following.table:
        yield caller.following.table[0].facts.state
    store = caller.hub.store
    ranking = await store.read_ranking(storage.tables_of(caller.identity), TABLES_SEARCHED)
    summaries = await storage.read_summaries(store, [owner for owner, at in ranking if at])
    in_rooms = [owner for owner, each in summaries.items() if each.in_room]
    with_people = [owner for owner, each in summaries.items() if each.has_several_people]
    for owner in dict.fromkeys(in_rooms + with_people[:LATEST_WITH_PEOPLE]):
        if live := caller.hub.tables.by_id.get(storage.table_id_of(owner)):
            yield live.facts.state
            continue
        try:
            with refusing_faults(owner):
                loaded = await read_table(store, owner)
        except Refused as refusal:
            if refusal.reason != TableBroken():
                raise
        else:
            if loaded:
                yield loaded[0]
