"""Operators on bare sockets."""

import secrets

from tests.support.sockets import eventually
from vorhand.hosting.keys import identity_of


def refusal_of(answer):
    reason = answer.get("reason", {})
    return reason.get("because") or reason.get("problem") or reason.get("type")


async def guest(site, secret=None):
    """The socket, with its `secret` and `identity`."""
    secret = secret or secrets.token_hex(16)
    bare = await site.bare(secret)
    bare.secret, bare.identity = secret, identity_of(secret)
    return bare


async def new_key(site):
    await site.store.leave_token(key := secrets.token_urlsafe(32))
    return key


async def operator_at(site):
    bare = await guest(site)
    assert (await bare.ask("become_operator", key=await new_key(site)))["type"] == "done"
    return bare


async def switch(site, operator, **switches):
    """Each change closes every socket, so the operator's is replaced."""
    for name, on in switches.items():
        assert (await operator.ask("set_switch", switch=name, on=on))["type"] == "done"
        await operator.close_code()
        operator.socket = (await guest(site, operator.secret)).socket


async def acts_of(operator):
    """Oldest first."""
    acts = (await operator.ask("get_operator_acts"))["acts"]
    return [(act["kind"], act["subject"]) for act in reversed(acts)]


async def have_met(*sites):
    await eventually(
        lambda: all(len(site.hub.logs.peers.others) == len(sites) - 1 for site in sites)
    )
