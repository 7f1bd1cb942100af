"""What each reason claims, checked without the server's rules or the coach's helpers.

What a reason states as certain is tried in whole deals: the true one, and others that the seat
cannot tell from it.
"""

from functools import cache
from itertools import product

POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
SUITS = {"C": "clubs", "S": "spades", "H": "hearts", "D": "diamonds"}
BASES = {"diamonds": 9, "hearts": 10, "spades": 11, "clubs": 12, "grand": 24}
DECK = [suit + rank for suit in SUITS for rank in "ATKQJ987"]


def points(*cards):
    return sum(POINTS.get(card[1], 0) for card in cards)


def suit(game, card):
    is_trump = game != "null" and (card[1] == "J" or SUITS[card[0]] == game)
    return "trumps" if is_trump else SUITS[card[0]]


@cache
def rank(game, card):
    if game == "null":
        return "789TJQKA".index(card[1])
    return 10 + "DHSC".index(card[0]) if card[1] == "J" else "789QKTA".index(card[1])


@cache
def _whole_suit(game, name):
    return {card for card in DECK if suit(game, card) == name}


def of(game, name, cards):
    return list(filter(_whole_suit(game, name).__contains__, cards))


def winner(game, trick):
    best = of(game, "trumps", trick) or of(game, suit(game, trick[0]), trick)
    return trick.index(max(best, key=lambda card: rank(game, card)))


class Seat:
    """The player on turn, with a better card `a` and a worse one `b`."""

    def __init__(self, state, random):
        self.game, self.me, self.declarer = state.contract.game, state.turn, state.declarer
        self.hand, self.trick, self.leader = state.hands[self.me], list(state.trick), state.leader
        self.declares = self.me == self.declarer
        others = [each for each in range(3) if each != self.me]
        self.foes = others if self.declares else [self.declarer]
        self.partner = next((each for each in others if each not in self.foes), None)
        self.behind = [(self.leader + i) % 3 for i in range(len(self.trick) + 1, 3)]
        tricks = [*((t.leader, t.cards) for t in state.tricks), (self.leader, self.trick)]
        self.played = [card for _, cards in tricks for card in cards]
        laid = state.discards if self.declares else ()
        self.out = [card for card in DECK if card not in (*self.hand, *self.played, *laid)]
        won = (t.cards for t in state.tricks if t.winner not in self.foes)
        self.has_trick = any(t.winner not in self.foes for t in state.tricks)
        self.spitze = state.contract.spitze and (
            "DJ" if self.game == "grand" else self.game[0].upper() + "7"
        )
        self.points = points(*laid) + sum(points(*cards) for cards in won)
        self.possible = {each: set(self.out) for each in others}
        for leader, cards in tricks:
            for index, card in enumerate(cards):
                if (who := (leader + index) % 3) in others and self.suit(card) != self.suit(
                    cards[0]
                ):
                    self.possible[who] -= set(self.of(self.suit(cards[0]), DECK))
        if state.shown and not self.declares:
            self.possible[self.declarer] = set(state.hands[self.declarer])
            self.possible[self.partner] -= self.possible[self.declarer]
        self.deals = [state.hands, *(self._redealt(state, random) for _ in range(3))]

    def _redealt(self, state, random):
        places = [list(hand) for hand in state.hands]
        places.append([card for card in state.skat if card in self.out])
        hidden = [each for each in range(4) if each != self.me and places[each]]
        for _ in range(20 if len(hidden) > 1 else 0):
            one, other = random.sample(hidden, 2)
            i, j = random.randrange(len(places[one])), random.randrange(len(places[other]))
            x, y = places[one][i], places[other][j]
            if x in self.possible.get(other, DECK) and y in self.possible.get(one, DECK):
                places[one][i], places[other][j] = y, x
        return places

    def suit(self, card):
        return suit(self.game, card)

    def of(self, name, cards):
        return of(self.game, name, cards)

    def trump(self, card):
        return self.suit(card) == "trumps"

    def length(self, card):
        return len(self.of(self.suit(card), self.hand))

    def higher(self, card, cards):
        same = self.of(self.suit(card), cards)
        return [each for each in same if rank(self.game, each) > rank(self.game, card)]

    def above(self, card):
        return len(self.higher(card, self.out))

    def below(self, card):
        return len(self.of(self.suit(card), self.out)) - self.above(card)

    def with_foes(self, name):
        return {card for foe in self.foes for card in self.of(name, self.possible[foe])}

    def holder(self, *more):
        return (self.leader + winner(self.game, [*self.trick, *more])) % 3

    def takes(self, card):
        return self.holder(card) == self.me

    def surely_ours(self, card):
        led = self.suit([*self.trick, card][0])
        return all(
            self.holder(card, *rest) not in self.foes
            for hands in self.deals
            for rest in product(*(self.of(led, hands[s]) or hands[s] for s in self.behind))
        )

    def may_lose(self, card):
        """Whether an opponent has the trick after this card, or may hold a card that wins it."""
        trick = [*self.trick, card]
        threats = (each for s in self.behind if s in self.foes for each in self.possible[s])
        return self.holder(card) in self.foes or any(
            winner(self.game, [*trick, each]) == len(trick) for each in threats
        )

    def lacks(self, who, name):
        is_void = not any(self.of(name, hands[who]) for hands in self.deals)
        return is_void and not self.of(name, self.possible[who])

    def can_trump(self, who, card):
        has_trumps = bool(self.of("trumps", self.possible[who]))
        return not self.trump(card) and self.lacks(who, self.suit(card)) and has_trumps

    def is_trumped(self, card):
        return any(self.can_trump(foe, card) for foe in self.foes)

    def bares_ten(self, card):
        left = [each for each in self.of(self.suit(card), self.hand) if each != card]
        return not self.trump(card) and left == [card[0] + "T"] and card[0] + "A" in self.out

    def waits(self, card):
        return card[1] == "A" and not self.trump(card) and card[0] + "T" in self.out

    def spent(self, card):
        return {card[0] + "A", card[0] + "T"} <= set(self.played)

    def lower(self, a, b):
        return b in self.higher(a, [b]) or (self.trump(b) and not self.trump(a))

    def exposed(self, card):
        own = self.length(card) - 1 - len(self.higher(card, self.hand))
        return self.below(card) > own


def lead_claims(s, a, b, r):
    trumps = len(s.with_foes("trumps"))
    draws = s.declares and s.trump(a) and not s.trump(b) and r.count == trumps > 0
    side = not s.trump(a) and not s.trump(b) and r.suit == s.suit(a) and r.count == s.length(a)
    return {
        "draw_trumps": lambda: draws,
        "jacks_first": lambda: draws and s.game == "grand" and a[1] == "J",
        "trumps_are_gone": lambda: (
            s.trump(b) > s.trump(a) and all(s.lacks(foe, "trumps") for foe in s.foes)
        ),
        "top_trump": lambda: (
            s.trump(a) and trumps and s.surely_ours(a) and (not s.trump(b) or s.may_lose(b))
        ),
        "cheap_trump": lambda: (
            s.trump(a) and s.trump(b) and points(a) < points(b) and s.may_lose(b)
        ),
        "spare_trumps": lambda: (
            s.trump(b) > s.trump(a) and (r.count, r.other_count) == (s.length(b), trumps)
        ),
        "lead_no_trump": lambda: not s.declares and s.trump(b) > s.trump(a),
        "cash_top_card": lambda: not s.above(a) and not s.is_trumped(a) and s.may_lose(b),
        "would_be_trumped": lambda: s.is_trumped(b) > s.is_trumped(a) and r.suit == s.suit(b),
        "make_declarer_trump": lambda: (
            not s.declares and s.is_trumped(a) > s.is_trumped(b) and r.suit == s.suit(a)
        ),
        "partner_can_trump": lambda: (
            s.can_trump(s.partner, a) > s.can_trump(s.partner, b) and r.suit == s.suit(a)
        ),
        "change_suit": lambda: s.spent(b) > s.spent(a) and r.suit == s.suit(b) != "trumps",
        "short_way_long_suit": lambda: (
            side and s.behind[0] == s.declarer and r.count > r.other_count == s.length(b)
        ),
        "long_way_short_suit": lambda: (
            side and s.behind[1] == s.declarer and r.count < r.other_count == s.length(b)
        ),
        "lead_long_suit": lambda: side and s.declares and s.length(a) > s.length(b),
        "ace_waits_for_ten": lambda: s.waits(b) > s.waits(a),
        "few_left_to_follow": lambda: (
            trumps
            and r.suit == s.suit(b) != "trumps"
            and r.count == len(s.of(r.suit, s.out)) < len(s.of(s.suit(a), s.out))
        ),
        "lose_trick_early": lambda: (
            s.declares
            and s.above(a) > s.above(b) == 0
            and points(a) < 10
            and r.count == len(s.of(r.suit, s.out)) > 1
            and r.suit == s.suit(a) != "trumps"
        ),
        "run_trumps": lambda: (
            s.declares and s.trump(a) > s.trump(b) and not trumps and any(map(s.above, s.hand))
        ),
        "lead_few_points": lambda: points(a) < points(b) and s.may_lose(b),
    }


def following_claims(s, a, b, r):
    theirs, lying = s.holder() in s.foes, points(*s.trick)
    best, more = s.trick[winner(s.game, s.trick)], points(a) > points(b)
    takes = theirs and s.takes(a) > s.takes(b) and r.count == lying
    leaves = theirs and s.takes(b) > s.takes(a) and r.count == lying <= 7

    def reaches(goal):
        is_reached = s.surely_ours(a) and r.count == s.points + lying + points(a) >= goal > s.points
        return is_reached and (s.may_lose(b) or s.points + lying + points(b) < goal)

    return {
        "reach_goal": lambda: reaches(61 if s.declares else 60),
        "reach_schneider": lambda: reaches(90),
        "escape_schneider": lambda: reaches(31),
        "escape_schwarz": lambda: not s.has_trick and s.surely_ours(a) and s.may_lose(b),
        "smear": lambda: s.holder() == s.partner and more and s.surely_ours(a) and s.surely_ours(b),
        "smear_on_top_card": lambda: s.holder() == s.partner and more and not s.above(best),
        "smear_for_partner": lambda: (
            s.behind == [s.partner]
            and more
            and any(winner(s.game, [best, card]) for card in s.possible[s.partner])
        ),
        "take_trick": lambda: takes,
        "trump_in": lambda: takes and s.trump(a) and not s.trump(s.trick[0]),
        "secure_trick": lambda: s.surely_ours(a) and s.may_lose(b) and s.behind,
        "bring_home": lambda: s.takes(a) and s.surely_ours(a) and points(a) >= 10 > points(b),
        "win_cheaply": lambda: s.takes(a) and s.takes(b) and s.lower(a, b),
        "leave_to_partner": lambda: s.holder(a) == s.partner and s.surely_ours(a) and s.takes(b),
        "declarer_in_middle": lambda: (
            not s.behind
            and s.holder(b) != s.holder(a) == (s.declarer - 1) % 3
            and s.holder(b) != s.declarer
        ),
        "throw_off": lambda: leaves and s.trump(b) and s.suit(a) != s.suit(s.trick[0]),
        "let_it_go": lambda: leaves,
        "give_few_points": lambda: s.holder(a) == s.holder(b) in s.foes and points(a) < points(b),
        "risk_few_points": lambda: (
            points(a) < points(b) and s.may_lose(b) and set(s.behind) & set(s.foes)
        ),
        "keep_top_card": lambda: not s.takes(b) and s.above(a) > s.above(b) == 0,
        "play_top_card": lambda: (
            s.takes(a)
            and not s.above(a)
            and s.suit(a) == s.suit(b) == s.suit(s.trick[0])
            and any(s.higher(b, s.possible[foe]) for foe in s.behind if foe in s.foes)
        ),
        "keep_higher": lambda: not s.takes(b) and s.lower(a, b),
        "keep_their_suit": lambda: (
            r.suit == s.suit(b)
            and s.with_foes(r.suit)
            and all(s.lacks(f, s.suit(a)) for f in s.foes)
        ),
        "keep_guarded_card": lambda: (
            not s.takes(b) and s.above(a) > s.above(b) == 1 and s.length(b) > 1
        ),
    }


def any_card_claims(s, a, b, r):
    counts = (r.count, r.other_count) == (s.below(a), s.below(b))
    is_last = r.suit == s.suit(a) and s.length(a) == 1 < s.length(b) and s.of(r.suit, s.out)
    return {
        "keep_spitze": lambda: s.declares and b == s.spitze,
        "guard_ten": lambda: s.bares_ten(b) > s.bares_ten(a) and r.suit == s.suit(b) != s.suit(a),
        "void_suit": lambda: is_last and not s.trump(a) and s.of("trumps", s.hand),
        "make_them_pay": lambda: (
            s.takes(a) and s.suit(a) == s.suit(b) and r.count == s.above(a) < s.above(b)
        ),
        "null_stay_under": lambda: s.takes(b) > s.takes(a) and (s.declares or s.holder() in s.foes),
        "null_shed_high": lambda: (
            s.lower(b, a) and (not s.takes(a) or s.declarer not in (s.me, *s.behind))
        ),
        "null_shed_gap": lambda: s.declares and s.exposed(a) > s.exposed(b),
        "null_play_low": lambda: counts and r.count < r.other_count,
        "null_keep_low": lambda: counts and r.count > r.other_count and not s.takes(a),
        "null_no_free_discard": lambda: (
            s.lacks(s.declarer, r.suit) and r.suit == s.suit(b) and s.with_foes(s.suit(a))
        ),
        "null_void_suit": lambda: is_last and not s.declares,
    }


def holds_for_cards(seat, a, b, reason):
    claims = (following_claims if seat.trick else lead_claims)(seat, a, b, reason)
    claim = (claims | any_card_claims(seat, a, b, reason))[reason.code]
    is_for_its_game = reason.code.startswith("null") == (seat.game == "null")
    return (reason.card, reason.other) == (a, b) and is_for_its_game and claim()
