"""What directors and players do in a tournament room, by tapping."""

import asyncio
import os
import re
from pathlib import Path

from playwright.async_api import expect

from tests.browser.checks import all_faults
from tests.browser.playing import MOST_STEPS, play_a_game
from tests.browser.visitor import DESKTOP, PATIENCE_MS


async def look_at(visitor, screen, check=all_faults):
    """Checks a screen. VORHAND_SCREENSHOTS names a folder for its picture."""
    page = visitor.page
    await expect(page.get_by_text("Loading …").or_(page.get_by_text("Wird geladen"))).to_be_hidden()
    if folder := os.environ.get("VORHAND_SCREENSHOTS"):
        path = Path(folder) / f"room-{screen}-{page.viewport_size['width']}.png"
        await page.screenshot(path=path, full_page=not await visitor.dialog.count())
    faults = await check(page)
    assert not faults, f"{screen}: {faults}"


async def follow(visitor, name, within="body"):
    await visitor.press(visitor.page.locator(within).get_by_role("link", name=name).first)


async def go_to(visitor, section):
    await follow(visitor, section, "nav")


async def unfold(visitor, *titles):
    for title in titles:
        await visitor.press(visitor.page.locator("summary", has_text=title))


async def fill(visitor, fields):
    for label, value in fields.items():
        field = visitor.page.get_by_label(re.compile(f"^{label}")).filter(visible=True).last
        is_choice = await field.evaluate("field => field.matches('select')")
        await (field.select_option if is_choice else field.fill)(str(value))


async def submit(visitor):
    await visitor.press(visitor.dialog.locator("[type=submit]:visible").first)


async def new_director(visitors, server, name, fields, *, choices=(), ticks=()):
    """Opens a room from the start page."""
    director = await visitors.arrive(server.url, "Doris", DESKTOP)
    await follow(director, "Tournaments")
    await unfold(director, "Times", "Seating and teams", "Fees and prizes")
    for choice in choices:
        await director.choose(choice)
    for label in ticks:
        await director.page.get_by_label(label).check()
    await fill(director, {"Name of the tournament": name, "Your name": director.name, **fields})
    await director.press(director.button("Open the tournament"))
    await director.sees(name, "h1")
    return director


async def enter(visitors, invitation, name, team=None, **options):
    player = await visitors.arrive(invitation, name, **options)
    await fill(player, {"Your name": name} | ({"Team": team} if team else {}))
    await player.make("join")
    await expect(player.page.locator("form [data-move=join]")).to_have_count(0)
    return player


async def start_series(director):
    await director.make("start_series")
    await director.confirm()


async def edit_entrant(director, name, measure):
    await go_to(director, "Players")
    line = director.page.locator(".entrants li", has_text=name)
    await director.press(line.get_by_role("button", name="Edit"))
    await unfold(director, measure)


async def type_totals(director, columns):
    for number, figures in enumerate(columns):
        fields = director.dialog.locator("fieldset").nth(number).locator("input")
        for place, figure in enumerate(figures):
            await fields.nth(place).fill(str(figure))
    await submit(director)


async def totals_on(visitor):
    """The standings as the page shows them, in their order."""
    lines = visitor.page.locator(".ranking").first.locator("tbody tr")
    await lines.first.wait_for()
    shown = await lines.evaluate_all(
        "rows => rows.map(row => ['.typed', '.sum'].map(c => row.querySelector(c).textContent))"
    )
    return {name: float(total.replace("\N{MINUS SIGN}", "-")) for name, total in shown}


async def play_a_series(player, series, *, played_deals=(1,)):
    """Plays the deals named, passes in the others, and stops when the table has finished."""
    page = player.page
    await page.locator(f'.room-strip[data-series="{series}"]').wait_for()
    asked = page.locator("[data-prompt], [data-move=ready], main[data-phase=finished] .between")
    for _ in range(MOST_STEPS):
        # The dealer at a table of four waits for a whole game of the others.
        await asked.first.wait_for(timeout=4 * PATIENCE_MS)
        step = await asked.first.evaluate(
            "asked => ({ ...asked.closest('main').dataset, ...asked.dataset })"
        )
        if step["phase"] == "finished":
            return
        if step.get("move") == "ready":
            # The table deals by itself after a while, so the button may be gone already.
            ready = page.locator(f'main[data-deal="{step["deal"]}"] [data-move=ready]')
            await ready.evaluate_all("buttons => buttons[0]?.click()")
            await ready.wait_for(state="detached")
        elif int(step["deal"]) in played_deals:
            await play_a_game(player)
        else:
            await player.make("pass")
    raise AssertionError("The series does not end")


async def together(steps):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(step) for step in steps]
    return [task.result() for task in tasks]
