"""Ratings from the order in which players finish a series at their table. Pure."""

from collections.abc import Iterable

from openskill.models import PlackettLuce

from vorhand.skat.scoring import merit
from vorhand.tournaments.outcomes import Finisher
from vorhand_protocol.base import Value
from vorhand_protocol.profiles import Rating

START, START_DEVIATION = 1500.0, 150.0
PROVISIONAL_BELOW = 5

# The cards decide much of one series, so its luck (beta) is set to twice the spread of skill.
# Tau keeps a rating able to follow someone who improves.
_model = PlackettLuce(mu=START, sigma=START_DEVIATION, beta=2 * START_DEVIATION, tau=5.0)


class Skill(Value, frozen=True):
    mu: float = START
    sigma: float = START_DEVIATION
    series: int = 0

    def shown(self) -> Rating:
        is_provisional = self.series < PROVISIONAL_BELOW
        return Rating(round(self.mu), round(self.sigma), self.series, is_provisional)


class RatedSeries(Value, frozen=True):
    at: int
    room: str
    number: int
    tables: tuple[tuple[Finisher, ...], ...]

    @property
    def key(self) -> str:
        return series_key(self.room, self.number)

    @property
    def order(self) -> tuple[int, str, int]:
        return self.at, self.room, self.number

    def identities(self) -> set[str]:
        return {each.identity for table in self.tables for each in table if each.identity}


def series_key(room: str, number: int) -> str:
    return f"{room}:{number}"


def rated(skills: dict[str, Skill], played: Iterable[RatedSeries]) -> dict[str, Skill]:
    """The skills after these series, taken in the order in which they ended."""
    skills = dict(skills)
    for series in sorted(played, key=lambda each: each.order):
        for table in series.tables:
            if len(table) > 1:
                skills |= _after(skills, table)
    return skills


def _after(skills: dict[str, Skill], table: tuple[Finisher, ...]) -> dict[str, Skill]:
    # Someone without an identity counts as a newcomer each time.
    before = [skills.get(each.identity or "", Skill()) for each in table]
    merits = [merit(each) for each in table]
    ranks: list[float] = [sum(other < own for other in merits) for own in merits]
    after = _model.rate([[_model.rating(each.mu, each.sigma)] for each in before], ranks=ranks)
    return {
        finisher.identity: Skill(new.mu, new.sigma, old.series + 1)
        for finisher, old, [new] in zip(table, before, after, strict=True)
        if finisher.identity
    }
