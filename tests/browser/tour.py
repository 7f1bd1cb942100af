"""A walk past every screen of the client, for checks that apply to all of them."""

from tests.browser.playing import all_play_a_game, go_on, pass_in
from tests.browser.visitor import PHONE


async def tour(visitors, url, stop, names=("North", "East", "South", "West"), **browser):
    """Awaits `stop(visitor, name_of_screen)` at each. `browser` describes those who are shown."""
    east = await visitors.arrive(url, names[1], **browser)
    await _before_the_table(east, url, stop)

    north = await visitors.arrive(url, names[0], **browser)
    link = await north.open_table(rounds=1)
    await stop(north, "waiting-room")
    await east.page.goto(link)
    await east.move("sit").wait_for()
    await stop(east, "invited")
    await east.sit_down()
    south = await visitors.join(link, names[2], PHONE)
    west = await visitors.arrive(await north.watch_link(), names[3], **browser)

    await _auction(north, east, south, stop)
    await _play(north, east, south, west, stop)
    await all_play_a_game([north, east, south])
    await stop(east, "result")
    for summary in await east.page.locator("summary").all():
        await east.press(summary)
    await stop(east, "result-details")

    await go_on(north, east, south)
    await pass_in(south, north, east)
    await stop(east, "passed-in")
    await go_on(north, east, south)
    await pass_in(north, east, south)
    await east.reaches("finished")
    await stop(east, "finished")
    await _afterwards(east, west, stop)


async def _before_the_table(visitor, url, stop):
    page = visitor.page
    await page.locator(".lobby").wait_for()
    await stop(visitor, "home")
    for name, opener in (("settings", ".hero > .round"), ("new-table", ".way.primary")):
        await visitor.press(page.locator(opener))
        await stop(visitor, name)
        await visitor.close_dialog()
    await visitor.press(page.locator('a[href="#/learn"]'))
    await page.locator(".course").wait_for()
    await stop(visitor, "learn")
    await visitor.press(page.locator('a[href="#/guide"]'))
    await page.locator(".guide").wait_for()
    await stop(visitor, "guide")
    await page.goto(f"{url}/#/t/{'0' * 20}")
    await page.locator(".lone .slip").wait_for()
    await stop(visitor, "no-such-table")


async def _auction(north, east, south, stop):
    await south.page.locator(".answers select").select_option("22")
    await south.make("bid")
    await east.is_asked("hold")
    await stop(east, "hearing")
    await east.make("hold")
    await east.page.locator("dialog .primary:enabled").wait_for()
    await stop(east, "jump-bid")
    await east.confirm()
    await south.make("pass")
    await north.is_asked("bid")
    await stop(north, "saying")
    await north.make("pass")

    await east.is_asked("skat")
    await stop(east, "skat")
    await east.make("hand")
    await east.choose("hearts")
    await stop(east, "hand-game")
    await east.press(east.page.locator(".answers .narrow"))
    await east.make("pick_up")
    await east.is_asked("declare")
    await east.pick("S7")
    await stop(east, "discarding")
    await east.pick("D7")
    await east.make("declare")


async def _play(north, east, south, west, stop):
    for player, card in ((east, "CJ"), (south, "H7"), (north, "DJ"), (east, "CA"), (south, "C7")):
        await player.play(card)
    await north.is_asked("card")
    await stop(north, "following-suit")
    await stop(west, "watching")
    for path in ("last_trick", "sort", "actions", "menu", "menu invite", "menu seats"):
        await north.open(*path.split())
        await stop(north, path.replace(" ", "-"))
        await north.close_dialog()

    await south.open("chat")
    await south.press(south.page.locator(".phrases button").nth(1))
    await south.say(f"{south.name}?")
    await south.close_dialog()
    if await north.page.locator("[data-dialog=chat]").count():
        await north.open("chat")
        await north.page.locator(".chat-lines li").nth(1).wait_for()
        await stop(north, "chat")
        await north.close_dialog()

    await west.open("menu", "look")
    await west.dialog.locator("[name=name]").fill(west.name)
    await stop(west, "asking-to-look")
    await west.press(west.move("ask_to_look").first)
    await north.make("allow_look")
    await east.open("actions")
    await east.make("claim")
    await east.confirm()
    await north.move("decline").wait_for()
    await stop(north, "claim")
    await north.make("decline")


async def _afterwards(east, west, stop):
    await east.open("list")
    await stop(east, "list")
    await east.press(east.dialog.locator("tbody button").first)
    await east.dialog.locator(".review").wait_for()
    await stop(east, "earlier-game")
    await east.close_dialog()

    await east.open("menu")
    await east.make("issue_seat_link")
    seat_link = await east.shared_link()
    await stop(east, "seat-link")
    await west.open("menu")
    await west.press(west.dialog.locator('a[href^="#/show"]'))
    await west.page.locator(".open-table").wait_for()
    await stop(west, "projector")
    await west.page.goto(seat_link)
    await west.move("use_seat_link").wait_for()
    await stop(west, "taking-over")
