"""What the solver and the expert say: about a finished game, or about a practice game's turn."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import TypeVar

from vorhand.bots.seats import knowledge_in
from vorhand.tables.views import own_fields
from vorhand.web.caller import Caller
from vorhand.web.requests.registry import Answer, Sent, handler
from vorhand.web.requests.replays import review_of
from vorhand_protocol.errors import NoExpert, NotOffered, NotYourTurn, Refused, Unavailable
from vorhand_protocol.replays import (
    Analysed,
    GameSource,
    GetAnalysis,
    GetHint,
    GetOpinion,
    Hinted,
    Opinion,
    TableGame,
)
from vorhand_protocol.table import Review
from vorhand_protocol.to_client import Error

log = logging.getLogger(__name__)
Result = TypeVar("Result")


@handler
async def get_analysis(request: GetAnalysis, caller: Caller) -> Analysed | Sent[Analysed]:
    review = await _review_to_analyse(request.game, caller)
    if review.row.result is None:
        return Analysed(request.id, None)
    return _answer_later(
        caller, request.id, Analysed, review, lambda: caller.hub.bots.analyse(review)
    )


@handler
async def get_opinion(request: GetOpinion, caller: Caller) -> Sent[Opinion]:
    review, bots = await _review_to_analyse(request.game, caller), caller.hub.bots
    question = review, request.step
    return _answer_later(
        caller, request.id, Opinion, question, lambda: bots.second_opinion(*question)
    )


@handler
async def get_hint(request: GetHint, caller: Caller) -> Sent[Hinted]:
    live, viewer = caller.at_table()
    state, seat = live.facts.state, viewer.role.seat
    if seat is None or not state.table.is_practice:
        raise Refused(NotOffered())
    own = own_fields(state, viewer.role)
    if own["prompt"] is None and "agree" not in own["offers"]:
        raise Refused(NotYourTurn())
    knowledge = knowledge_in(state, seat, live.facts.presence)
    question = live.id, state.turn_id, state.table.offers_id
    return _answer_later(
        caller, request.id, Hinted, question, lambda: caller.hub.bots.hint(knowledge)
    )


async def _review_to_analyse(source: GameSource, caller: Caller) -> Review:
    review = await review_of(source, caller)
    if isinstance(source, TableGame) and (live := caller.hub.tables.by_id.get(source.table)):
        table = live.table
        # In a tournament no computer advises anyone who is in the middle of a game.
        if table.fixture and table.dealt and table.seat_of(caller.identity) is not None:
            raise Refused(NotOffered())
    return review


def _answer_later(
    caller: Caller,
    message_id: str,
    reply: Callable[[str, Result], Answer],
    question: Hashable,
    work: Callable[[], Awaitable[Result]],
) -> Sent[Answer]:
    """So that the socket's next messages, moves among them, do not wait for a worker."""
    if not caller.hub.bots.has_expert:
        raise Refused(NoExpert())

    def send(task: asyncio.Future[Result]) -> None:
        if (fault := task.exception()) is None:
            caller.send(reply(message_id, task.result()))
        elif not caller.hub.bots.has_expert:
            caller.send(Error(message_id, NoExpert()))
        else:
            log.error("a worker failed to analyse", exc_info=fault)
            caller.send(Error(message_id, Unavailable()))

    result = caller.services.analyses.ask(question, work, caller.identity, caller.payer)
    result.add_done_callback(send)
    return Sent()
