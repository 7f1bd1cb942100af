"""Random evenings, written down in each layout and read back. The sums here are the test's own."""

import contextlib
import random
import re
from typing import NamedTuple

import pytest

from tests.support.lists import totals_of
from vorhand_protocol.errors import Refused

NAMES = ["Eva", "Tom", "Lea", "Özlem", "Hans-Peter", "Frau Kern", "Xaver", "Schneider", "Bock"]
BASES = {"Karo": 9, "Herz": 10, "Pik": 11, "Kreuz": 12, "Grand": 24}


class Game(NamedTuple):
    dealer: int
    playing: list[int]
    # None when passed in.
    declarer: int | None
    name: str
    score: int


def random_games(chance, seats, count):
    for number in range(count):
        dealer = number % seats
        steps = {3: (1, 2, 3), 4: (1, 2, 3), 5: (1, 2, 4)}[seats]
        playing = [(dealer + step) % seats for step in steps]
        name = chance.choice([*BASES, "Null"])
        value = BASES.get(name, 0) * chance.choice([2, 2, 2, 3, 3, 4, 5, 7])
        score = (value or chance.choice([23, 35, 46, 59])) * chance.choice([1, 1, 1, 1, -2])
        if chance.random() < 0.07:
            yield Game(dealer, playing, None, "eingepasst", 0)
        else:
            yield Game(dealer, playing, chance.choice(playing), name, score)


def points(game, seats):
    return [game.score * (player == game.declarer) for player in range(seats)]


def seeger(game, seats):
    own, others = (50, 0) if game.score > 0 else (-50, 120 // seats) if game.score else (0, 0)
    return [game.score + own if player == game.declarer else others for player in range(seats)]


def bierlachs(game, seats):
    if game.score < 0:
        return points(game, seats)
    return [-game.score * (p in game.playing and p != game.declarer) for p in range(seats)]


def summed(games, seats, way):
    return [sum(way(game, seats)[player] for game in games) for player in range(seats)]


def under_players(chance, names, games, way, *, running, filler):
    """`filler` stands where nothing has changed; "total" repeats the running total."""
    seats, sign = len(names), chance.choice([1, -1]) if way is bierlachs else 1
    before = chance.sample(["Nr", "Geber", "Wert", "Spiel"], chance.randint(0, 3))
    after = chance.sample(["Kontra", "Eingepasst", "Bemerkung", "Kasse"], chance.randint(0, 2))
    grid, totals = [[*before, *names, *after]], [0] * seats
    for number, game in enumerate(games, 1):
        changes = [sign * change for change in way(game, seats)]
        totals = [total + change for total, change in zip(totals, changes, strict=True)]
        cells = [
            (total if running else change) if change or filler == "total" else filler
            for total, change in zip(totals, changes, strict=True)
        ]
        if not game.score and not filler and not before:
            cells = ["-"] * seats
        facts = {"Nr": number, "Geber": names[game.dealer], "Wert": game.score or ""}
        facts |= {"Spiel": game.name, "Eingepasst": "x" * (not game.score)}
        grid.append([*(facts[c] for c in before), *cells, *(facts.get(c, "") for c in after)])
    won, lost = (
        [sum(g.declarer == p and g.score * sign > 0 for g in games) for p in range(seats)]
        for sign in (1, -1)
    )
    reckoning = [("Summe", totals), ("gewonnen", won), ("verloren", lost)]
    reckoning += [("Endergebnis", summed(games, seats, seeger))]
    for label, figures in reckoning[: chance.choice([0, 1, 4] if way is points else [0, 1])]:
        grid.append([label, *[""] * (len(before) - 1), *figures] if before else figures)
    return grid


def by_declarer(chance, names, games):
    is_signed = chance.random() < 0.5
    grid = [["Nr", "Geber", "Alleinspieler", "Spiel", "Status", "Spielwert", "Punkte"]]
    for number, game in enumerate(games, 1):
        declarer = "" if game.declarer is None else names[game.declarer]
        status = "" if not game.score else "gewonnen" if game.score > 0 else "verloren"
        value = game.score if game.score >= 0 else -game.score // 2
        grid.append([number, names[game.dealer], declarer, game.name, status, value, game.score])
    # Without signs, only the games' names may show that the losses are yet to be doubled.
    dropped = {*chance.sample([0, 3 * is_signed], chance.randint(0, 2)), 4 if is_signed else 6}
    return [[cell for column, cell in enumerate(row) if column not in dropped] for row in grid]


def layout(way, running, filler):
    return way, lambda *evening: under_players(*evening, way, running=running, filler=filler)


LAYOUTS = {
    "game points": layout(points, False, ""),
    "game points amid zeros": layout(points, False, 0),
    "running totals": layout(points, True, ""),
    "running totals amid dashes": layout(points, True, "-"),
    "every total in every row": layout(points, True, "total"),
    "running totals with bonuses": layout(seeger, True, "total"),
    "bierlachs": layout(bierlachs, False, ""),
    "running bierlachs": layout(bierlachs, True, ""),
    "bierlachs with every total": layout(bierlachs, True, "total"),
    "a row for each game": (points, by_declarer),
}


def outcomes(name, seeds, lengths):
    """For each evening: its file, its totals, and all that the file is or may be read as."""
    way, write = LAYOUTS[name]
    way, scoring = (way, "bierlachs") if way is bierlachs else (seeger, "seeger-fabian")
    for seed in seeds:
        chance = random.Random(seed)
        names = chance.sample(NAMES, seats := chance.choice([3, 3, 4, 4, 5]))
        games = list(random_games(chance, seats, chance.randint(*lengths)))
        # Someone called Bock who never plays cannot be told from a column for Bock rounds.
        if "Bock" in names and not any(
            LAYOUTS[name][0](g, seats)[names.index("Bock")] for g in games
        ):
            names[names.index("Bock")] = "Paul"
        separator = chance.choice(";,\t")
        file = "\n".join(separator.join(map(str, row)) for row in write(chance, names, games))
        right = dict(zip(names, summed(games, seats, way), strict=True))
        try:
            yield file, right, [totals_of(file, scoring)]
        except Refused as refusal:
            yield file, right, list(_offered(file, scoring, refusal))


def _offered(file, scoring, refusal):
    # None stands for the question itself.
    yield None
    for way in getattr(refusal.reason, "alternatives", ()):
        try:
            yield totals_of(file, scoring, way.answers)
        except Refused as further:
            yield from _offered(file, scoring, further)


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_whole_evening_is_read_without_a_question(name):
    for file, right, found in outcomes(name, range(30), (30, 48)):
        assert found == [right], file


def test_one_slip_in_a_long_list_is_never_read_in_silence():
    for name in ("running totals", "every total in every row"):
        for seed, (file, right, _) in enumerate(outcomes(name, range(40), (30, 48))):
            numbers = [
                found for found in re.finditer(r"\d{3}", file) if found.start() < len(file) / 2
            ]
            slip = random.Random(seed).choice(numbers)
            slipped = f"{file[: slip.start()]}{int(slip[0]) + 1}{file[slip.end() :]}"
            with contextlib.suppress(Refused):
                # Both games beside the slip may still be possible ones, which leaves the totals.
                assert totals_of(slipped) == right, slipped


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_few_games_are_read_right_or_the_right_reading_is_offered(name):
    for file, right, found in outcomes(name, range(150), (5, 12)):
        assert right in found, file
