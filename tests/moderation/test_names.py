"""Names that pass for the operator's, and the badge that does not."""

import pytest

from tests.accounts.people import PASSWORD, sign_up
from tests.moderation.people import hears, person, refusal, refusal_of_move, seat, until
from tests.operating.operators import operator_at
from tests.support.rooms import open_room
from vorhand.moderation.names import ForbiddenName, looks_official

IMITATION = "Betreiber (Admin)"


@pytest.mark.parametrize(
    "name",
    [
        *(IMITATION, "ADMIN", "ServerAdmin", "Der Serverbetreiber", "Anna [Moderatorin]"),
        *("O p e r a t o r", "Adm1n", "Admln", "Adrnin", "0perator", "B\u0435treiber"),
        *("Ad\u200bmin", "\uff21dmin", "\u1d00\u1d05\u1d0d\u026a\u0274", "Ädmin", "Ad\u3164min"),
        *("Anna \U0001f6e1\ufe0f", "Anna \u2714"),
    ],
)
def test_a_name_that_passes_for_the_operators(name):
    assert looks_official(name)


@pytest.mark.parametrize(
    "name", ["Badminton-Uwe", "Admir", "Bernd", "Treiber", "Wladimir", "♣♠", ""]
)
def test_an_ordinary_name(name):
    assert not looks_official(name)


def test_a_forbidden_name_is_found_in_other_spellings_and_a_short_one_only_whole():
    long, short, signs = map(ForbiddenName.of, ("Blöder Idiot", "Al", "♣♠"))
    assert all(map(long.is_in, ("BLODER 1DIOT", "x blöder_idiot 2", "Bl\u043eder Idiot")))
    assert not long.is_in("Blöder")
    assert [short.is_in(name) for name in ("a l", "Alma")] == [True, False]
    assert [signs.is_in(name) for name in ("♣♠", "♥")] == [True, False]


async def test_nobody_else_can_take_such_a_name_anywhere(site):
    guest, member = await person(site), await sign_up(site, "anna")
    await guest.enter(*await seat(await person(site)))
    room, _, _ = await open_room(site)
    await guest.ask("follow_room", room=room.room, key=room.keys.invitation)
    assert {
        await refusal(guest, "open", name=IMITATION),
        await refusal(guest, "quick_match", name=IMITATION),
        await refusal(guest, "say", text="Hello", name=IMITATION),
        await refusal(guest, "sign_up", user="bert", password=PASSWORD, name=IMITATION),
        await refusal(guest, "open_room", name="Cup", director=IMITATION, settings={}),
        await refusal(guest, "room_act", move={"type": "join", "name": IMITATION}),
        await refusal(member, "edit_account", name=IMITATION, listed=True),
        await refusal_of_move(guest, "sit", name=IMITATION),
        await refusal_of_move(guest, "ask_to_look", seat=0, name=IMITATION),
    } == {"name_reserved"}


async def test_the_badge_marks_the_operator_in_every_process_until_the_access_ends(two_sites):
    here, there = two_sites
    operator, guest = await operator_at(here), await person(there)
    await seat(operator, guest, names=("Betreiber", "East"), public=True)

    def badges():
        return [player["operator"] for player in guest.view["players"]]

    await until(guest, lambda: badges() == [True, False])
    for each, text in ((operator, "Order, please"), (guest, "Yes")):
        await each.ask("say", text=text)
        assert (await hears(guest, text))["operator"] == (each is operator)
    [listing] = (await (await person(here)).ask("get_lobby"))["open"]
    assert [seat and seat["operator"] for seat in listing["seats"]] == [True, False, None]

    await operator.ask("end_operator_access", of="own")
    await until(guest, lambda: badges() == [False, False])
    await operator.ask("say", text="Just me")
    assert not (await hears(guest, "Just me"))["operator"]
