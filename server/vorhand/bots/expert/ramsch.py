"""Ramsch, pushing and knocking, by the lead that each choice brings in sampled deals.

A Ramsch has no bonus, so that lead is the same by every way of scoring.
"""

from itertools import combinations

import numpy as np

from vorhand.bots.expert.chance import reseed
from vorhand.bots.expert.evidence import KNOWN, LACKS, SAID
from vorhand.bots.expert.ramsch_trials import try_cards, try_hand
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.solver.bits import GRAND, JACKS, SUIT_OF
from vorhand.bots.solver.compiling import Ints
from vorhand.skat.cards import ORDER_IN, POINTS
from vorhand.skat.deal import POSITIONS
from vorhand_protocol.game import Card, Cards

# The deals sampled for a choice: without a budget, and in addition for each second of budget.
LEAST_WORLDS, WORLDS_PER_SECOND = 50, 2000
# Whole hands differ more from deal to deal than two cards in the same deal do.
WORLDS_FACTOR_FOR_HANDS = 8
SHORT_LIST = 6
_SKAT = len(POSITIONS)


class Ramsch:
    """One seat's choices in a Ramsch that has begun, or would begin if all passed."""

    def __init__(self, knowledge: Knowledge, seed: int, budget_seconds: float) -> None:
        view = knowledge.view
        assert view.seat is not None
        self._knowledge, self._view, self._seed = knowledge, view, seed
        self._rules = view.options.rules
        self._position = view.playing.index(view.seat)
        self._cards = ORDER_IN["ten_low" if self._rules.ten_ranks_low else "grand"][::-1]
        self._points = np.array([POINTS[card] for card in self._cards], np.int64)
        self._worlds = LEAST_WORLDS + int(budget_seconds * WORLDS_PER_SECOND)

    def best_card(self, legal: Cards) -> Card:
        leads = self.leads(legal)
        return max(leads, key=leads.__getitem__)

    def leads(self, legal: Cards) -> dict[Card, float]:
        """The lead to expect after each card, without doublings."""
        evidence, plays = self._evidence_in_play()
        cards = np.array(sorted(map(self._cards.index, legal)), np.int64)
        leads, last = np.zeros(len(legal), np.float32), self._rules.skat_to_last_trick
        begun = np.array([*plays, 0], np.int64)
        reseed(self._seed)
        try_cards(self._points, evidence, begun, self._position, last, self._worlds, cards, leads)
        return {
            self._cards[bit]: float(total) / self._worlds
            for bit, total in zip(cards, leads, strict=True)
        }

    def cards_to_push(self, allowed: Cards) -> Cards:
        def lead(pair: Cards, worlds: int) -> float:
            kept = tuple(card for card in self._view.hand if card not in pair)
            return self._lead(kept, pair, self._exchanging(self._position + 1), worlds)

        pairs = sorted(combinations(allowed, 2), key=lambda pair: -lead(pair, self._worlds // 4))
        return max(pairs[:SHORT_LIST], key=lambda pair: lead(pair, 4 * self._worlds))

    def pushes_unseen(self) -> bool:
        hand, everyone = self._view.hand, self._exchanging(0)
        unseen = self._lead(hand, (), everyone & ~(1 << self._position))
        factor = 1 if self._rules.every_push_doubles else 2
        return factor * unseen > self._lead(hand, (), everyone)

    def lead_to_expect(self, *, with_pushing: bool) -> float:
        """The lead without doublings. It can be asked for before or after the pushing."""
        pushed = self._knowledge.discards
        exchanging = self._exchanging(self._position + 1 if pushed else 0) if with_pushing else 0
        return self._lead(self._view.hand, pushed, exchanging)

    def _exchanging(self, first: int) -> int:
        """The mask of those from this position on who took the skat, or may yet."""
        unseen = [position for position, is_unseen in enumerate(self._view.pushes) if is_unseen]
        return sum(1 << position for position in POSITIONS[first:] if position not in unseen)

    def _lead(self, hand: Cards, skat: Cards, exchanging: int, worlds: int = 0) -> float:
        evidence = np.zeros(SAID, np.int64)
        evidence[KNOWN + self._position] = self._mask(hand)
        evidence[KNOWN + _SKAT] = self._mask(skat)
        worlds = worlds or WORLDS_FACTOR_FOR_HANDS * self._worlds
        reseed(self._seed)
        last = self._rules.skat_to_last_trick
        return try_hand(self._points, evidence, exchanging, self._position, last, worlds)

    def _evidence_in_play(self) -> tuple[Ints, list[int]]:
        """Where the cards can lie, and those played so far."""
        view, evidence, plays = self._view, np.zeros(SAID, np.int64), []
        assert view.leader is not None
        earlier = [(trick.leader, trick.cards) for trick in self._knowledge.tricks]
        for leader, cards in (*earlier, (view.leader, view.trick)):
            bits = [self._cards.index(card) for card in cards]
            for turn, bit in enumerate(bits, view.playing.index(leader)):
                evidence[KNOWN + turn % 3] |= 1 << bit
                if SUIT_OF[GRAND, bit] != SUIT_OF[GRAND, bits[0]]:
                    evidence[LACKS + turn % 3] |= SUIT_OF[GRAND, bits[0]]
            plays += bits
        evidence[KNOWN + self._position] |= self._mask(view.hand)
        pushed, later = self._mask(self._knowledge.discards), self._exchanging(self._position + 1)
        for position in POSITIONS:
            if not later >> position & 1:
                evidence[LACKS + position] |= pushed
        if not all(view.pushes) and not self._rules.jacks_may_be_pushed:
            evidence[LACKS + _SKAT] = JACKS
        return evidence, plays

    def _mask(self, cards: Cards) -> int:
        return sum(1 << self._cards.index(card) for card in cards)
