"""What the solver and the expert say: about a finished game, or about a practice game's turn."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from vorhand.bots.seats import knowledge_in
from vorhand.tables.views import own_fields
from vorhand.web.requests.replays import review_of
from vorhand.web.socket.caller import Caller, answer
from vorhand.web.study import Found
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
from vorhand_protocol.to_client import Error, ServerMessage

log = logging.getLogger(__name__)


@answer.register
async def get_analysis(request: GetAnalysis, caller: Caller) -> Analysed | None:
    review = await _review_to_study(request.game, caller)
    if review.row.result is None:
        return Analysed(request.id, None)
    _answer_later(caller, request.id, Analysed, review, lambda: caller.hub.bots.analyse(review))
    return None


@answer.register
async def get_opinion(request: GetOpinion, caller: Caller) -> None:
    review, bots = await _review_to_study(request.game, caller), caller.hub.bots
    question = review, request.step
    _answer_later(caller, request.id, Opinion, question, lambda: bots.second_opinion(*question))


@answer.register
async def get_hint(request: GetHint, caller: Caller) -> None:
    live, viewer = caller.at_table()
    state, seat = live.facts.state, viewer.role.seat
    if seat is None or not state.table.is_practice:
        raise Refused(NotOffered())
    own = own_fields(state, viewer.role)
    if own["prompt"] is None and "agree" not in own["offers"]:
        raise Refused(NotYourTurn())
    knowledge = knowledge_in(state, seat, live.facts.presence)
    question = live.id, state.turn_id, state.table.offers_id
    _answer_later(caller, request.id, Hinted, question, lambda: caller.hub.bots.hint(knowledge))


async def _review_to_study(source: GameSource, caller: Caller) -> Review:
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
    reply: Callable[[str, Found], ServerMessage],
    question: Hashable,
    work: Callable[[], Awaitable[Found]],
) -> None:
    """The socket's next messages, moves among them, do not wait for a worker."""
    if not caller.hub.bots.has_expert:
        raise Refused(NoExpert())

    def send(task: asyncio.Future[Found]) -> None:
        if (fault := task.exception()) is None:
            caller.send(reply(message_id, task.result()))
        elif not caller.hub.bots.has_expert:
            caller.send(Error(message_id, NoExpert()))
        else:
            log.error("a worker failed to analyse", exc_info=fault)
            caller.send(Error(message_id, Unavailable()))

    caller.gate.study.find(question, work, caller.identity, caller.payer).add_done_callback(send)
