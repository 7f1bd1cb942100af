"""The audit passes a real table's histories, and names each way of spoiling them."""

import pytest
from msgspec.structs import replace

from tests.faults.audit import audit, read_entries
from tests.faults.setups import first_deal
from tests.faults.witness import Sight
from tests.support.sockets import in_mid_trick, play_together
from vorhand.hosting.logs.records import read_names
from vorhand.hosting.tables import storage
from vorhand_protocol.table import Options


def drop_the_last_entry(entries, history):
    entries.pop()


def repeat_a_card(entries, history):
    entries.append(entries[-1])


def have_the_server_play_for_a_person(entries, history):
    entries[-1] = replace(entries[-1], by=0, move_id="")


def refuse_a_stored_move(entries, history):
    history.refused.add(history.acknowledged[-1][0])


def swap_two_acknowledgements(entries, history):
    history.acknowledged[-2:] = reversed(history.acknowledged[-2:])


def see_another_game(entries, history):
    history.sights.append(Sight(0, may_be_behind=True))


def see_an_earlier_state(entries, history):
    history.sights.append(history.sights[0])


SPOILERS = {
    drop_the_last_entry: {"lost", "forked"},
    repeat_a_card: {"forked"},
    have_the_server_play_for_a_person: {"doubled"},
    refuse_a_stored_move: {"doubled"},
    swap_two_acknowledgements: {"forked"},
    see_another_game: {"forked"},
    see_an_earlier_state: {"forked"},
}


@pytest.mark.parametrize("spoil", SPOILERS)
async def test_a_spoiled_table_is_found_out(site, spoil):
    async with first_deal([site] * 3, Options()) as (table, players):
        await play_together(players, in_mid_trick)
    entries = await read_entries(site.store, table)
    names = await read_names(site.store, storage.owner_of(table))
    histories = [player.history for player in players]

    def verdicts(*, must_finish):
        return {each.verdict for each in audit(entries, names, histories, must_finish=must_finish)}

    assert verdicts(must_finish=False) == set()
    assert verdicts(must_finish=True) == {"stuck"}
    spoil(entries, histories[0])
    assert verdicts(must_finish=False) == SPOILERS[spoil]
