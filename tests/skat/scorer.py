"""A second scorer, which works from the bare cards and shares no code with the rules."""

from functools import cache

POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
BASES = {"diamonds": 9, "hearts": 10, "spades": 11, "clubs": 12, "grand": 24}


def points_in(cards):
    return sum(POINTS.get(card[1], 0) for card in cards)


def trumps_of(game):
    suit = [game[0].upper() + rank for rank in "ATKQ987"]
    jacks = ["CJ", "SJ", "HJ", "DJ"]
    return {"null": [], "grand": jacks}.get(game, jacks + suit)


@cache
def winner_of(game, leader, cards):
    ranks = "AKQJT987" if game == "null" else "ATKQ987"
    order = trumps_of(game) + [cards[0][0] + rank for rank in ranks]
    return (leader + cards.index(next(card for card in order if card in cards))) % 3


def score_of(game):
    """The signed game points of a finished game, however it ended."""
    contract, bid, ending = game.contract, game.auction.bid, game.result.ending
    own, theirs, leader = [], [], 0
    for trick in game.tricks:
        leader = winner_of(contract.game, leader, trick.cards)
        (own if leader == game.declarer else theirs).extend(trick.cards)
    if contract.game == "null":
        value = [[23, 46], [35, 59]][contract.hand][contract.ouvert]
        return -2 * value if own or ending == "declarer_conceded" else value

    twelve = game.deal.hands[game.declarer] + game.deal.skat
    held = [trump in twelve for trump in trumps_of(contract.game)]
    run = [*held, not held[0]].index(not held[0])
    base = BASES[contract.game]
    points, against = points_in([*own, *(game.discards or game.deal.skat)]), points_in(theirs)
    # Levels: 0 plain, 1 schneider, 2 schwarz.
    announced = [None, "schneider", "schwarz"].index(contract.announced)
    plain = run + 1 + contract.hand + announced + contract.ouvert
    needed = max(announced, -(-bid // base) - plain)

    def won(level):
        return base * (plain + level)

    def lost(level):
        return -2 * won(max(needed, 0 if announced else level))

    sure = -1 if points <= 60 else int(points >= 90)
    possible = -1 if against >= 60 else (against <= 30) + (not theirs)
    if ending == "declarer_conceded":
        return won(sure) if sure >= needed else lost(against >= 90)
    if ending == "defenders_conceded":
        # With many cards left, the rules may leave open whether schneider is within reach.
        is_left_open = needed == 1 and len(game.tricks) < 6 and game.result.score > 0
        if possible >= needed > 0 and not is_left_open and is_ruled_out(game, needed, against):
            possible = 0
        return won(max(needed, sure)) if possible >= needed else lost(against >= 90)
    return won(possible) if possible >= needed else lost((against >= 90) + (len(theirs) == 30))


def without(hands, turn, card):
    return (*hands[:turn], hands[turn] - {card}, *hands[turn + 1 :])


def is_ruled_out(game, level, against):
    """Tries every way to play the rest."""
    name, trumps = game.contract.game, trumps_of(game.contract.game)

    suit = {card: "trump" if card in trumps else card[0] for card in sum(game.hands, game.trick)}

    @cache
    def can_hold(hands, leader, trick, points):
        if len(trick) == 3:
            winner = winner_of(name, leader, trick)
            if winner != game.declarer:
                points += 1000 if level == 2 else points_in(trick)
            return points <= 30 and can_hold(hands, winner, (), points)
        turn = (leader + len(trick)) % 3
        following = [card for card in hands[turn] if trick and suit[card] == suit[trick[0]]]
        return not hands[turn] or any(
            can_hold(without(hands, turn, card), leader, (*trick, card), points)
            for card in following or hands[turn]
        )

    in_play = [trump for trump in trumps if trump in (*game.trick, *sum(game.hands, ()))]
    if level == 2 and in_play and in_play[0] not in (*game.trick, *game.hands[game.declarer]):
        return True
    return not can_hold(tuple(map(frozenset, game.hands)), game.leader, game.trick, against)
