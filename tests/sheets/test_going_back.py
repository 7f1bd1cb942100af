"""The owner gets a sheet back as it was, whatever a writer has done to it."""

import pytest

from tests.accounts.evenings import asked
from tests.accounts.people import problem_of
from tests.sheets.test_hosted import edit, follower, line, names_in, opened
from vorhand.hosting.logs import documents
from vorhand.hosting.sheets import history, later_evenings, service
from vorhand.sheets.ledger import Ledger
from vorhand.sheets.state import Sheet, SheetHead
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


@pytest.mark.parametrize("knows_what_it_took_over", [True, False])
async def test_only_the_difference_is_owed_once_the_carried_is_paid(
    site, monkeypatch, knows_what_it_took_over
):
    next_evening = Ledger.next_evening

    def as_in_format_1(*given):
        head = next_evening(*given).head
        return Sheet(
            SheetHead(head.options, head.players, head.seated, head.carried, head.previous)
        )

    if not knows_what_it_took_over:
        monkeypatch.setattr(Ledger, "next_evening", as_in_format_1)
    owner, spoiler, (_, _, third) = await spoiled(site)
    assert await edit(spoiler, 0, {"type": "clear_carried"}) == "done"
    assert await edit(owner, 4, back(3)) == "done"
    assert await carried(owner, third) == ONE_GAME
    assert await edit(owner, (await view_of(owner, third))["revision"], back(1)) == "done"
    assert await carried(owner, third) == TWO_GAMES


async def test_opening_a_later_evening_finishes_what_was_cut_short(site, monkeypatch):
    owner, spoiler, (_, _, third) = await spoiled(site)

    async def fail(*_):
        raise Refused(Unavailable())

    with monkeypatch.context() as patch:
        patch.setattr(later_evenings, "_pass_on", fail)
        assert await edit(owner, 4, back(3)) == "unavailable"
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
    while pages[-1]["earlier"]:
        pages.append(await owner.ask("get_sheet_changes", before=pages[-1]["earlier"]))
    runs = [run for page in pages for run in page["runs"]]
    assert len(pages) > 2 and sum(run["count"] for run in runs) == 6
    for revision, run in enumerate(runs, 6):
        assert await edit(owner, revision, back(run["first"])) == "done"
        assert (await view_of(owner, link))["lines"] == run["lines_before"]
