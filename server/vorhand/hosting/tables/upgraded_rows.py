"""Stores, in compressed pages, the fields that the log lacks for rows played in format 1."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

import zstandard
from msgspec import Struct, msgpack
from msgspec.structs import replace

from vorhand.store.interface import Store
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.table import Row, Standing

RECORD = "upgraded-rows"
# Keeps a usual page below 1 KB, above which SQLite spends 4 KB on it.
ROWS_PER_PAGE = 18
# A standing's fields in their stored order, which must stay if the class's order changes.
_FIGURES = (
    *("player", "game_points", "bonus", "rank", "bonus_2001", "minus_points", "games"),
    *("total", "won", "lost"),
)


class _Upgrade(Struct, gc=False, array_like=True):
    number: int
    standings: list[tuple[int, ...]]
    scoring: Scoring
    stake: float | None
    bocks: int


_decode = msgpack.Decoder(list[_Upgrade]).decode


def pages_of(rows: Iterable[Row]) -> dict[str, bytes]:
    return {
        page: zstandard.compress(msgpack.encode([*map(_upgrade_in, its_rows)]))
        for page, its_rows in groupby(rows, _page_of)
    }


async def upgraded(store: Store, owner: str, rows: list[Row]) -> list[Row]:
    """Rows whose page is not stored yet stay as they are."""
    pages = await store.read_fields(owner, RECORD, [*{*map(_page_of, rows)}])
    found = {
        each.number: each for page in pages if page for each in _decode(zstandard.decompress(page))
    }
    return [_with(found[row.number], row) if row.number in found else row for row in rows]


def _page_of(row: Row) -> str:
    return str((row.number - 1) // ROWS_PER_PAGE)


def _upgrade_in(row: Row) -> _Upgrade:
    standings = [*map(attrgetter(*_FIGURES), row.standings)]
    return _Upgrade(row.number, standings, row.scoring, row.stake, row.bocks)


def _with(upgrade: _Upgrade, row: Row) -> Row:
    standings = tuple(
        [Standing(**dict(zip(_FIGURES, each, strict=True))) for each in upgrade.standings]
    )
    return replace(
        row, standings=standings, scoring=upgrade.scoring, stake=upgrade.stake, bocks=upgrade.bocks
    )
