"""Stores each person's graded games, mistakes to solve, lessons and puzzle rating."""

from collections.abc import Callable

from msgspec.structs import replace

from vorhand.accounts.account import read_account
from vorhand.accounts.cells import Cell
from vorhand.accounts.table_totals import TABLE_TOTALS
from vorhand.coach.learning import merged
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.logs.charged_store import prepaid
from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.logs.records import drain_ranking, id_of
from vorhand.hosting.privacy import erased
from vorhand.hosting.privacy.kinds import Erasure, Export, HandOver, StoredKind, Sweep
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.personal_data import MAX_TABLES
from vorhand.store.interface import SetRank, Store
from vorhand_protocol.learners import Learner, OwnGame

PREFIX = "learner:"
# A ranking of the records, by their last change.
IN_USE = prepaid("learners")
# After this long away, a guest's cookie has expired, so they cannot get their record back.
GUESTS_KEPT_MS = 400 * DAY_MS
# How many of a person's latest games are graded for their profile.
RECENT_GAMES = 36


async def read_learner(store: Store, identity: str) -> Learner:
    return await _cell(store, identity).read() or Learner()


async def update_learner(
    store: Store, identity: str, change: Callable[[Learner], Learner]
) -> Learner:
    """`change` is asked again after a lost race. If it changes nothing, nothing is written."""

    def changed(stored: Learner | None) -> Learner:
        after = change(stored or Learner())
        return after if after == stored else replace(after, at=now_ms())

    return await _cell(store, identity).update(changed)


async def undo_if_erased(store: Store, identity: str, since: int) -> None:
    """Deletes the record if the person was erased while a request, made at `since`, waited."""
    if await erased.was_erased_since(store, identity, since):
        await _cell(store, identity).delete()


async def read_recent_games(store: Store, identity: str) -> list[OwnGame]:
    """The latest games that the person played without a stand-in, newest first."""
    owners = await store.read_ranking(storage.tables_of(identity), MAX_TABLES)
    tables = await TABLE_TOTALS.of(store, [owner for owner, _ in owners])
    games: list[OwnGame] = []
    for owner in sorted(tables, key=lambda each: -tables[each].at)[:RECENT_GAMES]:
        table, wanted = tables[owner], RECENT_GAMES - len(games)
        if not wanted:
            break
        # At a table of five, a player holds cards in three deals of five.
        rows = await storage.read_rows(
            store, owner, max(table.rows - 2 * wanted, 0) + 1, table.rows
        )
        games += [
            OwnGame(storage.table_id_of(owner), row.number, position)
            for row in reversed(rows)
            for position, player in enumerate(row.playing)
            if table.holders[player] == identity and player not in row.stand_ins
        ][:wanted]
    return games


async def _export(store: Store, identity: str) -> Learner | None:
    return await _cell(store, identity).read()


async def _erase(erasure: Erasure) -> None:
    if await _cell(erasure.store, erasure.identity).delete():
        log_deletion(PREFIX + erasure.identity, "a learner's record, on request")
        await erasure.announce(PREFIX + erasure.identity)


async def _expire(sweep: Sweep) -> None:
    """Deletes the records of guests who have not come back, unless the server keeps everything."""
    if sweep.abandoned_up_to < 0:
        return
    store, long_ago = sweep.logs.store, sweep.now - GUESTS_KEPT_MS
    async for owner in drain_ranking(store, IN_USE, long_ago):
        cell = _cell(store, id_of(owner))
        if await read_account(store, id_of(owner)) is not None:
            await store.change(owner, [SetRank(IN_USE, sweep.now)])
        elif await cell.delete_if(lambda kept: kept is None or kept.at <= long_ago):
            log_deletion(owner, "an abandoned learner's record")


async def _hand_over(handing: HandOver) -> None:
    guest = _cell(handing.store, handing.identity)
    if (learned := await guest.read()) is not None:
        await update_learner(handing.store, handing.heir, lambda own: merged(own, learned))
        await guest.delete()


def _cell(store: Store, identity: str) -> Cell[Learner]:
    return Cell(store, PREFIX + identity, Learner, lambda learner: {IN_USE: learner.at})


LEARNER_KIND = StoredKind(
    prefix=PREFIX,
    export=Export("learner", _export),
    erase=_erase,
    expire=_expire,
    hand_over=_hand_over,
)
