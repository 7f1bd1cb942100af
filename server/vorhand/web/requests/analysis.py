"""What the solver and the expert say: about a finished game, or about a practice game's turn."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import TypeVar

from vorhand.accounts.learners import undo_if_erased, update_learner
from vorhand.bots.seats import knowledge_in
from vorhand.coach.learning import with_game
from vorhand.hosting.clock import now_ms
from vorhand.hosting.limits.payers import charging
from vorhand.hosting.tasks import spawn
from vorhand.store.interface import StoreUnavailable
from vorhand.tables.views import own_fields
from vorhand.web.analysis_queue import AnalysisQueue
from vorhand.web.caller import Caller
from vorhand.web.requests.registry import Answer, Sent, handler
from vorhand.web.requests.replays import finished_game_of, review_of
from vorhand_protocol.errors import NoExpert, NotOffered, NotYourTurn, Refused, Unavailable
from vorhand_protocol.grades import Grade
from vorhand_protocol.replays import (
    Analysed,
    GetAnalysis,
    GetGrade,
    GetHint,
    GetOpinion,
    Graded,
    Hinted,
    Opinion,
    TableGame,
)
from vorhand_protocol.to_client import Error

log = logging.getLogger(__name__)
Result = TypeVar("Result")


@handler
async def get_analysis(request: GetAnalysis, caller: Caller) -> Analysed | Sent[Analysed]:
    review, bots = await review_of(request.game, caller), caller.hub.bots
    if review.row.result is None:
        return Analysed(request.id, None)
    result = _ask(caller, caller.services.analyses, review, lambda: bots.analyse(review))
    return _answer_later(caller, request.id, Analysed, result)


@handler
async def get_opinion(request: GetOpinion, caller: Caller) -> Sent[Opinion]:
    question, bots = (await review_of(request.game, caller), request.step), caller.hub.bots
    result = _ask(
        caller, caller.services.analyses, question, lambda: bots.second_opinion(*question)
    )
    return _answer_later(caller, request.id, Opinion, result)


@handler
async def get_grade(request: GetGrade, caller: Caller) -> Sent[Graded]:
    source, asked_at = request.game, now_ms()
    game = await finished_game_of(source, caller, to_study=True)
    question, store = (game.review, game.auction, request.position), caller.hub.store
    result = _ask(
        caller, caller.services.analyses, question, lambda: caller.hub.bots.grade(*question)
    )

    async def grade() -> Grade:
        findings = await result
        is_own = game.counts_for_progress and game.own_position == request.position
        if is_own and isinstance(source, TableGame):
            # If it cannot be stored, the game stays ungraded and the profile asks again.
            with suppress(Refused, StoreUnavailable), charging(caller.payer):
                await update_learner(
                    store,
                    caller.identity,
                    lambda it: with_game(it, source.table, source.number, game.ended_at, findings),
                )
                await undo_if_erased(store, caller.identity, asked_at)
        return findings.grade

    return _answer_later(caller, request.id, Graded, grade())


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
    result = _ask(caller, caller.services.hints, question, lambda: caller.hub.bots.hint(knowledge))
    return _answer_later(caller, request.id, Hinted, result)


def _ask(
    caller: Caller, queue: AnalysisQueue, question: Hashable, work: Callable[[], Awaitable[Result]]
) -> Awaitable[Result]:
    if not caller.hub.bots.has_expert:
        raise Refused(NoExpert())
    # Others may wait for the same answer, which must not be cancelled with this request.
    return asyncio.shield(queue.ask(question, work, caller.identity, caller.payer))


def _answer_later(
    caller: Caller,
    message_id: str,
    reply: Callable[[str, Result], Answer],
    result: Awaitable[Result],
) -> Sent[Answer]:
    """Answers from a task, so that the socket's next moves do not wait for a worker."""

    async def send() -> None:
        try:
            caller.send(reply(message_id, await result))
        except Exception:
            if caller.hub.bots.has_expert:
                log.exception("a worker failed to analyse")
            reason = Unavailable() if caller.hub.bots.has_expert else NoExpert()
            caller.send(Error(message_id, reason))

    spawn(send())
    return Sent()
