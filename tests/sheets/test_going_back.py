"""The owner gets a sheet back as it was, whatever a writer has done to it."""

import pytest
from msgspec.structs import replace

from tests.accounts.evenings import asked
from tests.accounts.people import problem_of
from tests.sheets.test_hosted import edit, follower, line, names_in, opened, shown_until
from tests.support.retention import sweep
from vorhand.hosting.logs import documents
from vorhand.hosting.sheets import history, service
from vorhand.sheets.state import NewHead
from vorhand.web.limits import Limits, Rate
from vorhand.web.settings import WebSettings
from vorhand_protocol.errors import Refused, Unavailable

REMOVAL = {"type": "remove_line", "number": 1}
# Each won grand moves 98 cents from each of the two others.
ONE_GAME, TWO_GAMES = {0: 196, 1: -98, 2: -98}, {0: 392, 1: -196, 2: -196}


@pytest.fixture
async def site(start_site):
    return await start_site(WebSettings(Limits(messages=Rate(1e6, 1e6))))


def back(before):
    return {"type": "go_back", "before": before}


async def view_of(socket, link):
    return (await socket.ask("follow_sheet", **link))["view"]


async def carried(socket, link):
    balances = (await view_of(socket, link))["settlement"]["carried"]
    return {each["player"]: each["cents"] for each in balances}


async def spoiled(site):
    """Two games, of which a writer removes one, and then closes this evening and the next."""
    owner, first, _ = await opened(site, stake=1)
    spoiler, _ = await follower(site, first)
    for revision, move in enumerate([line(), line(), REMOVAL]):
        assert await edit(spoiler if revision else owner, revision, move) == "done"
    links = [first]
    for revision in (3, 0):
        links.append(
            first | {"sheet": (await spoiler.ask("next_evening", revision=revision))["sheet"]}
        )
        await view_of(spoiler, links[-1])
    return owner, spoiler, links


async def test_a_closed_evening_comes_back_and_later_evenings_follow(site):
    owner, spoiler, (first, _, third) = await spoiled(site)
    runs = (await owner.ask("get_sheet_changes"))["runs"]
    assert [(r["first"], r["kind"], r["writer"] is None, r["lines_before"]) for r in runs] == [
        (4, "closed", False, 1),
        (3, "corrected", False, 2),
        (2, "wrote", False, 1),
        (1, "wrote", True, 0),
    ]
    assert await edit(owner, 4, line()) == "not_offered"
    assert await edit(owner, 3, back(3)) == "stale"
    assert await edit(owner, 4, back(5)) == "bad_entry"
    for _ in range(2):
        assert await edit(owner, 4, back(3), id="once") == "done"
    view = await view_of(owner, first)
    assert (view["lines"], view["corrections"], view["revision"]) == (2, 2, 5)
    assert await carried(spoiler, third) == TWO_GAMES

    await view_of(spoiler, first)
    assert problem_of(await spoiler.ask("get_sheet_changes")) == "not_offered"
    for move in (back(1), REMOVAL):
        assert await edit(spoiler, 5, move) == "not_offered"
    assert await edit(owner, 5, back(5)) == "done"
    assert await carried(spoiler, third) == ONE_GAME
    assert await edit(owner, 6, line()) == "done"
    assert await carried(spoiler, third) == TWO_GAMES
    newcomer = {"type": "set_seats", "seats": [{"player": 0}, {"player": 1}, {"name": "X"}]}
    assert await edit(owner, 7, newcomer) == "bad_entry"


async def clear_as_format_1_did(site, links):
    for link in links:
        document = await site.hub.logs.documents.get(service.SHEET, link["sheet"])
        document.state = replace(document.state, format=1)
    await document.perform("0.1.0", "", lambda it: NewHead(replace(it.sheet.head, carried=())))


@pytest.mark.parametrize("in_format_1", [False, True])
async def test_only_the_difference_is_owed_once_the_carried_is_paid(site, in_format_1):
    owner, spoiler, (first, second, third) = await spoiled(site)
    if in_format_1:
        await clear_as_format_1_did(site, [first, second, third])
    else:
        assert await edit(spoiler, 0, {"type": "clear_carried"}) == "done"
    assert await carried(spoiler, third) == {}
    assert await edit(owner, 4, back(3)) == "done"
    assert await carried(owner, third) == ONE_GAME
    assert await edit(owner, (await view_of(owner, third))["revision"], back(1)) == "done"
    assert await carried(owner, third) == TWO_GAMES
    assert await edit(owner, (await view_of(owner, third))["revision"], back(2)) == "done"
    assert await carried(owner, third) == ONE_GAME


async def test_whoever_has_a_later_evening_open_is_shown_the_correction(site):
    owner, spoiler, _ = await spoiled(site)
    assert await edit(owner, 4, back(3)) == "done"
    await shown_until(spoiler, lambda view: view["settlement"]["carried"][0]["cents"] == 392)


@pytest.mark.parametrize("expires", [False, True])
async def test_a_correction_that_was_cut_short_arrives_all_the_same(site, monkeypatch, expires):
    owner, spoiler, (first, second, third) = await spoiled(site)
    store_the_change = service.edit

    async def fail(*given):
        await store_the_change(*given)
        raise Refused(Unavailable())

    with monkeypatch.context() as patch:
        patch.setattr(service, "edit", fail)
        assert await edit(owner, 4, back(3)) == "unavailable"
    if expires:
        await view_of(owner, (await opened(site))[1])
        await sweep(site, 400, days_for_lists=365)
        assert problem_of(await owner.ask("follow_sheet", **first)) == "no_such_table"
        assert problem_of(await owner.ask("follow_sheet", **second)) == "no_such_table"
    assert await carried(spoiler, third) == TWO_GAMES


async def test_an_evening_opened_while_the_owner_goes_back_follows_too(site, monkeypatch):
    owner, link, _ = await opened(site, stake=1)
    spoiler, _ = await follower(site, link)
    for revision, move in enumerate([line(), REMOVAL]):
        assert await edit(spoiler, revision, move) == "done"
    read_authors = service.read_authors

    async def meanwhile(*given):
        assert await edit(owner, 3, back(2)) == "done"
        return await read_authors(*given)

    monkeypatch.setattr(service, "read_authors", meanwhile)
    later = (await spoiler.ask("next_evening", revision=2))["sheet"]
    assert await carried(owner, link | {"sheet": later}) == ONE_GAME


async def test_a_waiting_game_clashes_and_an_erased_name_stays_erased(site):
    owner, link, _ = await opened(site)
    mate, _ = await follower(site, link)
    seats = {"type": "set_seats", "seats": [{"player": 0}, {"player": 1}, {"name": "West"}]}
    for revision, move in enumerate([seats, line(), REMOVAL]):
        assert await edit(mate, revision, move) == "done"
    await asked(mate, "erase_me", own_names=["West"])
    assert await edit(owner, 3, back(3)) == "done"
    for revision in (2, 3):
        assert await edit(owner, revision, line()) == "stale"
    view = await view_of(owner, link)
    assert view["lines"] == 1 and "West" not in names_in(view)


async def test_pages_list_every_change_once_across_checkpoints(site, monkeypatch):
    monkeypatch.setattr(documents, "MAX_REPLAYED", 1)
    monkeypatch.setattr(history, "WORK_PER_PAGE", 1)
    monkeypatch.setattr(history, "ENTRIES_PER_READ", 2)
    owner, link, _ = await opened(site)
    for revision in range(6):
        assert await edit(owner, revision, line(dealer=0)) == "done"
        await asked(owner, "replace_sheet_links")
    pages = [await owner.ask("get_sheet_changes")]
    while pages[-1]["earlier"] and len(pages) < 20:
        pages.append(await owner.ask("get_sheet_changes", before=pages[-1]["earlier"]))
    runs = [run for page in pages for run in page["runs"]]
    assert len(pages) > 2 and sum(run["count"] for run in runs) == 6
    for revision, run in enumerate(runs, 6):
        assert await edit(owner, revision, back(run["first"])) == "done"
        assert (await view_of(owner, link))["lines"] == run["lines_before"]
