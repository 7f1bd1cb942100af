"""Ways to set up a table with house rules, and to look at it."""

from tests.browser.checks import all_faults, layout_faults
from tests.browser.playing import take_action


async def adjust(host, preset=None, *, ticks=(), choices=None):
    """In the open options. `ticks` and the keys of `choices` are labels."""
    if preset:
        await host.choose(preset)
    if ticks:
        await host.press(host.dialog.get_by_text("Adjust the rules"))
    for label, value in (choices or {}).items():
        await host.dialog.get_by_role("combobox", name=label).select_option(value=value)
    for label in ticks:
        await host.dialog.get_by_role("checkbox", name=label).first.check()


async def begin_opening(visitors, url):
    host = await visitors.arrive(url, "North", settings={"name": "North"})
    await host.press(host.page.locator(".way").first)
    return host


async def submit(host):
    await host.press(host.dialog.locator("[type=submit]"))


async def claim(declarer, *defenders):
    await take_action(declarer, "claim")
    for defender in defenders:
        await defender.make("agree")


async def play_out(player):
    for _ in range(10):
        await player.is_asked("card")
        await player.pick((await player.hand("[aria-disabled=false]"))[0])


async def fits(visitor):
    faults = await layout_faults(visitor.page)
    assert not faults, faults


async def is_flawless(visitor):
    faults = await all_faults(visitor.page)
    assert not faults, faults
