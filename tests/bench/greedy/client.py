"""One address that asks for all it can get, on many sockets and with ever new secrets."""

import asyncio
import itertools
import random
import secrets
import time
from collections import Counter

import aiohttp

from tests.bench.features.lists import typed_list
from tests.bounds.any_message import KINDS, any_message
from tests.bounds.visitors import HALL, limit_of
from tests.support.records import THROWN_AWAY
from tests.support.sockets import BareSocket
from vorhand_protocol import VERSION
from vorhand_protocol.files import MAX_RECORDS_BYTES
from vorhand_protocol.sheet import MAX_LINES, MAX_UPLOAD_BYTES

ENTRANTS = "\n".join(f"Player {number}" for number in range(2000))
UNATTENDED = {"series": 12, "rounds": 24, "clock": 1, "time_bank": 0, "grace": 0, "break_time": 0}
# Their answers wait for a worker, and the client does not.
ANSWERED_LATER = ("get_analysis", "get_opinion", "get_grade", "get_hint")
# The methods of `Greedy` that it keeps up, and on how many sockets.
HABITS = {
    "send_every_kind": 40,
    "toggle_a_seat": 20,
    "keep_experts_busy": 20,
    "store_much": 20,
    "correct_a_long_sheet": 5,
    "watch_a_large_room": 200,
    "change_a_large_room": 1,
    "set_rooms_going": 1,
    "upload_and_download": 5,
}


class GaveUp(Exception):
    """What a habit needs was refused."""


class Greedy:
    def __init__(self, url):
        self.url = url
        self.answers = Counter()
        self.kinds_sent = set()
        self.chance = random.Random(0)
        self._kinds = itertools.cycle(KINDS)

    async def run(self, seconds, habits):
        began = time.monotonic()
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(self.url, headers=HALL, connector=connector) as self.http:
            self.sheet = await self.post("/sheets", typed_list(MAX_LINES))
            async with self.http.ws_connect("/ws") as socket:
                self.room = await self.full_room(await self.greeted(socket), format="cards")
                if "set_rooms_going" in habits:
                    # Later the other habits have used up the uploads and rows that it needs.
                    await self.full_room(await self.greeted(socket), **UNATTENDED)
            async with asyncio.TaskGroup() as group:
                tasks = []
                for habit in habits:
                    for _ in range(HABITS[habit]):
                        tasks.append(group.create_task(self.keep_up(getattr(self, habit))))
                    if habit == "send_every_kind":
                        await self.until_every_kind_is_sent(began + seconds / 10)
                await asyncio.sleep(began + seconds - time.monotonic())
                for task in tasks:
                    task.cancel()

    async def until_every_kind_is_sent(self, at_latest):
        """Once the other habits have begun, each message waits for seconds behind theirs."""
        while len(self.kinds_sent) < len(KINDS) and time.monotonic() < at_latest:  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    async def keep_up(self, habit):
        while True:
            try:
                async with self.http.ws_connect("/ws") as socket:
                    await habit(await self.greeted(socket))
            except (GaveUp, TimeoutError, aiohttp.ClientError, aiohttp.WSMessageTypeError):
                await asyncio.sleep(0.2)

    async def greeted(self, socket):
        bare = BareSocket(socket)
        await bare.send("hello", version=VERSION, secret=secrets.token_hex(16))
        await bare.next("welcome")
        return bare

    async def ask(self, bare, type, **fields):
        answer = await bare.ask(type, **fields)
        bare.received.clear()
        self.answers[limit_of(answer) if answer["type"] == "error" else "served"] += 1
        # A socket that ignores this refusal is cut off, and costs the server nothing more.
        if limit_of(answer) == "messages":
            await asyncio.sleep(0.1)
        return answer

    async def need(self, bare, type, **fields):
        if (answer := await self.ask(bare, type, **fields))["type"] == "error":
            raise GaveUp(answer)
        return answer

    async def post(self, path, text, secret=None):
        headers = {"Authorization": f"Bearer {secret or secrets.token_hex(16)}"}
        async with self.http.post(path, data=text, headers=headers) as response:
            self.answers["served" if response.ok else f"HTTP {response.status}"] += 1
            if not response.ok:
                raise GaveUp(path)
            return await response.json()

    async def at_a_table(self, bare, **fields):
        opened = await self.need(bare, "open", name="Greedy", **fields)
        await bare.enter(opened["table"])
        if bare.view is None:
            raise GaveUp(opened)
        return opened

    async def act(self, bare, type, **fields):
        move = {"type": type, **fields}
        return await self.ask(bare, "act", prompt=bare.view["offers_id"], move=move)

    async def full_room(self, bare, **settings):
        room = await self.need(bare, "open_room", name="Cup", director="Chair", settings=settings)
        await self.post(f"/api/rooms/{room['room']}/entrants", ENTRANTS, room["keys"]["director"])
        await self.need(bare, "follow_room", room=room["room"], key=room["keys"]["director"])
        await self.need(bare, "room_act", move={"type": "start_series", "series": 1})
        return room

    async def send_every_kind(self, bare):
        known = {"record": THROWN_AWAY, "revision": 0, "prompt": 0, "version": VERSION}
        opened = await self.ask(bare, "open", name="Greedy", computers=2)
        if "table" in opened:
            await bare.enter(opened["table"])
            known["table"] = opened["table"]
        sheet = await self.ask(bare, "open_sheet", names=["A", "B", "C"])
        sheet = sheet if "sheet" in sheet else self.sheet
        await self.ask(bare, "follow_sheet", sheet=sheet["sheet"], key=sheet["key"])
        room = await self.ask(bare, "open_room", name="Cup", director="Chair")
        room = room if "room" in room else self.room
        await self.ask(bare, "follow_room", room=room["room"], key=room["keys"]["director"])
        for kind in itertools.islice(self._kinds, len(KINDS)):
            known["prompt"] = bare.view["offers_id"] if bare.view else 0
            message = any_message(kind, known, self.chance)
            if "id" in message and message["type"] not in ANSWERED_LATER:
                if limit_of(await self.ask(bare, **message | {"id": None})) == "messages":
                    continue
            else:
                await bare.send(**message)
            self.kinds_sent.add(kind)

    async def toggle_a_seat(self, bare):
        await self.at_a_table(bare, computers=2)
        await self.act(bare, "ready")
        for move in ("step_away", "come_back") * 40:
            await self.act(bare, move)

    async def keep_experts_busy(self, bare):
        await self.at_a_table(bare, computers=3, level="expert", options={"seats": 4})
        await self.act(bare, "ready")
        for step in itertools.cycle(range(30)):
            game = {"type": "recorded_game", "record": THROWN_AWAY}
            await bare.send("get_opinion", id="later", game=game, step=step)
            await self.ask(bare, "get_receipts")

    async def store_much(self, bare):
        await self.at_a_table(bare)
        for rounds in range(60):
            await self.act(bare, "set_options", options={"rounds": 1 + rounds % 2})
            await self.ask(bare, "say", text=secrets.token_hex(250))

    async def correct_a_long_sheet(self, bare):
        shown = await self.need(
            bare, "follow_sheet", sheet=self.sheet["sheet"], key=self.sheet["key"]
        )
        move = {"type": "write_line", "entry": {"type": "passed_entry"}, "number": 1}
        await self.ask(bare, "edit_sheet", revision=shown["view"]["revision"], move=move)
        await self.ask(bare, "export_list", of="sheet")

    async def watch_a_large_room(self, bare):
        await self.need(bare, "follow_room", room=self.room["room"])
        queries = [
            {"type": "standings_query", "offset": self.chance.randrange(1800), "limit": 200}
            for _ in range(6)
        ]
        await self.need(bare, "watch_room", queries=queries)
        while True:
            await bare.socket.receive_bytes()

    async def change_a_large_room(self, bare):
        key = self.room["keys"]["director"]
        await self.need(bare, "follow_room", room=self.room["room"], key=key)
        await self.ask(bare, "room_act", move={"type": "become_director", "name": "Greedy"})
        for entrant in itertools.cycle(range(2000)):
            move = {"type": "edit_entrant", "entrant": entrant, "name": secrets.token_hex(8)}
            await self.ask(bare, "room_act", move=move)

    async def set_rooms_going(self, bare):
        await self.full_room(bare, **UNATTENDED)
        for paused in (True, False):
            await self.ask(bare, "room_act", move={"type": "set_paused", "paused": paused})

    async def upload_and_download(self, _):
        room = f"/api/rooms/{self.room['room']}"
        for path in ("/", "/healthz", "/readyz", room, f"{room}/standings", f"{room}/results.csv"):
            async with self.http.get(path) as response:
                await response.read()
        records = f"{THROWN_AWAY}\n" * (MAX_RECORDS_BYTES // (len(THROWN_AWAY) + 1))
        uploads = (
            ("/sheets", typed_list(MAX_LINES)),
            ("/records", records),
            (f"{room}/entrants", "a\n" * (MAX_UPLOAD_BYTES // 2), self.room["keys"]["director"]),
        )
        await self.post(*self.chance.choice(uploads))
