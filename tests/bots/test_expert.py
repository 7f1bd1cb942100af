"""The expert and the club player: legal, fair, and stronger than the beginner."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from tests.bots.finished_games import finished, positions_of
from tests.support.games import plausible_move
from vorhand.bots import levels
from vorhand.bots.expert.chance import reseed
from vorhand.bots.expert.evidence import evidence_in_play
from vorhand.bots.expert.games import matadors_in
from vorhand.bots.expert.model import load_model
from vorhand.bots.expert.play_state import HANDS, STATE_SIZE, TURN, declarers_points, legal_cards
from vorhand.bots.expert.trials import replay_to_now
from vorhand.bots.expert.worlds import sample_worlds
from vorhand.bots.seats import knowledge_at
from vorhand.bots.solver.bits import ALL_CARDS, TRUMPS, kind_of, mask_of
from vorhand.skat.cards import DECK, GAME_TYPES
from vorhand.skat.game import Game
from vorhand.skat.house.presets import PRESETS
from vorhand.skat.turns import make_move, prompt_of
from vorhand.skat.value import matadors_of
from vorhand_protocol.errors import Refused
from vorhand_protocol.game import Contract, Deal
from vorhand_protocol.moves import Agree, Bid, Claim, Concede, Declare, Decline, Pass, PickUp, Play

BRIEF = 0.004


def move_of(level, game, position=None):
    knowledge = knowledge_at(game, game.turn if position is None else position)
    return levels.choose(knowledge, level, seed=1, budget_seconds=BRIEF)


def beginner(game):
    return move_of("beginner", game)


def forehand_declaring(hand):
    cards = tuple(hand.split())
    rest = tuple(Random(0).sample([card for card in DECK if card not in cards], 22))
    game = Game.dealt(Deal((cards, rest[:10], rest[10:20]), rest[20:]))
    for move in (Pass(), Pass(), Bid(18)):
        game = make_move(game, game.turn, move)
    return game


def twin_of(game, moves, random):
    """The same moves on a deal with two cards exchanged that the player on turn has not seen."""
    cards = [*sum(game.deal.hands, ()), *game.deal.skat]
    own = game.deal.hands[game.turn] + game.deal.skat * (
        game.picked_up and game.turn == game.auction.winner
    )
    hidden = [index for index, card in enumerate(cards) if card not in own]
    for _ in range(200):
        one, other = random.sample(hidden, 2)
        swapped = list(cards)
        swapped[one], swapped[other] = cards[other], cards[one]
        twin = Game.dealt(
            Deal(tuple(tuple(swapped[p : p + 10]) for p in (0, 10, 20)), tuple(swapped[30:]))
        )
        try:
            for move in moves:
                twin = make_move(twin, twin.turn, move)
        except Refused:
            continue
        if one // 10 != other // 10 and not game.shown:
            return twin
    return None


@pytest.mark.parametrize("level", ["club", "expert"])
def test_changing_hidden_cards_does_not_change_the_choice(level):
    compared = 0
    for seed in range(3):
        moves, random = [], Random(seed)

        def move_in(game, moves=moves, random=random):
            nonlocal compared
            move, twin = move_of(level, game), twin_of(game, moves, random)
            if twin is not None:
                assert move_of(level, twin) == move
                compared += 1
            moves.append(move)
            return move

        finished(seed, move_in)
    assert compared > 60


def test_sampled_worlds_and_the_compiled_state_agree_with_the_rules():
    for seed in range(30):
        random = Random(seed)
        for game in positions_of(seed, lambda game, random=random: plausible_move(game, random)):
            if game.stage != "playing":
                continue
            name, me = game.contract.game, (game.turn - game.declarer) % 3
            evidence, state = (
                evidence_in_play(knowledge_at(game, game.turn)),
                np.zeros(STATE_SIZE, int),
            )
            opening = [game.opening_hands[(game.declarer + step) % 3] for step in range(3)]
            replay_to_now(
                evidence, np.array([mask_of(name, c) for c in (*opening, game.skat)]), state
            )
            assert (state[TURN], legal_cards(state)) == (
                me,
                mask_of(name, prompt_of(game, 0).cards),
            )
            assert name == "null" or declarers_points(state) == game.taken().points

            worlds, weights = sample_worlds(load_model(), evidence, 4, 4)
            assert weights.sum() == pytest.approx(1)
            for world in worlds.tolist():
                assert sum(world) == ALL_CARDS and [h.bit_count() for h in world] == [10, 10, 10, 2]
                assert world[me] == mask_of(name, opening[me])
                assert not game.shown or world[HANDS] == mask_of(name, opening[0])
                assert_allows_the_play(game, world)


def assert_allows_the_play(game, world):
    name = game.contract.game
    masks = [world[(position - game.declarer) % 3] for position in range(3)]
    hands = tuple(tuple(card for card in DECK if mask & mask_of(name, [card])) for mask in masks)
    replayed = Game(
        game.deal, hands, auction=game.auction, contract=Contract(name), order=name
    ).asking(())
    for card in (*(card for trick in game.tricks for card in trick.cards), *game.trick):
        replayed = make_move(replayed, replayed.turn, Play(card))


def test_a_defender_expects_the_declarer_to_hold_trumps():
    games = (game for seed in range(20) for game in positions_of(seed, beginner))
    game = next(
        g for g in games if g.stage == "playing" and g.turn != g.declarer and kind_of(g.order) == 0
    )
    reseed(1)
    worlds, weights = sample_worlds(
        load_model(), evidence_in_play(knowledge_at(game, game.turn)), 400, 200
    )
    declarers, *_, skat = weights @ np.bitwise_count(worlds & TRUMPS[0])
    assert declarers > 4.5 and skat < 0.2


def test_matadors_are_counted_as_the_rules_count_them():
    random = Random(1)
    for game in GAME_TYPES * 200:
        cards = random.sample(DECK, random.choice([2, 12, 30]))
        assert matadors_in(kind_of(game), mask_of(game, cards)) == abs(matadors_of(game, cards))


@pytest.mark.parametrize(
    ("hand", "contract"),
    [
        ("CJ SJ HJ DJ CA CT CK SA ST HA", Contract("grand", True, "schwarz", True)),
        ("C7 C8 C9 S7 S8 S9 H7 H8 D7 D8", Contract("null", hand=True, ouvert=True)),
    ],
)
def test_an_unbeatable_hand_is_played_for_all_it_is_worth(hand, contract):
    game = forehand_declaring(hand)
    assert move_of("expert", game) == Declare(contract)


def test_it_passes_with_nothing_and_takes_the_skat_with_a_middling_hand():
    nothing = forehand_declaring("CK CQ C9 SK SQ S9 HK H9 DQ DT")
    assert (
        move_of("expert", replace(Game.dealt(nothing.deal), hands=(nothing.hands[0],) * 3))
        == Pass()
    )
    assert move_of("expert", forehand_declaring("CJ HJ CA CK C9 SA S8 H9 HK D7")) == PickUp()


@pytest.mark.parametrize("preset", PRESETS)
def test_it_plays_by_any_house_rules(preset):
    rules = replace(PRESETS[preset][0], spitze=True, revolution=True)
    for seed in range(3):
        random = Random(seed)

        def move_in(game, random=random):
            by_expert = game.turn == 0 or game.stage == "playing"
            return move_of("expert", game) if by_expert else plausible_move(game, random)

        assert finished(seed, move_in, rules).stage == "over"


def test_it_answers_claims_and_concessions():
    for hand, answer in (
        ("CJ SJ HJ DJ CA CT CK SA ST HA", Agree()),
        ("CJ HJ CA CK C9 SA S8 H9 HK D7", Decline()),
    ):
        game = make_move(forehand_declaring(hand), 0, Declare(Contract("grand", hand=True)))
        assert move_of("expert", make_move(game, 0, Claim()), 1) == answer
    given_up = make_move(make_move(game, 1, Concede()), 2, Concede())
    assert move_of("expert", given_up, 0) == Agree()


def test_a_second_start_loads_the_compiled_code_and_the_server_loads_none():
    script = """if True:
        import sys, vorhand.cli.serve, vorhand.cli.arena, vorhand.cli.analyse
        assert "numba" not in sys.modules
        from vorhand.bots.solver.point_search import bound_points
        from vorhand.bots.solver.solving import OpenPosition, Solver
        assert bound_points.stats.cache_hits and not bound_points.stats.cache_misses
        hands = (("CJ", "CA", "C7"), ("SJ", "CT", "C8"), ("HJ", "CK", "C9"))
        assert Solver().points(OpenPosition("grand", hands, 0, 0)) == 17
    """
    subprocess.run([sys.executable, "-c", script], check=True)
