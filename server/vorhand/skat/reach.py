"""When the defenders concede: could any play still bring schneider or schwarz (ISkO 4.4.6)?"""

from collections.abc import Iterator
from operator import lt

from vorhand.skat.cards import ORDER_IN, SUIT_IN, TRUMPS_IN, points_of
from vorhand.skat.game import Game
from vorhand.skat.result import SCHNEIDER_AT_MOST, ReachableLevels
from vorhand.skat.tricks import beats, playable, winning_index
from vorhand_protocol.game import Cards

# Ruling out schneider from a full hand can take minutes. After trying this many tricks the search
# gives up and calls it reachable, which goes against the defenders, who conceded.
MOST_TRICKS_TRIED = 5000

Hands = tuple[Cards, ...]


def reach_of(game: Game) -> ReachableLevels:
    """Searches only for a level that the declarer has announced or needs for the bid."""
    declared, taken = game.declaration(), game.taken()
    if declared.contract.game == "null":
        return ReachableLevels()
    if (
        declared.contract.announced == "schwarz"
        or declared.counted(schneider=True).value < declared.bid
    ):
        return ReachableLevels(schwarz=_PlaySearch(game).finds(None))
    if declared.contract.announced or declared.counted().value < declared.bid:
        return ReachableLevels(
            schneider=_PlaySearch(game).finds(SCHNEIDER_AT_MOST - taken.defenders_points)
        )
    return ReachableLevels()


class _PlaySearch:
    """Looks for one way to play the rest in which the defenders get no more than is allowed."""

    def __init__(self, game: Game) -> None:
        assert game.order is not None
        self._game, self._order, self._declarer = game, game.order, game.declarer
        self._tried = 0
        self._failed: set[tuple[Hands, int, int | None]] = set()

    def finds(self, allowed: int | None) -> bool:
        """`allowed` is the card points that the defenders may still take, or None for no trick."""
        highest_first = ORDER_IN[self._order].index
        hands = tuple([tuple(sorted(hand, key=highest_first)) for hand in self._game.hands])
        return self._finds(hands, self._game.leader, self._game.trick, allowed)

    def _finds(self, hands: Hands, leader: int, trick: Cards, allowed: int | None) -> bool:
        if not trick and self._is_hopeless(hands, allowed):
            return False
        if not any(hands):
            return True
        if (hands, leader, allowed) in self._failed:
            return False
        for rest, cards in self._completions(hands, leader, trick, allowed is None):
            self._tried += 1
            if allowed is not None and self._tried > MOST_TRICKS_TRIED:
                return True
            winner = (leader + winning_index(self._order, cards)) % 3
            if winner == self._declarer:
                if self._finds(rest, winner, (), allowed):
                    return True
            elif allowed is not None and self._finds(rest, winner, (), allowed - points_of(cards)):
                return True
        self._failed.add((hands, leader, allowed))
        return False

    def _is_hopeless(self, hands: Hands, allowed: int | None) -> bool:
        """Whether the defenders' trumps alone must take too much. This saves most of the search."""
        trumps = TRUMPS_IN[self._order]
        own = [rank for rank, trump in enumerate(trumps) if trump in hands[self._declarer]]
        held = [[rank for rank, trump in enumerate(trumps) if trump in hand] for hand in hands]
        if allowed is None:
            # Each of a defender's trumps must fall under a higher one of the declarer's.
            return any(len(ranks) > len(own) or any(map(lt, ranks, own)) for ranks in held)
        top = min(own, default=len(trumps))
        return points_of(trumps[rank] for ranks in held for rank in ranks if rank < top) > allowed

    def _completions(
        self, hands: Hands, leader: int, trick: Cards, for_schwarz: bool
    ) -> Iterator[tuple[Hands, Cards]]:
        if len(trick) == 3:
            yield hands, trick
            return
        turn = (leader + len(trick)) % 3
        choices = playable(self._order, hands[turn], trick)
        if for_schwarz and leader == self._declarer:
            choices = self._best_for_schwarz(choices, trick, hands[leader])
        for card in choices:
            hand = tuple([other for other in hands[turn] if other != card])
            rest = (*hands[:turn], hand, *hands[turn + 1 :])
            yield from self._completions(rest, leader, (*trick, card), for_schwarz)

    def _best_for_schwarz(self, choices: Cards, trick: Cards, own: Cards) -> Cards:
        """The only cards worth trying for schwarz in a trick that the declarer leads.

        Trumps are drawn first. Everyone plays a suit's highest card that leaves the trick to the
        declarer, and the defenders prefer to discard from a suit that is still to be led.
        """
        suit = SUIT_IN[self._order]
        harmless = [c for c in choices if not (trick and beats(self._order, c, trick[0]))]
        highest = {suit[card]: card for card in reversed(harmless)}
        if "trumps" in highest:
            return (highest["trumps"],)
        to_come = {suit[card] for card in own}
        return tuple([c for c in highest.values() if suit[c] in to_come] or harmless[:1])
