"""Scores suit games from the cards that were tapped, sharing nothing with the server or page."""

POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
BASES = {"diamonds": 9, "hearts": 10, "spades": 11, "clubs": 12}
JACKS = ["CJ", "SJ", "HJ", "DJ"]
RANKS = "ATKQ987"


def score_of(parts):
    """`parts` are those of forehand, middlehand and rearhand. The bid was 18."""
    [(position, declarer)] = [(n, part) for n, part in enumerate(parts) if part.game]
    trumps = JACKS + [declarer.game[0].upper() + rank for rank in RANKS]
    taken, leader = declarer.twelve[-2:], 0
    for trick in zip(*(part.cards for part in parts), strict=True):
        order = trumps + [trick[leader][0] + rank for rank in RANKS]
        leader = trick.index(next(card for card in order if card in trick))
        if leader == position:
            taken += trick
    points = sum(POINTS.get(card[1], 0) for card in taken)

    held = [trump in declarer.twelve for trump in trumps]
    matadors = [*held, not held[0]].index(not held[0])
    schneider, schwarz = points >= 90 or points <= 30, len(taken) in (2, 32)
    value = BASES[declarer.game] * (matadors + 1 + schneider + schwarz)
    return value if points > 60 else -2 * value


def totals_at_four_seats(games):
    """From (declarer's seat, score) pairs, by Seeger-Fabian."""
    totals = [0] * 4
    for declarer, score in games:
        for seat in range(4):
            if seat == declarer:
                totals[seat] += score + (50 if score > 0 else -50)
            elif score < 0:
                totals[seat] += 30
    return totals
