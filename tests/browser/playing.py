"""Ways to bring a table to some point, by tapping."""

import asyncio
from dataclasses import dataclass, field

from tests.browser.visitor import PHONE

# Far more taps than a game or a short series takes.
MOST_STEPS = 200


async def three_at_a_table(visitors, url, *, table=None, device=PHONE, **easts_options):
    """North hosts and deals, so East is forehand and South middlehand."""
    north = await visitors.arrive(url, "North")
    link = await north.open_table(**(table or {}))
    east = await visitors.join(link, "East", device, **easts_options)
    south = await visitors.join(link, "South")
    return north, east, south


async def leave_it_to_forehand(forehand, middlehand, rearhand):
    await middlehand.make("pass")
    await rearhand.make("pass")
    await forehand.make("bid")


async def declare(declarer, game, discards):
    await declarer.is_asked("declare")
    for card in discards:
        await declarer.pick(card)
    await declarer.choose(game)
    await declarer.make("declare")


async def start_hearts(forehand, middlehand, rearhand):
    """For the deal HEARTS."""
    await leave_it_to_forehand(forehand, middlehand, rearhand)
    await forehand.make("pick_up")
    await declare(forehand, "hearts", ["S7", "D7"])
    await forehand.is_asked("card")


async def pass_in(forehand, middlehand, rearhand):
    for player in (middlehand, rearhand, forehand):
        await player.make("pass")
    await forehand.page.locator(".outcome").wait_for()


async def take_action(player, move):
    await player.open("actions")
    await player.make(move)
    if move != "take_back":
        await player.confirm()


async def go_on(*players):
    for player in players:
        await player.make("ready")


@dataclass
class Part:
    """What one player did in one game."""

    cards: list[str] = field(default_factory=list)
    # The declarer's alone.
    twelve: list[str] = field(default_factory=list)
    game: str = ""


async def play_a_game(player, *, before_card=None):
    """Says 18 if nobody has, declares the longest suit, and plays the first card allowed."""
    page, part = player.page, Part()
    await page.locator(".game").wait_for()
    for _ in range(MOST_STEPS):
        asked = page.locator("[data-prompt], .between")
        match await asked.get_attribute("data-prompt"):
            case None:
                return part
            case "bid_prompt":
                opens = await player.move("bid").inner_text() == "18"
                await player.make("bid" if opens else "pass")
            case "hold_prompt":
                await player.make("pass")
            case "skat_prompt":
                await player.make("pick_up")
            case "declare_prompt":
                part.twelve = await player.hand()
                suits = [card[0].lower() for card in part.twelve]
                games = ("clubs", "spades", "hearts", "diamonds")
                part.game = max(games, key=lambda game: suits.count(game[0]))
                await declare(player, part.game, part.twelve[-2:])
            case "card_prompt":
                if before_card:
                    await before_card(player, part)
                part.cards.append((await player.hand("[aria-disabled=false]"))[0])
                await player.pick(part.cards[-1])
    raise AssertionError("The game does not end")


async def all_play_a_game(players, **manner):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(play_a_game(player, **manner)) for player in players]
    return [task.result() for task in tasks]
