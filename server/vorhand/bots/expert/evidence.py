"""What a seat knows about where the cards lie, in the form that compiled code reads."""

import numpy as np

from vorhand.bots.expert.games import number_of
from vorhand.bots.expert.play_state import PLAYED, STATE_SIZE, VOIDS, begin, play
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.solver.bits import BIT_OF, kind_of, mask_of
from vorhand.bots.solver.compiling import Ints
from vorhand.skat.cards import TRUMPS_IN
from vorhand.skat.deal import MIDDLEHAND, POSITIONS, REARHAND
from vorhand.skat.value import bid_above
from vorhand_protocol.game import Cards, Contract
from vorhand_protocol.view import View

# Evidence is an array with these offsets. Players count from the declarer. By player it holds the
# mask of cards known to have been held at the first lead (with the skat as a fourth), the mask of
# cards known not to be held now, the highest bid made, and the lowest refused. KNOWN comes first,
# so that the evidence can be used as a world without the hidden cards.
KNOWN, LACKS, SAID, REFUSED = 0, 4, 8, 11
# POSITION is the declarer's. PLAYS counts the cards played, which are listed from HISTORY on.
GAME, IS_OUVERT, TOOK_SKAT, BID, HAS_SPITZE, VIEWER, POSITION, PLAYS, HISTORY = range(14, 23)


def calls_by_position(view: View) -> list[tuple[int, int]]:
    """The most that each bid or held, and the least they refused; 0 for nothing."""
    calls = [view.calls[seat] for seat in view.playing]
    said = [call.value if call else 0 for call in calls]
    # Rearhand enters above whatever the first two have reached.
    reached = [*said[:REARHAND], said[REARHAND] or said[MIDDLEHAND]]
    return [
        (said[position], bid_above(reached[position]) if call and call.kind == "pass" else 0)
        for position, call in enumerate(calls)
    ]


def evidence_in_play(knowledge: Knowledge) -> Ints:
    view = knowledge.view
    assert view.contract is not None
    history = (*(card for trick in knowledge.tricks for card in trick.cards), *view.trick)
    return evidence_for(view, view.contract, view.hand, knowledge.discards, history)


def evidence_for(
    view: View, contract: Contract, hand: Cards, discards: Cards, history: Cards = ()
) -> Ints:
    assert view.seat is not None and view.declarer is not None
    game, position = contract.game, view.playing.index(view.declarer)
    viewer = (view.playing.index(view.seat) - position) % 3
    bits = [BIT_OF[game][card] for card in history]
    state = np.zeros(STATE_SIZE, np.int64)
    begin(state, state, kind_of(game), False, False, -position % 3)
    for bit in bits:
        play(state, bit)

    evidence = np.array([0] * HISTORY + bits, np.int64)
    evidence[KNOWN : KNOWN + 3] = state[PLAYED : PLAYED + 3]
    evidence[LACKS : LACKS + 3] = state[VOIDS : VOIDS + 3]
    evidence[KNOWN] |= mask_of(game, view.open_hand or ())
    evidence[KNOWN] |= mask_of(game, TRUMPS_IN[game][-1:] if contract.spitze else ())
    evidence[KNOWN + viewer] |= mask_of(game, hand)
    evidence[KNOWN + 3] = mask_of(game, discards)
    calls = calls_by_position(view)
    # After an exchange, the defenders' calls say nothing about their cards.
    for player in () if contract.revolution else POSITIONS:
        evidence[SAID + player], evidence[REFUSED + player] = calls[(position + player) % 3]
    is_open = contract.ouvert or view.open_hand is not None
    evidence[GAME:HISTORY] = (
        number_of(contract),
        is_open,
        not contract.hand,
        view.bid,
        contract.spitze,
        viewer,
        position,
        len(bits),
    )
    return evidence
