"""Puts a request to the checks that hold for all, and then to its handler."""

from contextlib import nullcontext

from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.web.admission import admit_request
from vorhand.web.caller import Caller
from vorhand.web.requests import (  # noqa: F401 (importing a module registers its handlers)
    accounts,
    analysis,
    calculator,
    lists,
    lobby,
    moderation,
    operating,
    personal,
    profiles,
    replays,
    rooms,
    sanctioning,
    sheet,
    table,
)
from vorhand.web.requests.registry import HANDLERS, Sent
from vorhand.web.requests.sanction_checks import check_sanctions
from vorhand_protocol.operating import ForOperator


async def answer(request: object, caller: Caller) -> None:
    """Raises Refused or StoreUnavailable."""
    await caller.verify()
    check_sanctions(request, caller.visitor)
    await admit_request(request, caller)
    # The operator must be able to act when someone at their address has used up its storage.
    with free_of_charge() if isinstance(request, ForOperator) else nullcontext():
        reply = await HANDLERS[type(request)](request, caller)
    if not isinstance(reply, Sent):
        caller.send(reply)
    # A ban may have come while the handler was loading something to follow.
    if caller.visitor.own.ban is not None:
        caller.following.leave_all()
