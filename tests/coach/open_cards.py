"""What the solver makes of each card, over deals that fit what the player on turn has seen.

No network takes part, so these figures outlast any retraining.
"""

from random import Random

from vorhand.bots.solver.solving import OpenPosition, Solver
from vorhand.skat.cards import SUIT_IN, points_of
from vorhand.skat.tricks import playable

# Winning counts for as much as this many card points.
WIN = 30


def fitting_deals(game, count, least_trumps):
    """Hands and skat, such that the declarer had so many trumps at the first lead."""
    me, suit, random = game.turn, SUIT_IN[game.order], Random(1)
    played, lacks = [[], [], []], [set(), set(), set()]
    for leader, cards in [*((t.leader, t.cards) for t in game.tricks), (game.leader, game.trick)]:
        for index, card in enumerate(cards):
            played[(leader + index) % 3].append(card)
            if suit[card] != suit[cards[0]]:
                lacks[(leader + index) % 3].add(suit[cards[0]])
    places = [*game.hands, game.skat]
    seen = {me, game.declarer} if game.shown else {me}
    if me == game.declarer and game.picked_up:
        seen.add(3)
    hidden = [place for place in range(4) if place not in seen]
    pool = sorted(card for place in hidden for card in places[place])
    found = []
    for _ in range(1000 * count):
        random.shuffle(pool)
        dealt, rest = list(places), iter(pool)
        for place in hidden:
            dealt[place] = tuple(next(rest) for _ in places[place])
        declarers = [*dealt[game.declarer], *played[game.declarer]]
        fits = not any(suit[card] in lacks[seat] for seat in range(3) for card in dealt[seat])
        if fits and sum(suit[card] == "trumps" for card in declarers) >= least_trumps:
            found.append((tuple(dealt[:3]), dealt[3]))
            if len(found) == count:
                return found
    raise AssertionError("too few deals fit")


def merits_of_cards(game, deals):
    """For the side on turn: the mean of its card points, plus WIN for each deal that it wins."""
    solver, me = Solver(), game.turn
    # A defender knows that nobody declares without trumps.
    least_trumps = 0 if me == game.declarer else {"grand": 2, "null": 0}.get(game.order, 5)
    merits = dict.fromkeys(playable(game.order, game.hands[me], game.trick), 0.0)
    for hands, skat in fitting_deals(game, deals, least_trumps):
        position, guess = (
            OpenPosition(game.order, hands, game.declarer, game.leader, game.trick),
            None,
        )
        for card in merits:
            if game.order == "null":
                merit = WIN * solver.makes_null_or_schwarz(position.after(card))
            else:
                guess = solver.points(position.after(card), guess)
                points = guess + game.points_won[game.declarer] + points_of(skat)
                merit = points + WIN * (points > 60)
            merits[card] += (merit if me == game.declarer else -merit) / deals
    return merits
