"""No frame, legal move, refusal or rejoin depends on a card that the viewer may not know."""

import random

import pytest

from tests.support.rehearsal import (
    PEOPLE,
    SIDE_MOVES,
    Rehearsal,
    random_game_move,
    random_rules,
    spectators_served,
)
from tests.support.twins import Story
from vorhand.bots.seats import knowledge_in
from vorhand.skat.cards import DECK, points_of
from vorhand.skat.deal import commitment_to
from vorhand.skat.value import CONTRACTS
from vorhand.tables import changes, views
from vorhand_protocol import moves
from vorhand_protocol.game import Contract
from vorhand_protocol.house_rules import ISKO
from vorhand_protocol.view import Points

PROBES = [
    *(moves.Play(card) for card in DECK),
    *(moves.Declare(contract) for contract in CONTRACTS[::3]),
    *(moves.Declare(Contract("grand"), DECK[n : n + 2]) for n in range(0, 32, 2)),
    *(moves.Bid(18), moves.Hold(), moves.Pass(), moves.PickUp()),
    *(moves.Push(), moves.Double(), *(moves.Push(DECK[n : n + 2]) for n in range(0, 32, 2))),
    *SIDE_MOVES.values(),
]


def seated_table(seats, seed, rules=ISKO):
    table = Rehearsal(rules=rules, seats=seats, seed=seed, show_points=True)
    # Tables with onlookers get their changes another way, so both kinds must be among these.
    if seats > 3:
        table.act("onlooker", moves.AskToLook(1, "onlooker"))
        table.act("east", moves.AllowLook())
        table.act("asker", moves.AskToLook(2, "asker"))
    return table


class Twins:
    """A table that lacks only the last player's readiness, as each person has seen it so far."""

    def __init__(self, table, people):
        inboxes = {person: table.enter(person) for person in people}
        *others, self._last = table.state.table.humans().values()
        for person in others:
            table.act(person, moves.Ready())
        self._table, self._inboxes = table, inboxes

    async def experience(self, deal, steps, person):
        table = self._table.copy([deal])
        inbox = table.enter(person)
        await spectators_served()
        inbox.payloads[:] = self._inboxes[person].payloads
        for step in ((self._last, moves.Ready()), *steps):
            table.act(*step)
        return await experience(table, person, inbox)


async def experience(table, person, inbox):
    """All that the person has got from the game, and gets by rejoining or by trying any move."""
    await spectators_served()
    payloads = inbox.payloads + table.copy(()).enter(person).payloads
    commitment = commitment_to(table.state.table.seed).encode()
    frames = [payload.replace(commitment, b"") for payload in payloads]
    refusals = table.refusals(person, PROBES)
    seat = table.role(person).seat
    memory = (
        knowledge_in(table.facts.state, seat, table.facts.presence)
        if table.state.game and seat in table.state.table.dealt.playing
        else None
    )
    return frames, refusals, memory and (memory.tricks, memory.discards)


async def check_game(seed, rules=ISKO, viewers=None):
    """At every step, for every viewer or for so many of them."""
    chance, seats = random.Random(seed), 3 + seed % 3
    sees_seat = {
        **{PEOPLE[n]: n for n in range(seats)},
        "onlooker": 1 if seats > 3 else None,
        "asker": None,
        "watcher": None,
    }
    twins = Twins(seated_table(seats, seed + 1, rules), sees_seat)
    table = seated_table(seats, seed, rules)
    inboxes = {person: table.enter(person) for person in sees_seat}
    table.deal()
    playing, story = table.view().playing, Story(table.state.game.deal)
    while table.state.game is not None:
        for person, seat in chance.sample(list(sees_seat.items()), viewers or len(sees_seat)):
            twin = story.twin(playing.index(seat) if seat in playing else None, chance)
            real = await experience(table, person, inboxes[person])
            assert real == await twins.experience(*twin, person), person
        person, move = random_game_move(table, chance)
        story.note(person, move, table.state.game, playing.index(PEOPLE.index(person)))
        table.act(person, move)
    return story


async def test_nobody_can_tell_two_deals_apart():
    stories = [await check_game(seed) for seed in range(18)]
    kinds = {type(move) for story in stories for _, move in story.steps}
    assert kinds >= {moves.Claim, moves.TakeBack, moves.Concede, moves.Agree, moves.Decline}
    played = [story for story in stories if story.declared]
    are_open = [
        s.declared.contract.ouvert or any(m == moves.Claim() for _, m in s.steps) for s in played
    ]
    assert {*zip((s.picked_up for s in played), are_open, strict=True)} >= {
        (True, True),
        (False, True),
        (True, False),
    }
    assert any(story.voids for story in stories)


async def test_nor_under_any_house_rules():
    stories = [await check_game(seed, random_rules(random.Random(seed)), 3) for seed in range(30)]
    made = [move for story in stories for _, move in story.steps]
    assert {*map(type, made)} >= {moves.Kontra, moves.Double, moves.Exchange}
    assert {len(move.cards) for move in made if isinstance(move, moves.Push)} == {0, 2}


async def test_a_planted_leak_of_the_pushed_skat_is_found(monkeypatch):
    def has_jack(_, game):
        return {"picked_up": any(card[1] == "J" for card in game.skat)} if game.pushes else {}

    monkeypatch.setattr(*adding(views, "_game_fields", has_jack))
    with pytest.raises(AssertionError):
        for seed in range(30):
            await check_game(seed, random_rules(random.Random(seed)), 3)


def adding(module, function, extra):
    """A version of the function whose fields include `extra(its arguments)`."""
    honest = getattr(module, function)
    return module, function, lambda *arguments: honest(*arguments) | extra(*arguments)


PLANTED_LEAKS = {
    "the skat to everyone": adding(
        views, "own_fields", lambda state, _: {"skat": state.game.deal.skat} if state.game else {}
    ),
    "the discards' points": adding(
        views,
        "tricks_won_fields",
        lambda _, game: {"points": Points(points_of(game.discards), 0)},
    ),
    "the seed": adding(views, "table_fields", lambda table, *_: {"round": hash(table.seed)}),
    "a neighbour's card, in a change only": (
        changes,
        "_add_card",
        lambda *given, honest=changes._add_card: (
            honest(*given),
            given[4].update(skat=given[1].hands[given[2] - 1][:1]),
        ),
    ),
    "a hand to someone who has only asked": (
        views,
        "position_seen",
        lambda table, role, honest=views.position_seen: (
            honest(table, role) if role.looking is None else 0
        ),
    ),
    "the open hand's order": (views, "open_hand", lambda game: game.hands[game.declarer]),
}


@pytest.mark.parametrize("leak", PLANTED_LEAKS)
async def test_a_planted_leak_is_found(monkeypatch, leak):
    monkeypatch.setattr(*PLANTED_LEAKS[leak])
    with pytest.raises(AssertionError):
        for seed in range(18):
            await check_game(seed)


@pytest.mark.parametrize("seats", [3, 4])
async def test_secret_offers_and_half_answers_reach_nobody_else(seats):
    table = seated_table(seats, seed=1)
    table.deal()
    table.play(moves.Pass(), moves.Pass(), moves.Bid(18), moves.Declare(Contract("grand", True)))
    others = ["east", "north", "onlooker", "watcher"]
    inboxes = [table.enter(person) for person in others]

    async def unnoticed(move):
        await spectators_served()
        before = [
            (list(box.payloads), table.view(p)) for box, p in zip(inboxes, others, strict=True)
        ]
        table.now += 1000
        table.act("south", move)
        await spectators_served()
        return before == [
            (box.payloads, table.view(p)) for box, p in zip(inboxes, others, strict=True)
        ]

    assert await unnoticed(moves.Concede())
    assert await unnoticed(moves.Withdraw())
    table.act("east", moves.Claim())
    assert await unnoticed(moves.Agree())
    assert not await unnoticed(moves.StepAway())
