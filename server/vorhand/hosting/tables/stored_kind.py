"""Tables as a stored kind."""

from vorhand.hosting.privacy.kinds import NotNeeded, PagedExport, StoredKind, Sweep
from vorhand.hosting.tables import later_links, personal_data, storage
from vorhand.hosting.tables.expiry import IsRoomUnfinished, TableExpiry
from vorhand.hosting.tables.service import Tables


def table_kind(tables: Tables | None, is_room_unfinished: IsRoomUnfinished) -> StoredKind:
    async def expire(sweep: Sweep) -> None:
        assert tables is not None, "only a server sweeps"
        await TableExpiry(tables, is_room_unfinished, sweep).run()

    return StoredKind(
        prefix=storage.owner_of(""),
        export=PagedExport("tables", personal_data.read_parts),
        erase=personal_data.erase,
        expire=expire,
        hand_over=NotNeeded("A seat moves only by its seat link."),
        read_own_names=personal_data.read_names_given,
        keep_later=later_links.keep_later,
        use_rankings=(storage.IN_USE,),
    )
