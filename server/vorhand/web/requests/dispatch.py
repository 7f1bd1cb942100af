"""Puts a request to the checks that hold for all, and then to its handler."""

import importlib
import pkgutil
from contextlib import nullcontext

from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.web import requests
from vorhand.web.admission import admit_request
from vorhand.web.caller import Caller
from vorhand.web.requests.registry import HANDLERS, Sent
from vorhand.web.requests.sanction_checks import check_sanctions
from vorhand_protocol.base import RequestMessage
from vorhand_protocol.operating import ForOperator
from vorhand_protocol.to_client import Done

# Importing a module registers its handlers.
for module in pkgutil.iter_modules(requests.__path__, f"{requests.__name__}."):
    importlib.import_module(module.name)


async def answer(request: RequestMessage, caller: Caller) -> None:
    """Raises Refused or StoreUnavailable."""
    await caller.verify()
    check_sanctions(request, caller.visitor)
    await admit_request(request, caller)
    # The operator must be able to act when someone at their address has used up its storage.
    with free_of_charge() if isinstance(request, ForOperator) else nullcontext():
        reply = await HANDLERS[type(request)](request, caller)
    if not isinstance(reply, Sent):
        caller.send(reply or Done(request.id))
    # A ban may have come while the handler was loading something to follow.
    if caller.visitor.own.ban is not None:
        caller.following.leave_all()
