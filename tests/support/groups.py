"""A group's members on bare sockets, and its figures by name, as the naive accountant has them."""

import os
from collections import Counter

from tests.accounting.accountant import without_zeros
from tests.operating.operators import guest, refusal_of
from vorhand.web.limits import Limits, Rate
from vorhand.web.settings import WebSettings

AMPLE = Rate(1e6, 1e6)
UNHURRIED = WebSettings(Limits(messages=AMPLE, repeats=AMPLE, rows=AMPLE, time_share=100))
LINE = ("rank", "score", "played", "wins", "total", "won", "lost")
RIVALRY = ("evenings", "ahead", "behind", "total", "their_total")


class Device:
    """A socket that asks about one group."""

    def __init__(self, socket, group):
        self.socket, self.group = socket, group

    async def send(self, request, **fields):
        answer = await self.socket.ask(request, id=os.urandom(8).hex(), **fields)
        assert answer["type"] != "error", (request, fields, answer)
        return answer

    async def ask(self, request, **fields):
        return await self.send(request, group=self.group, **fields)

    async def act(self, move, **fields):
        await self.ask("group_act", move={"type": move, **fields})

    async def refusal(self, request, **fields):
        id = os.urandom(8).hex()
        return refusal_of(await self.socket.ask(request, id=id, group=self.group, **fields))

    async def refusal_to(self, move, **fields):
        return await self.refusal("group_act", move={"type": move, **fields})

    async def view(self):
        return (await self.ask("follow_group"))["view"]

    async def names(self):
        return {each["member"]: each["name"] for each in (await self.view())["members"]}

    async def number_of(self, name):
        members = (await self.view())["members"]
        [number] = [
            it["member"] for it in members if it["name"] == name and it["status"] != "merged"
        ]
        return number

    async def invite(self, site, name):
        """A newcomer, or one who says that they are the listed member of that name."""
        other, view = Device(await guest(site), self.group), await self.view()
        listed = next((it["member"] for it in view["members"] if it["name"] == name), None)
        await other.ask("join_group", key=view["invitation"], name=name, member=listed)
        return other

    async def link(self, site, name):
        """A new device for that member."""
        link = await self.ask("make_member_link", member=await self.number_of(name))
        other = Device(await guest(site), self.group)
        await other.ask("join_group", key=link["key"])
        return other

    async def start(self, kind, names=None, **fields):
        if names is not None:
            fields["members"] = [await self.number_of(name) for name in names]
        evening = (await self.view())["next_evening"]
        return await self.ask("start_evening", kind=kind, evening=evening, **fields)

    async def edit_sheet(self, link, move, **fields):
        shown = await self.send("follow_sheet", sheet=link["source"], key=link["key"])
        revision = shown["view"]["revision"]
        await self.send("edit_sheet", revision=revision, move={"type": move, **fields})

    async def refusal_on_sheet(self, link, move, **fields):
        shown = await self.send("follow_sheet", sheet=link["source"], key=link["key"])
        edit = {"revision": shown["view"]["revision"], "move": {"type": move, **fields}}
        return refusal_of(await self.socket.ask("edit_sheet", id=os.urandom(8).hex(), **edit))

    async def write(self, link, *scores, **place):
        """A game on a sheet, in game points by position from forehand."""
        entry = {"type": "score_entry", "scores": scores}
        await self.edit_sheet(link, "write_line", entry=entry, **place)

    async def next_sheet(self, link):
        shown = await self.send("follow_sheet", sheet=link["source"], key=link["key"])
        opened = await self.send("next_evening", revision=shown["view"]["revision"])
        return link | {"source": opened["sheet"]}

    async def table(self, year=None, method="total", count=1, **fields):
        ranking, names = {"method": method, "count": count}, await self.names()
        table = await self.ask("get_group_table", year=year, ranking=ranking, **fields)
        scores = {line["member"]: line["score"] for line in table["lines"]}
        assert all(line["scores"][-1] == scores[line["member"]] for line in table["chart"])
        return {names[it["member"]]: tuple(it[field] for field in LINE) for it in table["lines"]}

    async def totals(self):
        return {name: line[LINE.index("total")] for name, line in (await self.table()).items()}

    async def head_to_head(self, name, year=None):
        names, member = await self.names(), await self.number_of(name)
        rivals = (await self.ask("get_head_to_head", member=member, year=year))["rivals"]
        return {names[it["member"]]: tuple(it[field] for field in RIVALRY) for it in rivals}

    async def records(self, year=None):
        names, records = await self.names(), await self.ask("get_group_records", year=year)
        return {
            it["kind"]: (it["value"], {names[holder["member"]] for holder in it["holders"]})
            for it in records["records"]
        }

    async def ledger(self):
        names, ledger = await self.names(), await self.ask("get_group_ledger")
        between, with_kitty = (
            without_zeros({names[it["member"]]: it[field] for it in ledger["balances"]})
            for field in ("cents", "kitty_cents")
        )
        received = Counter()
        for payment in ledger["payments"]:
            received[names[payment["payee"]]] += payment["cents"]
            received[names[payment["payer"]]] -= payment["cents"]
        assert without_zeros(received) == between
        assert ledger["kitty_due"] == -sum(with_kitty.values())
        return between, with_kitty, ledger["kitty"]


async def open_group(site, keeper="Anna", *others, **fields):
    """The keeper's device. The `others` are members without one."""
    device = Device(await guest(site), None)
    opened = await device.send("open_group", name="Regulars", keeper=keeper, **fields)
    device.group = opened["group"]
    for name in others:
        await device.act("add_member", name=name)
    return device


def booking(kind, cents, payer=None, payee=None):
    return {"kind": kind, "cents": cents, "day": "2026-03-01", "payer": payer, "payee": payee}


async def act_at_table(device, move, **fields):
    socket = device.socket
    await socket.catch_up()
    prompt = (
        socket.view["offers_id"] if move in socket.view["offers"] else socket.view["prompt"]["id"]
    )
    await device.send("act", prompt=prompt, move={"type": move, **fields})


async def sit_down(devices, evening):
    """The first has started it, and is seated already."""
    for device in devices:
        entered = await device.ask("enter_evening", evening=evening)
        await device.socket.enter(entered["source"], entered["key"])
        if device is not devices[0]:
            await act_at_table(device, "sit", name=entered["name"])


async def play_null_hand(devices, *, is_won):
    """Forehand wins 35 or loses 70, whatever the cards. Gives the seats from forehand on."""
    for device in devices:
        await act_at_table(device, "ready")
    playing = devices[-1].socket.view["playing"]
    fore, middle, rear = (devices[seat] for seat in playing)
    await act_at_table(middle, "pass")
    await act_at_table(rear, "pass")
    await act_at_table(fore, "bid", value=18)
    await act_at_table(fore, "declare", contract={"game": "null", "hand": True})
    endings = [(middle, "concede"), (rear, "concede"), (fore, "agree")]
    for device, move in endings if is_won else [(fore, "concede")]:
        await act_at_table(device, move)
    return playing
