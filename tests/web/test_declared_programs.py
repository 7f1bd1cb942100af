"""Programs that say so in `hello`."""

from tests.support.refusals import refused
from tests.support.sockets import until
from vorhand_protocol.errors import NotAllowed
from vorhand_protocol.moves import Sit
from vorhand_protocol.table import Options


async def test_a_program_joins_a_quick_match_only_by_invitation_and_is_marked(site):
    person, program = await site.client(), await site.client(program=True)
    opened = await person.quick_match("Anna")
    with refused(NotAllowed("people_only")):
        await program.quick_match("Bot")
    await program.enter(opened.table)
    with refused(NotAllowed("people_only")):
        await program.act(Sit("Bot"))
    await program.enter(opened.table, opened.key)
    await program.act(Sit("Bot"))
    view = await until(person, lambda view: view.players[-1].program)
    assert [player.program for player in view.players] == [False, True]
    assert (await (await site.client()).quick_match("Berta")).table != opened.table


async def test_quick_match_passes_over_a_programs_public_table(site):
    person, program = await site.client(), await site.client(program=True)
    opened = await program.open("Bot", Options(public=True))
    (listing,) = (await person.lobby()).open
    assert listing.seats[0].program
    assert (await person.quick_match("Anna")).table != opened.table
