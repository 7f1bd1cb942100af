"""Lessons and puzzles. A request names one by its key, so none can ask about a live game."""

from msgspec.structs import replace

from vorhand.accounts.learners import read_learner, update_learner
from vorhand.coach import puzzles
from vorhand.coach.lessons import teaching
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.requests.registry import handler
from vorhand_protocol.exercises import (
    AnswerPuzzle,
    AnswerStep,
    Course,
    GetCourse,
    GetPuzzle,
    GetStep,
    LessonStep,
    PuzzleJudged,
    PuzzleSet,
    StepJudged,
)
from vorhand_protocol.learners import Learner


@handler
async def get_course(request: GetCourse, caller: Caller) -> Course:
    caller.spend(COST_OF_READING)
    learner = await read_learner(caller.hub.store, caller.identity)
    record = learner.puzzles
    return Course(
        request.id,
        learner.lessons,
        record.rating,
        record.tried,
        record.solved,
        puzzles.has_tried_daily(learner, _today()),
        len(learner.mistakes),
    )


@handler
async def get_step(request: GetStep, caller: Caller) -> LessonStep:
    return teaching.set_step(request)


@handler
async def answer_step(request: AnswerStep, caller: Caller) -> StepJudged:
    def with_lesson(learner: Learner) -> Learner:
        return replace(learner, lessons=tuple(dict.fromkeys((*learner.lessons, request.lesson))))

    judged = teaching.judge_step(request)
    if judged.verdict == "right" and teaching.is_last_step(request):
        await update_learner(caller.hub.store, caller.identity, with_lesson)
    return judged


@handler
async def get_puzzle(request: GetPuzzle, caller: Caller) -> PuzzleSet:
    caller.spend(COST_OF_READING)
    learner = await read_learner(caller.hub.store, caller.identity)
    return PuzzleSet(request.id, puzzles.set_puzzle(request, learner, caller.identity, _today()))


@handler
async def answer_puzzle(request: AnswerPuzzle, caller: Caller) -> PuzzleJudged:
    # After a lost race the answer is judged again, and the last verdict is the one stored.
    verdicts: list[PuzzleJudged] = []

    def after_answer(learner: Learner) -> Learner:
        verdict, later = puzzles.judge_puzzle(request, learner)
        verdicts.append(verdict)
        return later

    caller.spend(COST_OF_READING)
    await update_learner(caller.hub.store, caller.identity, after_answer)
    return verdicts[-1]


def _today() -> int:
    return now_ms() // DAY_MS
