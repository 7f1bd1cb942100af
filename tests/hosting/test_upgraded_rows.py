"""What is stored to complete the rows of format 1 comes back whole."""

from msgspec.structs import replace

from tests.support.sockets import play_together
from vorhand.hosting.tables import storage, upgraded_rows
from vorhand.store.interface import SetField
from vorhand_protocol.table import Standing


async def test_every_figure_of_a_standing_comes_back_in_its_place(site):
    opened, players = await site.table()
    await play_together(players, lambda view: view.review)
    row, owner = players[0].view.review.row, storage.owner_of(opened.table)
    figures = {field: number for number, field in enumerate(Standing.__struct_fields__, 2)}
    whole = replace(row, standings=(Standing(**figures),))
    [(page, packed)] = upgraded_rows.pages_of([whole]).items()
    await site.store.change(owner, [SetField(upgraded_rows.RECORD, page, packed)])
    assert await upgraded_rows.upgraded(site.store, owner, [row]) == [whole]
