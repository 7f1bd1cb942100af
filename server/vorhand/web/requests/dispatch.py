"""Runs the checks that all requests share, and then the request's handler."""

import importlib
import pkgutil
from contextlib import ExitStack

from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.store.urgency import even_if_full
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
    with ExitStack() as privileges:
        # The operator must be able to act when their address's storage, or all of it, is used up.
        if isinstance(request, ForOperator):
            privileges.enter_context(free_of_charge())
            privileges.enter_context(even_if_full())
        reply = await HANDLERS[type(request)](request, caller)
    if not isinstance(reply, Sent):
        caller.send(reply or Done(request.id))
    # A ban may have come while the handler was loading something to follow.
    if caller.visitor.own.ban is not None:
        caller.following.leave_all()
