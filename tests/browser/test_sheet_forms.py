"""The score sheet's forms save what they show."""

from playwright.async_api import expect

from tests.browser.checks import all_faults
from tests.browser.sheet_keepers import (
    NAMES,
    begin,
    begin_game,
    game,
    has_totals,
    key,
    new_sheet,
    number_field,
    offers,
    open_line,
    save,
    start_sheet,
    tap,
    unfold,
    write_quickly,
)

BOCK = {"bock": ["grand_lost"]}
PASSED = {"type": "passed_entry"}


async def test_card_points_refine_the_outcome_that_was_chosen(visitors, server):
    async with new_sheet(server) as mate:
        keeper = await visitors.arrive(mate.link(server.url))
        points = number_field(keeper, "Card points")
        await begin_game(keeper, "Anna", "grand")
        await key(keeper, "How many", "4")
        await key(keeper, "Declared", "Ouvert")
        await unfold(keeper)
        await points.press_sequentially("119")
        await offers(keeper, "−528")
        await points.clear()
        await points.press_sequentially("120")
        await offers(keeper, "+264")
        await save(keeper)

        await begin_game(keeper, "Ben", "lost")
        await unfold(keeper)
        await points.press_sequentially("45")
        await points.clear()
        await keeper.dialog.get_by_label("Foul").select_option("defenders")
        await offers(keeper, "+24")
        await keeper.dialog.get_by_label("Foul").select_option("null")
        await offers(keeper, "−48")
        # Folded away, a bad number must neither be dropped nor leave Save without effect.
        for mistyped in ("130", "-", "4.5"):
            await points.clear()
            await points.press_sequentially(mistyped)
            await keeper.sees("cannot be right", ".form-foot")
            await expect(keeper.dialog.locator("[type=submit]")).to_be_disabled()
        assert await all_faults(keeper.page) == []
        await points.clear()
        await save(keeper)
        assert await mate.values() == [264, -48]


async def test_points_stay_with_their_people_when_the_dealer_is_corrected(visitors, server):
    async with new_sheet(server, NAMES[:4], rules={"all_pass": "ramsch"}, scoring="plain") as mate:
        keeper = await visitors.arrive(mate.link(server.url))
        dealer = keeper.dialog.get_by_label("Dealer")
        await begin(keeper, "ramsch")
        await number_field(keeper, "Ben").fill("70")
        await number_field(keeper, "Dora").fill("45")
        await unfold(keeper)
        await dealer.select_option(label="Dora")
        await keeper.sees("Dora sits this deal out", ".form-foot")
        await expect(keeper.dialog.locator("[type=submit]")).to_be_disabled()
        await dealer.select_option(label="Clara")
        await offers(keeper, "−75")
        await save(keeper)
        await has_totals(keeper, 0, -75, 0, 0)

        await begin(keeper, "score")
        await expect(keeper.dialog.locator("[type=submit]")).to_be_disabled()
        await number_field(keeper, "Clara").press_sequentially("-48")
        await save(keeper)
        await open_line(keeper, 2)
        await unfold(keeper)
        await dealer.select_option(label="Anna")
        await save(keeper)
        await has_totals(keeper, 0, -75, -48, 0)
        assert [line["row"]["dealer"] for line in await mate.rows()] == [2, 0]


async def test_a_bock_set_by_hand_shows_and_can_be_reset(visitors, server):
    async with new_sheet(server, rules=BOCK) as mate:
        await mate.write(game(0, outcome="lost"), PASSED)
        await mate.write(game(1), bocks=2)
        keeper = await visitors.arrive(mate.link(server.url))
        await open_line(keeper, 3)
        bock = keeper.dialog.get_by_role("combobox", name="Bock")
        await expect(bock.locator("option:checked")).to_have_text("×4, by hand")
        await keeper.sees("As tracked: ×2", "dialog")
        await offers(keeper, "+192")
        await bock.select_option(label="As tracked")
        await offers(keeper, "+96")
        await save(keeper)

        # A deal that was passed in has no Bock of its own, but a game in its place does.
        await open_line(keeper, 2)
        await key(keeper, "Declarer", "Clara")
        await offers(keeper, "+48")
        await save(keeper)
        assert await mate.values() == [-96, 48, 96]
        assert [line["tracked_bocks"] for line in await mate.rows()] == [None] * 3
        await expect(keeper.page.get_by_role("img", name="corrected")).to_have_count(2)
        await keeper.sees("2 corrections")


async def test_a_correction_goes_by_the_terms_of_its_line(visitors, server):
    async with new_sheet(server, rules={"kontra": True}) as mate:
        await mate.write(game(0, calls=1))
        await mate.move("set_sheet_options", options={"stake": 1})
        await mate.write(game(1))
        keeper = await visitors.arrive(mate.link(server.url))
        todays = keeper.dialog.get_by_label("today’s rules")
        await open_line(keeper, 2)
        await offers(keeper, "+48")
        await expect(todays).to_have_count(0)
        await keeper.close_dialog()

        await open_line(keeper, 1)
        await key(keeper, "Doubled", "Re")
        await offers(keeper, "+192")
        await save(keeper)
        assert await mate.values() == [192, 48]
        await open_line(keeper, 1)
        await todays.check()
        await offers(keeper, "+48")
        await expect(keeper.dialog.get_by_role("group", name="Doubled")).to_have_count(0)
        await save(keeper)
        first = (await mate.rows())[0]
        assert (first["row"]["scores"], first["row"]["stake"]) == ([0, 0, 48], 1)


async def test_an_open_form_follows_what_another_writer_changes(visitors, server):
    async with new_sheet(server, rules={**BOCK, "kontra": True}) as mate:
        keeper = await visitors.arrive(mate.link(server.url))
        await begin_game(keeper, "Ben", "hearts")
        await key(keeper, "Doubled", "Re")
        await offers(keeper, "+80")
        await mate.write(game(0, outcome="lost"))
        await offers(keeper, "+160")
        await mate.move("set_sheet_options", options={"rules": BOCK})
        await offers(keeper, "+40")
        await keeper.press(keeper.dialog.locator("[type=submit]"))
        await keeper.sees("Someone has just changed the sheet", "dialog")
        await save(keeper)
        assert await mate.values() == [-96, 40]

        # A line further down leaves the form open; one above moves its line away.
        await open_line(keeper, 1)
        await tap(keeper, "won")
        await mate.write(game(2), number=2)
        await keeper.sees("1 correction")
        await save(keeper)
        await open_line(keeper, 2)
        await mate.write(game(2), number=2, insert=True)
        await keeper.sees("Please look at the game again", ".toasts")
        await expect(keeper.page.locator("dialog[open]")).to_have_count(0)
        assert await mate.values() == [48, 48, 48]


async def test_players_and_rules_do_not_undo_another_writers_change(visitors, server):
    async with new_sheet(server, ("Anna", "Ben", "anna")) as mate:
        keeper = await visitors.arrive(mate.link(server.url))
        await keeper.press(keeper.button("Rules and stake"))
        await mate.move("set_sheet_options", options={"stake": 2})
        await keeper.sees("Someone has just changed this", "dialog")
        await keeper.dialog.get_by_label("Scoring").select_option("plain")
        await mate.write(PASSED)
        await keeper.sees("For the games so far too", "dialog")
        await save(keeper)
        options = (await mate.view())["options"]
        assert (options["stake"], options["scoring"]) == (2, "plain")

        await keeper.sees("anna (2)")
        await keeper.press(keeper.button("Players"))
        await mate.move("set_seats", seats=[*({"player": n} for n in range(3)), {"name": "Dora"}])
        await expect(keeper.dialog.get_by_label("Player 4", exact=True)).to_have_value("Dora")
        await expect(keeper.dialog.get_by_label("Player 3", exact=True)).to_have_value("anna")
        await keeper.sees("(2)", ".namesake")
        await keeper.dialog.get_by_label("Player 1", exact=True).fill("Anne")
        await save(keeper)
        view = await mate.view()
        assert [player["name"] for player in view["players"]] == ["Anne", "Ben", "anna", "Dora"]
        assert view["seated"] == [0, 1, 2, 3]


async def test_the_owner_replaces_the_links_and_removes_games_at_once(visitors, server):
    owner = await start_sheet(visitors, server, NAMES[:3])
    for declarer in range(3):
        await write_quickly(owner, declarer, "grand")
    spoiler = await visitors.arrive(owner.page.url)
    await has_totals(spoiler, 98, 98, 98)
    await owner.press(owner.button("Share"))
    old = await owner.shared_link()
    await owner.press(owner.button("Replace the links"))
    await owner.confirm()
    await spoiler.sees("This score sheet does not exist", within="body")
    await owner.sees("The links are new", within="body")
    new = await owner.shared_link()
    assert new != old
    await owner.close_dialog()
    await open_line(owner, 2)
    await owner.press(owner.button("Remove"))
    await owner.page.get_by_label("And all later ones, up to game 3").check()
    await owner.confirm()
    await spoiler.page.goto(new)
    await has_totals(spoiler, 98, 0, 0)
