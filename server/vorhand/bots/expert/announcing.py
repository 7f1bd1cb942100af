"""Announcing schneider, or schwarz with open cards.

One level gains little and a miss costs the game, so the evaluator's estimate is not enough: the
solver must find the announcement safe in every one of many deals.
"""

from msgspec.structs import replace

from vorhand.bots.expert.chance import reseed
from vorhand.bots.expert.evidence import POSITION, evidence_for
from vorhand.bots.expert.model import load_model
from vorhand.bots.expert.play_state import WON_SCHNEIDER, WON_SCHWARZ
from vorhand.bots.expert.worlds import sample_worlds
from vorhand.bots.solver.bits import cards_in
from vorhand.bots.solver.compiling import Floats
from vorhand.bots.solver.solving import OpenPosition, Solver
from vorhand.skat.cards import points_of
from vorhand.skat.result import POINTS_FOR_SCHNEIDER
from vorhand_protocol.game import Contract
from vorhand_protocol.view import View

DEALS = 100
# The solver sees all cards and the player does not, so the evaluator must also give the level at
# least this chance.
LIKELY_SCHNEIDER, LIKELY_SCHWARZ = 0.85, 0.15


def with_announcement(view: View, contract: Contract, chances: Floats, seed: int) -> Contract:
    """The hand game, with as much announced as is safe."""
    if contract.game == "null" or chances[WON_SCHNEIDER:].sum() < LIKELY_SCHNEIDER:
        return contract
    reseed(seed)
    evidence, solver = evidence_for(view, contract, view.hand, ()), Solver()
    worlds, _ = sample_worlds(load_model(), evidence, 3 * DEALS, DEALS)
    schwarz = chances[WON_SCHWARZ] >= LIKELY_SCHWARZ
    for world in worlds.tolist():
        *hands, skat = (cards_in(contract.game, mask) for mask in world)
        position = OpenPosition(contract.game, tuple(hands), 0, -int(evidence[POSITION]) % 3)
        schwarz = schwarz and solver.makes_null_or_schwarz(position)
        if not schwarz and not solver.reaches(position, POINTS_FOR_SCHNEIDER - points_of(skat)):
            return contract
    # Safe against defenders who see every card, a schwarz may as well be played open.
    return replace(contract, announced="schwarz" if schwarz else "schneider", ouvert=bool(schwarz))
