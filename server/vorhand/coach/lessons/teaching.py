"""Presents a lesson's step, and judges the learner's answer."""

from vorhand.coach.lessons import LESSONS, steps_of
from vorhand.coach.lessons.script import ScriptStep, Sum
from vorhand.coach.position import after_answer, learners_view, scene_of
from vorhand_protocol.errors import NoSuchExercise, NotOffered, Refused
from vorhand_protocol.exercises import AnswerStep, GetStep, LessonStep, StepJudged


def set_step(request: GetStep) -> LessonStep:
    step = _step(request)
    choices = step.task.choices if isinstance(step.task, Sum) else ()
    games = step.position.games()[step.seen :]
    return LessonStep(request.id, scene_of(games, step.seat, asks_for_move=not choices), choices)


def judge_step(request: AnswerStep) -> StepJudged:
    step, answer = _step(request), request.answer
    task = step.task
    if isinstance(task, Sum):
        if answer not in task.choices:
            raise Refused(NotOffered())
        return StepJudged(request.id, "right" if answer == task.right else "wrong")
    if isinstance(answer, int):
        raise Refused(NotOffered())
    played = after_answer(step.position.game(), answer)
    if (verdict := task.verdict_on(answer)) == "right":
        return StepJudged(request.id, verdict, view=learners_view(played, step.seat))
    return StepJudged(request.id, verdict, solution=task.solution)


def is_last_step(request: AnswerStep) -> bool:
    return request.step == next(reversed(steps_of(request.lesson)))


def _step(request: GetStep | AnswerStep) -> ScriptStep:
    if request.lesson not in LESSONS or request.step not in steps_of(request.lesson):
        raise Refused(NoSuchExercise())
    return steps_of(request.lesson)[request.step]
