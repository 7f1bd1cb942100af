"""People on bare sockets, at any address, and what they are told."""

import asyncio
import secrets

from tests.bounds.visitors import act, behind_proxy
from tests.operating.operators import refusal_of
from tests.support.sockets import PATIENCE
from vorhand.hosting.keys import identity_of
from vorhand.web.limits import Rate

PLENTY = Rate(1e6, 1e6)
ACCESS = behind_proxy(messages=PLENTY, chat=PLENTY, asides=PLENTY)
HALL, HOME = "203.0.113.7", "203.0.113.8"


async def person(site, address=None, secret=None):
    """The socket, with its `secret` and `identity`."""
    secret = secret or secrets.token_hex(16)
    bare = await site.bare(secret, headers=address and {"X-Forwarded-For": address})
    bare.secret, bare.identity = secret, identity_of(secret)
    return bare


async def seat(*people, names=("North", "East", "South"), **options):
    """Seats them at a new table, and gives its id and its key."""
    opened = await people[0].ask("open", name=names[0], options={"seats": 3, **options})
    for each in people:
        await each.enter(opened["table"], opened["key"])
    for each, name in zip(people[1:], names[1:], strict=False):
        assert await act(each, "sit", name=name) is None
    return opened["table"], opened["key"]


async def deal(*people):
    for each in people:
        assert await act(each, "ready") is None


async def refusal(bare, type, **fields):
    """None if the request is granted."""
    answer = await bare.ask(type, **fields)
    return answer.get("reason", {}).get("limit") or refusal_of(answer)


async def refusal_of_move(bare, type, **fields):
    await bare.catch_up()
    return await refusal(bare, "act", prompt=bare.view["offers_id"], move={"type": type, **fields})


def chat_of(bare):
    """The lines that a client would show now, oldest first."""
    lines = {}
    for message in bare.received:
        if message["type"] == "chat":
            lines |= {line["id"]: line for line in message["lines"]}
            for line_id in message.get("removed", ()):
                lines.pop(line_id, None)
    return sorted(lines.values(), key=lambda line: line["at"])


def texts_of(bare):
    return [line["text"] for line in chat_of(bare)]


async def until(bare, condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await bare.receive()


async def hears(bare, text):
    await until(bare, lambda: text in texts_of(bare))
    return next(line for line in chat_of(bare) if line["text"] == text)


def name_at(table, number, name, place="seat"):
    return {"type": "name_at_table", "table": table, "place": place, "number": number, "name": name}


def line_at(table, line):
    return {"type": "line_at_table", "table": table, "line": line["id"]}


async def open_reports(operator):
    return (await operator.ask("get_reports"))["reports"]
