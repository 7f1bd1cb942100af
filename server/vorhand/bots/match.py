"""A player against two of a rival, on the same deals from each of the three positions."""

import shlex
from collections.abc import Callable, Container, Iterator
from contextlib import ExitStack, closing
from hashlib import sha256
from random import Random
from typing import Literal, get_args

import msgspec
from msgspec.structs import replace

from vorhand.bots import levels
from vorhand.bots.arena import deals_from, lead_of, points_in
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.programs import PlayerFailed, Program, line_for
from vorhand.bots.seats import knowledge_at
from vorhand.skat.deal import POSITIONS
from vorhand.skat.game import Game
from vorhand.skat.house.bock import game_dealt
from vorhand.skat.turns import make_move
from vorhand_protocol.base import Value
from vorhand_protocol.errors import Refused
from vorhand_protocol.game import Deal
from vorhand_protocol.house_rules import HouseRules, Scoring, Stretch
from vorhand_protocol.moves import GameMove
from vorhand_protocol.table import ComputerLevel
from vorhand_protocol.view import View

# Which moves the player makes itself; the rival makes the rest for it. "bidding" is all that comes
# before the first card.
Part = Literal["all", "bidding", "cards"]
Chooser = Callable[[Knowledge, int], GameMove]
LEVELS: tuple[ComputerLevel, ...] = get_args(ComputerLevel)
# Conceding and withdrawing could go on for ever. No other game has half as many moves.
MOST_MOVES = 1000


class MatchTerms(Value, frozen=True):
    """All that a match's games depend on. `player` and `rival` are levels or commands."""

    player: str
    rival: str
    rules: HouseRules
    scoring: Scoring
    # Whether every deal is one of a Ramsch round.
    ramsch: bool
    budget_seconds: float
    seed: int


class MatchGame(Value, frozen=True):
    """One game: the deal's number from 1, the player's position, and its lead."""

    part: Part
    deal: int
    position: int
    lead: float


class Match:
    def __init__(self, terms: MatchTerms, patience_seconds: float) -> None:
        self._terms = terms
        self._patience = patience_seconds
        # Caches each answer by chooser and question. That saves time, and a deal's games stay
        # alike until the player and the rival differ, even if they choose at random.
        self._answers: dict[tuple[str, bytes], GameMove] = {}

    def play(self, part: Part, deals: int, done: Container[tuple[int, int]]) -> Iterator[MatchGame]:
        """Plays each (deal, position) that is not in `done`. Raises PlayerFailed."""
        terms = self._terms
        random = Random(f"moves {terms.seed}")
        dealt = [(deal, random.getrandbits(32)) for deal in deals_from(terms.seed, deals)]
        for position in POSITIONS:
            # Each seat gets a new process in each pass, so that none meets a deal twice.
            with ExitStack() as programs:
                choosers = {
                    (name, seat): self._chooser(name, programs)
                    for name in {terms.player, terms.rival}
                    for seat in POSITIONS
                }
                for number, (deal, seed) in enumerate(dealt, 1):
                    if (number, position) in done:
                        continue
                    try:
                        game = self._play(self._dealt(deal), seed, part, position, choosers)
                    except PlayerFailed as failure:
                        raise PlayerFailed(f"In deal {number}, {failure}") from None
                    lead = lead_of(position, points_in(game, terms.scoring))
                    yield MatchGame(part, number, position, lead)

    def _chooser(self, name: str, programs: ExitStack) -> Chooser:
        if name not in LEVELS:
            return programs.enter_context(closing(Program(shlex.split(name), self._patience)))
        level, budget = name, self._terms.budget_seconds
        return lambda known, seed: levels.choose(known, level, seed=seed, budget_seconds=budget)

    def _dealt(self, deal: Deal) -> Game:
        game = game_dealt(deal, self._terms.rules, (Stretch(1, ramsch=self._terms.ramsch),))
        # Taking a card back would show a program how the others answer it.
        return replace(game, allows_take_back=False)

    def _play(
        self, game: Game, seed: int, part: Part, own: int, choosers: dict[tuple[str, int], Chooser]
    ) -> Game:
        terms = self._terms
        for _ in range(MOST_MOVES):
            if game.turn is None:
                return game
            seat = game.pending.awaiting[0] if game.pending else game.turn
            is_own_part = part in ("all", "cards" if game.stage == "playing" else "bidding")
            name = terms.player if is_own_part and seat == own else terms.rival
            knowledge = knowledge_at(game, seat, terms.scoring)
            asked = name, sha256(line_for(knowledge, seed)).digest()
            try:
                if asked not in self._answers:
                    self._answers[asked] = choosers[name, seat](knowledge, seed)
                game = _after(game, seat, self._answers[asked], knowledge.view)
            except PlayerFailed as failure:
                raise PlayerFailed(f"{name!r} in position {seat} {failure}.") from None
        raise PlayerFailed(f"{name!r} in position {seat} never let the game end.")


def _after(game: Game, seat: int, move: GameMove, view: View) -> Game:
    try:
        return make_move(game, seat, move)
    except Refused as refusal:
        made, reason = (msgspec.json.encode(each).decode() for each in (move, refusal.reason))
        asked = view.prompt.__struct_config__.tag if view.prompt else "proposal"
        raise PlayerFailed(f"answered the {asked} with the illegal move {made}: {reason}") from None
