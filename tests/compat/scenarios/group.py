"""A group with two evenings on sheets, a merged member, a corrected payment and a next date."""

from tests.compat.visitor import Visitor
from vorhand_protocol.sheet import ScoreEntry, WriteLine

IN_2100 = 4_102_513_200_000


async def set_up_group(url):
    async with Visitor(url, "Keeper") as keeper:
        terms = {"usual": {"stake": 1}, "money": {"lost_game_fee": 50}}
        group = (await keeper.ask("open_group", name="Regulars", keeper="Anna", **terms))["group"]

        async def act(move, **fields):
            await keeper.ask("group_act", group=group, move={"type": move, **fields})

        for name in ("Berta", "Clara", "Klara"):
            await act("add_member", name=name, details={"club": "Pik Ass", "pass_number": name})
        start = {"kind": "sheet", "evening": 0, "members": [0, 1, 3]}
        sheet = (await keeper.ask("start_evening", group=group, **start))["source"]
        for scores in ((48, 0, 0), (0, -36, 0)):
            await keeper.ask("follow_sheet", sheet=sheet)
            await keeper.ask("edit_sheet", revision=0, move=WriteLine(ScoreEntry(scores)))
            sheet = (await keeper.ask("next_evening", revision=1))["sheet"]
        await act("merge_members", member=3, into=2)
        payment = {"kind": "payment", "cents": 500, "day": "2026-03-01", "payer": 2}
        await act("book", booking=payment, note="Dues")
        await act("correct_booking", entry=0, version=0, booking=payment | {"cents": 50})
        await act("set_date", at=IN_2100, place="Pub")
        await act("say_coming", at=IN_2100, coming="yes")
    return {"group": group}
