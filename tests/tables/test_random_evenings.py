"""Seeded evenings in which everyone does anything that is offered."""

import contextlib
import random
from typing import get_args

import pytest
from msgspec import msgpack

from tests.support.rehearsal import (
    PEOPLE,
    SIDE_MOVES,
    Rehearsal,
    listed_turns,
    random_game_move,
    random_rules,
    spectators_served,
)
from vorhand.skat.cards import DECK
from vorhand.skat.value import bid_values, contracts_under
from vorhand.tables.log import TableEntry, replayed
from vorhand.tables.waiting import Presence
from vorhand_protocol import codec, moves
from vorhand_protocol.errors import NotOffered, Refused
from vorhand_protocol.house_rules import ISKO, HouseRules, Scoring
from vorhand_protocol.table import Options
from vorhand_protocol.to_client import Snapshot

EVERYONE = (*PEOPLE, "guest", "watcher")
EVERY_GAME = HouseRules(grand_ouvert_36=True, spitze=True, revolution=True)
EVERY_CONTRACT = tuple(contracts_under(EVERY_GAME))
ALWAYS_TRIED = (
    *(moves.Pass(), moves.Hold(), moves.PickUp(), moves.Double(), moves.Push()),
    *SIDE_MOVES.values(),
    *map(moves.Bid, (0, 19, 265, *bid_values(EVERY_GAME))),
    *map(moves.Play, DECK),
    *(moves.Declare(contract, ()) for contract in EVERY_CONTRACT),
)
SOME_RULES = [ISKO, *(random_rules(random.Random(seed)) for seed in range(9))]


def table_at(seed):
    return Rehearsal(seed=seed, seats=3 + seed % 3, rules=SOME_RULES[seed % 2 and seed % 10])


def table_moves(chance):
    seat, key = chance.randrange(5), chance.choice("ab") * 22
    options = Options(
        seats=chance.choice([3, 4, 5]),
        rounds=chance.choice([None, 1, 9]),
        show_points=seat < 2,
        scoring=chance.choice(get_args(Scoring)),
        stake=chance.choice([None, 0.25]),
        rules=chance.choice(SOME_RULES),
    )
    return [
        *(moves.Sit("name"), moves.Ready("ab"), moves.Leave(), moves.StepAway(), moves.ComeBack()),
        *(moves.AskStandIn(seat), moves.IssueSeatLink(seat, key), moves.UseSeatLink(key)),
        *(moves.AskToLook(seat, "name"), moves.AllowLook(), moves.EndLook(), moves.AddComputer()),
        *(moves.Remove(seat), moves.SwapSeats(seat, chance.randrange(5))),
        *(moves.SetOptions(options), moves.CallLastRound(), moves.Finish(), moves.Rematch()),
        *(moves.SettleUp(), moves.SettleUp(paid=False), moves.SettlePlayer(seat)),
        moves.Reclaim("name"),
    ]


def offered(table, person, move):
    return move.__struct_config__.tag in table.view(person).offers


def step(table, chance, *, looking=True):
    table.now += chance.choice([0, 500, 70_000])
    if chance.random() < 0.03:
        online = frozenset(chance.sample(EVERYONE, 4))
        table.show(Presence(online, chance.randrange(3), resumed=table.now))
    elif table.state.game is not None and chance.random() < 0.85:
        table.act(*random_game_move(table, chance))
    else:
        person, choices = chance.choice(EVERYONE), table_moves(chance)
        choices += [moves.Ready("cd"), moves.Sit("name"), moves.ComeBack()] * 6
        choices = [move for move in choices if looking or not isinstance(move, moves.AskToLook)]
        if len(table.state.table.humans()) < 2:
            # A table that all have left is over, and so would the evening be.
            choices = [move for move in choices if not isinstance(move, moves.Leave | moves.Remove)]
        if choices := [move for move in choices if offered(table, person, move)]:
            with contextlib.suppress(Refused):
                table.act(person, chance.choice(choices))


@pytest.mark.parametrize("seed", range(12))
async def test_changes_merged_in_order_equal_the_complete_view(seed):
    chance, table = random.Random(seed), table_at(seed)
    inboxes = {person: table.enter(person) for person in EVERYONE}
    held = {}
    for _ in range(1200):
        # Onlookers keep a table off the short way to its changes.
        step(table, chance, looking=seed < 4)
        await spectators_served()
        for person, inbox in inboxes.items():
            for message in inbox.take():
                is_whole = isinstance(message, Snapshot)
                held[person] = message.view if is_whole else codec.merged(held[person], message)
            assert held[person] == table.view(person)
    assert table.state.table.deal >= 5


@pytest.mark.parametrize("seed", range(6))
async def test_replaying_the_stored_log_gives_every_state_again(seed):
    chance, table = random.Random(seed), table_at(seed)
    state, read = None, 0
    for _ in range(1200):
        step(table, chance)
        for entry in table.log[read:]:
            state = replayed(state, msgpack.decode(msgpack.encode(entry), type=TableEntry))
        read = len(table.log)
        assert state == table.state


@pytest.mark.parametrize("seed", range(8))
async def test_a_move_is_accepted_exactly_when_the_view_lists_it(seed):
    chance, table = random.Random(seed), table_at(seed)
    for _ in range(400):
        step(table, chance)
        person = chance.choice([*EVERYONE, *[table.on_turn()] * 7])
        if not isinstance(person, str):
            continue
        view = table.view(person)
        pair = tuple(card for card in view.hand if card in chance.sample(DECK, 16))[:2]
        listed = {*listed_turns(view), *(SIDE_MOVES.get(offer) for offer in view.offers)}
        tries = [
            *ALWAYS_TRIED,
            *(moves.Push(pair), moves.Exchange(pair)),
            *(moves.Declare(contract, pair) for contract in EVERY_CONTRACT),
        ]
        for move, refusal in zip(tries, table.refusals(person, tries), strict=True):
            assert (refusal is None) == (move in listed), move
        tries = table_moves(chance)
        for move, refusal in zip(tries, table.refusals(person, tries), strict=True):
            assert (refusal != NotOffered()) == offered(table, person, move)
