"""What each reason in a Ramsch claims, checked without the server's rules."""

from tests.coach.claims import DECK, of, points, rank, suit


def holds_in_ramsch(state, a, b, r):
    trick, me = list(state.trick), state.turn
    seen = [*state.hands[me], *trick, *(card for past in state.tricks for card in past.cards)]
    winners = [past.winner for past in state.tricks]

    def height(card):
        is_low_ten = state.rules.ten_ranks_low and card[1] == "T"
        return 2.5 if is_low_ten else rank("grand", card)

    def same(card, cards):
        return of("grand", suit("grand", card), cards)

    def takes(card):
        cards = [*trick, card]
        return card == max(of("grand", "trumps", cards) or same(cards[0], cards), key=height)

    def out(card):
        return [each for each in same(card, DECK) if each not in seen]

    def under(card):
        return sum(height(each) < height(card) for each in out(card))

    are_counted = (r.count, r.other_count) == (under(a), under(b))
    claims = {
        "ramsch_stop_durchmarsch": takes(a) > takes(b)
        and len({*winners}) == 1
        and me != winners[0],
        "ramsch_stay_under": takes(b) > takes(a),
        "ramsch_give_points": not takes(a) and not takes(b) and points(a) > points(b),
        "ramsch_take_cheaply": takes(a) > takes(b) and r.count == points(*trick) <= 7,
        "ramsch_dead_suit": not trick and out(a) and not out(b),
        "ramsch_play_low": takes(b) and len(trick) < 2 and are_counted and under(a) < under(b),
        "ramsch_keep_low": takes(a) and takes(b) and are_counted and under(a) > under(b),
        "ramsch_few_points": takes(a) and takes(b) and points(a) < points(b),
        "ramsch_shed_high": are_counted
        and under(a) > under(b)
        and (not takes(a) or (len(trick) == 2 and takes(b))),
        "ramsch_void_suit": same(a, state.hands[me]) == [a]
        and len(same(b, state.hands[me])) > 1
        and r.suit == suit("grand", a)
        and out(a),
    }
    return (r.card, r.other) == (a, b) and claims[r.code]
