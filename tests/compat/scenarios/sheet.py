"""A score sheet of two evenings, of which the first is closed."""

from tests.compat.visitor import Visitor
from tests.sheets.keeping import PUB, game
from tests.support.sockets import NAMES
from vorhand.hosting.sheets.service import SHEET
from vorhand_protocol.sheet import (
    PassedEntry,
    RamschEntry,
    RemoveLine,
    ScoreEntry,
    SetSeats,
    SetSheetOptions,
    SheetOptions,
    SheetSeat,
    WriteLine,
)

EVERY_KIND_OF_MOVE = (
    WriteLine(game(1, "clubs", 2, bid=24)),
    WriteLine(RamschEntry((70, 20, 30), pushes=1)),
    WriteLine(game(0, "grand", -1, "lost", calls=1)),
    WriteLine(ScoreEntry((0, 46, 0))),
    WriteLine(game(1, "spades", 3, hand=True), number=1),
    WriteLine(PassedEntry(), number=2, insert=True),
    WriteLine(PassedEntry()),
    RemoveLine(6),
    SetSeats((SheetSeat(0), SheetSeat(1), SheetSeat(2), SheetSeat(name="West"))),
    SetSheetOptions(SheetOptions(PUB, "plain", stake=2)),
)


async def edit(writer, moves):
    for revision, move in enumerate(moves):
        await writer.ask("edit_sheet", revision=revision, move=move)


async def set_up_sheet(url):
    async with Visitor(url, "North") as north:
        first = await north.ask("open_sheet", names=NAMES[:3], options=SheetOptions(PUB, stake=1))
        key = first["key"]
        shown = await north.ask("follow_sheet", sheet=first["sheet"], key=key)
        await edit(north, EVERY_KIND_OF_MOVE)
        second = await north.ask("next_evening", revision=len(EVERY_KIND_OF_MOVE))
        await north.ask("follow_sheet", sheet=second["sheet"], key=key)
        # The first evening is read from its moves, and this one from a checkpoint with lines.
        lines = [
            WriteLine(RamschEntry((0, 55, 55), (0,)), dealer=0),
            WriteLine(game(2)),
            WriteLine(PassedEntry()),
        ]
        corrections = [WriteLine(ScoreEntry((n, 0, 0)), 3) for n in range(SHEET.checkpoint_every)]
        await edit(north, lines + corrections)
    keys = {"write": key, "read": shown["watch_key"]}
    return {"evenings": [first["sheet"], second["sheet"]], "keys": keys}
