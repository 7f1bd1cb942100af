"""Replacing a room's links, moving to another device and keeping order, by tapping."""

from playwright.async_api import expect

from tests.browser.room_visitors import (
    edit_entrant,
    enter,
    fill,
    follow,
    go_to,
    look_at,
    new_director,
    unfold,
)
from tests.support.rooms import join, open_room, post_list, start
from tests.support.sockets import play_together
from vorhand.accounts.approvals import grant_approval
from vorhand.hosting.keys import identity_of
from vorhand_protocol import room_moves as moves
from vorhand_protocol.room_pages import EntrantsQuery


def link_to(site, opened, *place):
    return "/".join((f"{site.url}#/room/{opened.room}", *place))


async def with_yes(visitor, button):
    await visitor.press(visitor.button(button).first)
    await visitor.confirm()


async def replace_link(visitor, button="Replace this link"):
    old = await visitor.shared_link()
    await with_yes(visitor, button)
    await expect(visitor.page.locator(".shared-link input").last).not_to_have_value(old)
    return old


async def take_office(visitor):
    await visitor.page.locator("[name=name]").fill(visitor.name)
    await visitor.press(visitor.page.locator("form [type=submit]"))
    await visitor.page.locator(".shared-link").wait_for()


async def test_only_an_approved_organiser_can_tick_rated(visitors, site):
    visitor = await visitors.arrive(f"{site.url}#/rooms")
    rated = visitor.page.get_by_label("Counts for the rating")
    await unfold(visitor, "Seating and teams")
    await visitor.sees("operator has approved")
    await expect(rated).to_be_disabled()
    await look_at(visitor, "not-approved")

    secret = await visitor.page.evaluate("JSON.parse(localStorage['vorhand.secret'])")
    await grant_approval(site.hub.rooms, identity_of(secret))
    await visitor.page.reload()
    await unfold(visitor, "Seating and teams")
    await rated.check()
    await fill(visitor, {"Name of the tournament": "Cup", "Your name": "Doris"})
    await visitor.press(visitor.button("Open the tournament"))
    invited = await visitors.arrive(await visitor.shared_link())
    await invited.sees("Counts for the rating.")


async def test_leaked_links_are_replaced_and_a_co_director_is_dismissed(visitors, site):
    chief = await new_director(visitors, site, "Cup", {})
    lurker = await visitors.arrive(await chief.shared_link())
    await lurker.move("join").wait_for()
    old = await replace_link(chief)
    await expect(lurker.move("join")).to_have_count(0)
    await lurker.page.reload()
    await lurker.sees("has been replaced")
    # The key that the browser has kept must not keep it from watching.
    await lurker.page.goto("about:blank")
    await lurker.page.goto(old.partition("join/")[0])
    await lurker.sees("Cup", "h1")
    await enter(visitors, await chief.shared_link(), "Anna")

    await chief.choose("direct")
    deputy = await visitors.arrive(await chief.shared_link(), "Egon")
    await take_office(deputy)
    await chief.sees("Egon", ".co-directors")
    await look_at(chief, "co-directors")
    await replace_link(chief, "Dismiss")
    await expect(deputy.move("start_series")).to_have_count(0)
    await deputy.page.reload()
    await deputy.sees("Cup", "h1")

    new = await chief.shared_link()
    await chief.page.reload()
    await chief.choose("direct")
    assert await chief.shared_link() == new
    await go_to(chief, "Log")
    await chief.sees("A director was dismissed")


async def test_an_entry_goes_from_phone_to_phone(visitors, site):
    opened, director, _ = await open_room(site)
    await post_list(site, opened, "Anna\nBerta")
    printed = link_to(site, opened, "me", (await director.read(EntrantsQuery())).lines[0].key)
    phone = await visitors.arrive(printed, locale="de-DE")
    await phone.sees("Du bist dabei, Anna")
    await look_at(phone, "whose-phone")
    await phone.make("this_is_me")
    await expect(phone.move("this_is_me")).to_have_count(0)
    tablet = await visitors.arrive(printed)
    await tablet.sees("This personal link has been used")

    await phone.press(phone.button("Gerät wechseln"))
    await phone.make("replace_link")
    own = await phone.shared_link()
    await look_at(phone, "own-link")
    await tablet.page.goto(own)
    await tablet.sees("You are in, Anna")
    await phone.sees("auf ein anderes Gerät umgezogen")

    deputy = await visitors.arrive(link_to(site, opened, "direct", opened.keys.director), "Egon")
    await take_office(deputy)
    await edit_entrant(deputy, "Anna", "Personal link")
    await expect(deputy.dialog.locator(".shared-link")).to_have_count(0)
    await with_yes(deputy, "Make a link")
    await tablet.sees("A director has made a link")
    await look_at(tablet, "handover-offered")
    await phone.page.goto(await deputy.shared_link())
    await look_at(deputy, "personal-link")
    await phone.sees("Du bist dabei, Anna")
    await go_to(phone, "Protokoll")
    await phone.sees("Anna wurde mit einem Link der Spielleitung auf ein anderes Gerät geholt")
    await look_at(phone, "log-of-devices")


async def test_the_operators_link_makes_a_chief_who_clears_a_flood_away(visitors, site):
    opened, _, _ = await open_room(site, 1)
    for number in range(3):
        await join(site, opened, f"Spam {number}")
    owner = await visitors.arrive(link_to(site, opened, "direct", opened.keys.director), "Doris")
    await take_office(owner)
    key = await site.hub.rooms.restore_access(opened.room)
    await owner.page.goto(link_to(site, opened, "direct", key))
    await owner.press(owner.button("Help to direct"))
    await owner.choose("direct")
    await owner.sees("Chair", ".co-directors")

    await edit_entrant(owner, "Spam 0", "Clear away false entries")
    await owner.button("Remove 3 entries").scroll_into_view_if_needed()
    await look_at(owner, "clearing")
    await with_yes(owner, "Remove 3 entries")
    await expect(owner.page.locator(".entrants li")).to_have_count(1)

    await site.hub.rooms.close(opened.room)
    await follow(owner, "Overview")
    await owner.sees("Closed by the operator", ".room-progress")
    await look_at(owner, "closed")


async def test_a_duplicate_table_sees_the_hands_once_all_have_played(visitors, site):
    opened, director, players = await open_room(site, 6, format="duplicate", clock=120)
    ahead, behind = await start(director, players)
    await play_together(ahead, lambda view: view.review)
    await ahead[0].room_act(moves.ReplaceLink("personal"))
    phone = await visitors.arrive(link_to(site, opened, "me", ahead[0].part.keys.personal))
    await phone.sees("The cards are shown once every table has played this deal")
    await expect(phone.page.locator(".hands, [data-fairness]")).to_have_count(0)
    await look_at(phone, "cards-withheld")

    await play_together(behind, lambda view: view.phase == "auction")
    await director.room_act(moves.SetPaused(True))
    await play_together(behind, lambda view: view.review)
    await phone.page.locator(".hands").wait_for()
    await phone.page.locator("[data-fairness=joined_later], [data-fairness=watched]").wait_for()
