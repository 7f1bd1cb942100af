"""Computers claim what is certain and give up what is hopeless, and never lose a point by it."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from tests.skat.table import Table
from tests.support.games import plausible_move, random_deal, turn_moves
from vorhand.bots import levels
from vorhand.bots.player import choose
from vorhand.bots.seats import knowledge_at, table_for
from vorhand.bots.solver.solving import OpenPosition, Solver
from vorhand.hosting.tables.automatic_moves import AutomaticMoves
from vorhand.skat.cards import DECK, SUIT_IN, TRUMPS_IN
from vorhand.skat.game import Game
from vorhand.skat.result import claimed
from vorhand.skat.turns import make_move
from vorhand.tables.changes import TableFacts
from vorhand.tables.state import ListMember, State
from vorhand.tables.waiting import Presence
from vorhand_protocol.game import Deal
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.moves import Agree, Claim, Concede, Declare, Decline, Play, Withdraw
from vorhand_protocol.view import Player

UNBEATABLE = "CJ SJ HJ DJ CA CT SA ST HA DA"


def move_of(game, position, *, stand_in=False, among_people=False):
    knowledge = knowledge_at(game, position)
    if among_people:
        view = replace(knowledge.view, players=(Player("", computer=False),) * 3)
        knowledge = replace(knowledge, view=view)
    return choose(knowledge, stand_in=stand_in)


def deal_with_low_hand(random):
    low = sorted(DECK, key=lambda card: "789TJQKA".index(card[1]) + random.gauss(0, 1.5))
    rest = tuple(random.sample(low[10:], 22))
    return Deal((tuple(low[:10]), rest[:10], rest[10:20]), rest[20:])


def positions_in_play(random, deals):
    """Of games that are played to the last card, many of them nulls or with a Spitze."""
    for number in range(deals):
        deal = random_deal(random) if number % 5 else deal_with_low_hand(random)
        game = Game.dealt(deal, HouseRules(spitze=True))
        while game.stage != "over":
            if game.stage == "playing":
                yield game
            move = move_of(game, game.turn, stand_in=game.stage == "playing")
            if game.stage == "playing" and random.random() < 0.15:
                move = plausible_move(game, random)
            elif isinstance(move, Declare) and move.contract.game != "null":
                lowest = TRUMPS_IN[move.contract.game][-1]
                if lowest in game.hands[game.turn] and lowest not in move.discards:
                    spitze = random.random() < 0.5
                    move = replace(move, contract=replace(move.contract, spitze=spitze))
            game = make_move(game, game.turn, move)


def redealt(game, random):
    """The game with the cards that the declarer has not seen shuffled, as the play allows."""
    suit, defenders = SUIT_IN[game.order], [p for p in range(3) if p != game.declarer]
    tricks = [(trick.leader, trick.cards) for trick in game.tricks] + [(game.leader, game.trick)]
    voids = {
        ((leader + index) % 3, suit[cards[0]])
        for leader, cards in tricks
        for index, card in enumerate(cards)
        if suit[card] != suit[cards[0]]
    }
    hands = {p: list(game.hands[p]) for p in defenders}
    hands |= {"skat": list(game.skat)} if game.contract.hand else {}
    for _ in range(60):
        one, other = random.sample([*hands], 2)
        mine, yours = random.choice(hands[one]), random.choice(hands[other])
        if not {(one, suit[yours]), (other, suit[mine])} & voids:
            hands[one][hands[one].index(mine)] = yours
            hands[other][hands[other].index(yours)] = mine
    return replace(game, hands=tuple(tuple(hands.get(p, game.hands[p])) for p in range(3)))


def played_on(game, random):
    """The declarer is a computer whose claim was declined, and the defenders play anything."""
    while game.stage != "over":
        is_declarer = game.turn == game.declarer
        move = move_of(game, game.turn) if is_declarer else random.choice(turn_moves(game))
        assert isinstance(move, Play)
        game = make_move(game, game.turn, move)
    return game


def test_a_claim_holds_in_any_deal_that_the_declarer_thinks_possible_and_is_made_good():
    random, solver, claims = Random(1), Solver(), Counter()
    for game in positions_in_play(random, 160):
        if game.turn != game.declarer or move_of(game, game.turn) != Claim():
            continue
        contract = game.contract
        claims["null" if contract.game == "null" else contract.spitze] += 1
        promised = claimed(game.declaration(), game.taken())
        for world in (game, *(redealt(game, random) for _ in range(4))):
            position = OpenPosition(
                contract.game, world.hands, game.declarer, game.leader, game.trick
            )
            assert solver.makes_null_or_schwarz(position), world
        declined = make_move(make_move(game, game.turn, Claim()), (game.turn + 1) % 3, Decline())
        made = played_on(declined, random).result
        assert (made.score, made.tricks) == (promised.score, promised.tricks), game
    assert claims[False] > 40 and claims[True] > 5 and claims["null"] > 5, claims


def best_for_defenders(game):
    """The declarer's lowest score, even if all three work towards it."""
    if game.stage == "over":
        return game.result.score
    return min(best_for_defenders(make_move(game, game.turn, move)) for move in turn_moves(game))


def test_a_defender_gives_up_only_what_no_play_could_improve():
    conceded = 0
    for game in positions_in_play(Random(2), 120):
        if len(game.tricks) < 7 or game.turn == game.declarer or game.contract.game == "null":
            continue
        if move_of(game, game.turn, among_people=True) == Concede():
            assert isinstance(move_of(game, game.turn), Play)
            offered = make_move(game, game.turn, Concede())
            assert isinstance(move_of(offered, game.turn, among_people=True), Play)
            asked = make_move(offered, 3 - game.turn - game.declarer, Concede())
            assert make_move(asked, game.declarer, Agree()).result.score <= best_for_defenders(game)
            conceded += 1
    assert conceded > 30


def test_an_offer_to_give_up_is_withdrawn_when_there_is_hope_again():
    game = Table(UNBEATABLE).forehand_wins_at(18).declare("grand hand").game
    offered = make_move(make_move(game, 0, Play("CJ")), 1, Concede())
    assert move_of(offered, 1, among_people=True) == Withdraw()


def test_every_level_claims_but_no_stand_in():
    game = Table(UNBEATABLE).forehand_wins_at(18).declare("grand hand").game
    for level in ("beginner", "club", "expert"):
        assert levels.choose(knowledge_at(game, 0), level, seed=1) == Claim()
    assert isinstance(move_of(game, 0, stand_in=True), Play)


def test_a_concession_is_declined_when_schwarz_is_certain():
    game = Table(UNBEATABLE).forehand_wins_at(18).declare("grand hand").game
    assert move_of(make_move(make_move(game, 1, Concede()), 2, Concede()), 0) == Decline()


def test_a_computer_gives_a_person_time_to_answer_its_claim():
    game = Table(UNBEATABLE).forehand_wins_at(18).declare("grand hand").game
    table = table_for(game).with_member(2, ListMember("Anna"))
    moves = AutomaticMoves(None, None, None, bot_delay=1)

    def acts_at(game):
        return moves._next_time(TableFacts(State(table, game, 0, since=0), {}, Presence()))

    asked = make_move(game, 0, Claim())
    assert acts_at(asked) == acts_at(game) == 2000
    assert acts_at(make_move(asked, 1, Agree())) == 8000
