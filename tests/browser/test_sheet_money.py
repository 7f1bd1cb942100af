"""Money and standings on a score sheet's page, as the company and the terms change."""

from playwright.async_api import expect

from tests.browser.checks import all_faults
from tests.browser.room_visitors import look_at
from tests.browser.sheet_keepers import (
    NAMES,
    begin,
    game,
    has_totals,
    key,
    new_sheet,
    number_field,
    offers,
    open_line,
    save,
    write,
)


async def has_payments(visitor, *payments):
    await expect(visitor.page.locator(".payments li")).to_have_text(
        [f"{payment} €" for payment in payments]
    )


async def test_a_latecomer_pays_and_is_paid_only_for_their_games(visitors, server):
    async with new_sheet(server, rules={"all_pass": "ramsch"}, scoring="plain", stake=1) as mate:
        await mate.write(*[game(0)] * 12)
        keeper = await visitors.arrive(mate.link(server.url))
        await keeper.press(keeper.button("Players"))
        await keeper.press(keeper.button("Add a player"))
        await keeper.dialog.get_by_label("Player 4", exact=True).fill("Dora")
        await save(keeper)
        await begin(keeper, "ramsch")
        await number_field(keeper, "Ben").fill("76")
        await number_field(keeper, "Clara").fill("44")
        await keeper.dialog.get_by_label("Anna took no trick").check()
        await offers(keeper, "−152")
        await save(keeper)
        await keeper.sees("Dora\u00a0+1.52", ".payments")
        await keeper.sees("Games at the table1313131")

        await keeper.press(keeper.button("Players"))
        await keeper.press(keeper.button("Dora leaves the table"))
        await save(keeper)
        await write(keeper, 1, "grand")
        await keeper.sees("Ben\u00a0−9.36", ".payments")
        await keeper.sees("Dora\u00a0+1.52", ".payments")


async def test_the_payments_shown_are_those_carried_whatever_scoring_is_viewed(visitors, server):
    async with new_sheet(server, scoring="plain", stake=1) as mate:
        await mate.write(game(0))
        keeper = await visitors.arrive(mate.link(server.url))
        await keeper.page.get_by_label("Scoring").select_option("seeger-fabian")
        await has_totals(keeper, 98, 0, 0)
        await keeper.sees("The payments follow the scoring that was agreed")
        await has_payments(keeper, "Ben pays Anna0.48", "Clara pays Anna0.48")
        await mate.close_evening()
        await keeper.press(keeper.button("Next evening"))
        await keeper.sees("No games yet")
        await has_payments(keeper, "Ben pays Anna0.48", "Clara pays Anna0.48")


async def test_marking_as_paid_and_back_and_on_the_way_to_the_next_evening(visitors, server):
    async with new_sheet(server, scoring="plain", stake=1) as mate:
        await mate.write(game(0))
        keeper = await visitors.arrive(mate.link(server.url))
        await keeper.press(keeper.button("Mark as paid"))
        await keeper.sees("Everything is paid")
        await write(keeper, 1, "hearts")
        await has_payments(keeper, "Anna pays Ben0.20", "Clara pays Ben0.20")
        await keeper.press(keeper.button("Not paid after all"))
        await has_payments(keeper, "Clara pays Anna0.68", "Ben pays Anna0.08")

        await keeper.press(keeper.button("Mark as paid"))
        await keeper.sees("Everything is paid")
        assert await all_faults(keeper.page) == []
        await mate.close_evening()
        await keeper.press(keeper.button("Next evening"))
        await keeper.sees("No games yet")
        await keeper.sees("Nobody owes anything")
        await keeper.press(keeper.button("Evening before"))
        await keeper.sees("Everything is paid")
        await expect(keeper.button("Not paid after all")).to_have_count(0)


async def test_new_terms_hold_from_the_next_game_unless_chosen_for_all(visitors, server):
    async with new_sheet(server) as mate:
        await mate.write(game(0))
        keeper = await visitors.arrive(mate.link(server.url))
        await keeper.press(keeper.button("Rules and stake"))
        await expect(keeper.dialog.locator('[value="all"]')).to_be_in_viewport(ratio=1)
        await keeper.dialog.get_by_role("combobox", name="Scoring").select_option("plain")
        await keeper.dialog.get_by_role("combobox", name="Stake").select_option("1")
        assert await all_faults(keeper.page) == []
        await save(keeper)
        await keeper.sees("From here: Game points only · 1 ct a point")
        await write(keeper, 1, "hearts")
        await has_totals(keeper, 98, 20, 0)
        await has_payments(keeper, "Anna pays Ben0.20", "Clara pays Ben0.20")

        scoring = keeper.page.get_by_label("Scoring")
        await scoring.select_option("plain")
        await has_totals(keeper, 48, 20, 0)
        await scoring.select_option(label="As agreed for each game")
        await has_totals(keeper, 98, 20, 0)

        await keeper.press(keeper.button("Rules and stake"))
        await key(keeper, "Scoring and stake hold", "For the games so far too")
        await save(keeper)
        await has_totals(keeper, 48, 20, 0)
        await has_payments(keeper, "Clara pays Anna0.68", "Ben pays Anna0.08")


async def test_inserting_a_forgotten_game_leaves_the_right_dealer(visitors, server):
    async def insert_before(number):
        await open_line(keeper, number)
        await keeper.press(keeper.button("Insert before"))
        await key(keeper, "Declarer", "Clara")
        await save(keeper)
        return [line["row"]["dealer"] for line in await mate.rows()]

    async with new_sheet(server) as mate:
        await mate.write(game(0), game(1))
        keeper = await visitors.arrive(mate.link(server.url))
        assert await insert_before(2) == [0, 1, 2]
        await keeper.sees("Anna deals")
        # Here the writer saw that the deal had moved on, and noted who really dealt.
        await mate.write(game(0), dealer=1)
        assert await insert_before(4) == [0, 1, 2, 0, 1]
        await keeper.sees("Clara deals")


async def test_taking_back_a_mark_keeps_what_was_paid_earlier(visitors, server):
    async with new_sheet(server, scoring="plain", stake=1) as mate:
        await mate.write(game(0))
        await mate.move("settle_up")
        await mate.write(game(1, "hearts"))
        await mate.move("settle_up")
        await mate.move("settle_up")
        keeper = await visitors.arrive(mate.link(server.url))
        await keeper.press(keeper.button("Not paid after all"))
        await has_payments(keeper, "Anna pays Ben0.20", "Clara pays Ben0.20")
        await keeper.press(keeper.button("Not paid after all"))
        await has_payments(keeper, "Clara pays Anna0.68", "Ben pays Anna0.08")


async def test_a_list_whose_scoring_changed_names_all_its_terms_and_runs_on(visitors, server):
    async with new_sheet(server, stake=1) as mate:
        await mate.write(game(0))
        await mate.move("set_sheet_options", options={"scoring": "bierlachs", "stake": 2})
        await mate.write(game(1, "hearts"))
        keeper = await visitors.arrive(mate.link(server.url))
        terms, entries = (keeper.page.locator(each) for each in (".new-terms", "tbody .entry"))
        await expect(terms).to_have_text(
            ["From here: Seeger-Fabian · 1 ct a point", "From here: Bierlachs · 2 ct a point"]
        )
        await expect(entries).to_have_text(["98", "", "", "78", "", "−20"])
        await has_totals(keeper, 78, 0, -20)
        await keeper.sees("the columns show the totals")

        # The first game is now out of sight, and still counts in its own way.
        for _ in range(120):
            await mate.write({"type": "passed_entry"})
        await mate.write(game(2, "hearts"))
        await has_totals(keeper, 58, -20, -20)
        await expect(terms).to_have_count(0)
        await expect(keeper.page.locator("tbody tr").last.locator(".entry")).to_have_text(
            ["58", "−20", ""]
        )


async def test_the_charts_scale_keeps_its_minus_signs(visitors, server):
    async with new_sheet(server, scoring="plain") as mate:
        await mate.write(*[{"type": "score_entry", "scores": [-1200, 0, 0]}] * 2)
        keeper = await visitors.arrive(mate.link(server.url))
        label = keeper.page.locator(".chart text", has_text="−1000")
        assert await label.evaluate("label => label.getBBox().x") >= 0


async def test_a_leaver_settles_up_alone_and_is_known_by_name_on_returning(visitors, server):
    async with new_sheet(server, NAMES[:4], scoring="plain", stake=1) as mate:
        await mate.write(game(1))
        await mate.move("set_seats", seats=[{"player": player} for player in range(3)])
        keeper = await visitors.arrive(mate.link(server.url))
        await look_at(keeper, "leaver")
        await keeper.press(keeper.button("Dora has settled up"))
        await has_payments(keeper, "Anna pays Ben0.48", "Clara pays Ben0.48")

        await keeper.press(keeper.button("Players"))
        await keeper.press(keeper.button("Add a player"))
        await keeper.dialog.get_by_label("Player 4", exact=True).fill("dora ")
        await keeper.sees("Is this the same person?", "dialog")
        await expect(keeper.dialog.locator("[type=submit]")).to_be_disabled()
        await look_at(keeper, "returning")
        await keeper.press(keeper.button("Dora is back"))
        await save(keeper)
        assert (await mate.view())["seated"] == [0, 1, 2, 3]

        await keeper.press(keeper.button("Players"))
        await keeper.press(keeper.button("Dora leaves the table"))
        await keeper.press(keeper.button("Add a player"))
        await keeper.dialog.get_by_label("Player 4", exact=True).fill("Dora")
        await keeper.press(keeper.button("Someone else"))
        await save(keeper)
        view = await mate.view()
        assert (view["seated"], view["players"][4]["name"]) == ([0, 1, 2, 4], "Dora (2)")


async def test_three_players_figures_fit_on_a_phone(visitors, server):
    async with new_sheet(server, rules={"bock": ["grand_lost"]}, scoring="bierlachs") as mate:
        await mate.write(game(0, outcome="lost"), game(1), game(2, outcome="lost"))
        keeper = await visitors.arrive(mate.link(server.url))
        await has_totals(keeper, -192, 0, -288)
        await mate.write(game(0))
        await has_totals(keeper, -192, -96, -384)
        await mate.write(game(0))
        await has_totals(keeper, -192, -192, -480)
        await look_at(keeper, "three-figures")
        overflow = "list => list.querySelector('table').offsetWidth - list.clientWidth"
        assert await keeper.page.locator(".list").evaluate(overflow) <= 0
