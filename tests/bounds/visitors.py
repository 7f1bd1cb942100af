"""People who come through a proxy, and what the store holds."""

import ipaddress

from vorhand.hosting.limits.payers import (
    OWN_SHARE,
    RESERVE,
    RESERVES_PER_ADDRESS,
    SHARES_PER_ADDRESS,
)
from vorhand.web.limits import Limits, Rate
from vorhand.web.settings import WebSettings

HALL = {"X-Forwarded-For": "203.0.113.7"}
ELSEWHERE = {"X-Forwarded-For": "203.0.113.8"}


def behind_proxy(**limits):
    return WebSettings(Limits(**limits), proxies=(ipaddress.ip_network("127.0.0.1"),))


def storage_in_all(limits):
    """What one address can make the store grow by: its pool, shares and reserves."""
    pool, own, room = limits.storage, OWN_SHARE["storage"], RESERVE["storage"]
    return Rate(
        pool.per_second
        + SHARES_PER_ADDRESS * own.per_second
        + RESERVES_PER_ADDRESS * room.per_second,
        pool.burst + SHARES_PER_ADDRESS * own.burst + RESERVES_PER_ADDRESS * room.burst,
    )


def limit_of(answer):
    """The limit that an answer names, or else its type."""
    reason = answer.get("reason", answer)
    return reason.get("limit") or reason["type"]


async def act(bare, type, **fields):
    """None if the move is stored, else why not."""
    await bare.catch_up()
    is_turn = type in ("pass", "bid", "play")
    prompt = bare.view["prompt"]["id"] if is_turn else bare.view["offers_id"]
    answer = await bare.ask("act", prompt=prompt, move={"type": type, **fields})
    return limit_of(answer) if answer["type"] == "error" else None


async def seated_together(site, headers=None, **options):
    """The table's link, and its three people."""
    people = [await site.bare(headers=headers) for _ in range(3)]
    opened = await people[0].ask("open", name="North", options=options)
    link = opened["table"], opened["key"]
    for person in people:
        await person.enter(*link)
    for person in people[1:]:
        assert await act(person, "sit", name="Guest") is None
    return link, people


async def pass_in(people):
    """None if the deal was played, else the first refusal."""
    for type, movers in (("ready", people), ("pass", people * 3)):
        for person in movers:
            await person.catch_up()
            if (type == "ready" or person.view["prompt"]) and (refusal := await act(person, type)):
                return refusal
    return None


async def everything_in(store):
    return {owner: await store.export(owner) async for owner in store.owners()}


async def log_of(site, owner):
    return (await site.store.export(owner)).entries
