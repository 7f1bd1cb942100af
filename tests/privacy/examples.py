"""For each stored kind, what a person does to have it written. They type TEXT where they can."""

from msgspec.structs import replace

from tests.accounts.evenings import asked, evening, save_season
from tests.accounts.people import PASSWORD
from tests.moderation.people import name_at, seat
from tests.operating.operators import guest
from vorhand.accounts.learners import update_learner
from vorhand_protocol.learners import GradedGame, Losses

TEXT = "Quirinia"
GRADED = GradedGame("0" * 20, 1, 1, Losses(20, 0, 0, 0, 0), ("bidding",))


async def open_table(site, person, operator):
    return (await seat(person, names=[TEXT], public=True))[0]


async def open_sheet(site, person, operator):
    await asked(person, "open_sheet", names=[TEXT, "Berta", "Clara"], options={})


async def open_room(site, person, operator):
    await asked(person, "open_room", name="Cup", director=TEXT, settings={})


async def open_group(site, person, operator):
    await asked(person, "open_group", name="Regulars", keeper=TEXT)


async def sign_up(site, person, operator):
    await asked(person, "sign_up", user=TEXT, password=PASSWORD, name=TEXT)


async def keep_season(site, person, operator):
    await sign_up(site, person, operator)
    await save_season(person, [], name=TEXT)


async def be_approved(site, person, operator):
    await asked(operator, "approve_director", person=person.identity, approved=True)


async def play_rated_series(site, person, operator):
    await asked(operator, "approve_director", person=operator.identity, approved=True)
    await evening(operator, "Cup", {TEXT: 900, "Berta": 800, "Clara": 700}, {TEXT: person})


async def report(site, person, operator):
    table, _ = await seat(await guest(site), public=True)
    await asked(person, "report", subject=name_at(table, 0, "North"), note=TEXT)


async def block_and_be_blocked(site, person, operator):
    others_table, _ = await seat(await guest(site), public=True)
    await asked(person, "block", subject=name_at(others_table, 0, "North"))
    table = await open_table(site, person, operator)
    await asked(await guest(site), "block", subject=name_at(table, 0, TEXT))


async def be_silenced(site, person, operator):
    await asked(operator, "silence", person=person.identity, days=30, reason=TEXT)


async def become_operator(site, person, operator):
    await site.store.leave_token("k" * 43)
    await asked(person, "become_operator", key="k" * 43)


async def have_a_game_graded(site, person, operator):
    await update_learner(site.store, person.identity, lambda it: replace(it, games=(GRADED,)))


async def invite(site, person, operator):
    await asked(operator, "invite_member")


async def erase_someone(site, person, operator):
    await asked(await guest(site), "erase_me")


EXAMPLES = {
    "table:": open_table,
    "sheet:": open_sheet,
    "room:": open_room,
    "group:": open_group,
    "account:": sign_up,
    "user-name:": sign_up,
    "budget:": sign_up,
    "season:": keep_season,
    "approval:": be_approved,
    "ratings:all": play_rated_series,
    "learner:": have_a_game_graded,
    "report:": report,
    "blocks:": block_and_be_blocked,
    "sanctions:all": be_silenced,
    "erased:all": erase_someone,
    "operator:acts": become_operator,
    "operator:controls": become_operator,
    "operator:invitations": invite,
}
