"""A group's members at their browsers, and over sockets for the bulk of the play."""

import re

from playwright.async_api import expect

from tests.accounting.accountant import Evening, Game
from tests.accounts.evenings import asked
from tests.browser.room_visitors import follow
from tests.browser.sheet_keepers import game

# Game, outcome and its value, with one matador.
GAMES = (("grand", "won", 48), ("hearts", "won", 20), ("spades", "won", 22), ("clubs", "lost", -48))


def sheet_game(seated, scorer, value):
    return Game(seated, seated, {scorer: value}, False, "seeger-fabian", 1)


class Program:
    """A member's socket."""

    def __init__(self, socket, group):
        self.socket, self.group = socket, group

    async def ask(self, type, **fields):
        return await asked(self.socket, type, group=self.group, **fields)

    async def act(self, type, **fields):
        await self.ask("group_act", move={"type": type, **fields})

    async def view(self):
        return (await self.ask("follow_group"))["view"]

    async def date_the_latest(self, day):
        latest = (await self.view())["next_evening"] - 1
        await self.act("edit_evening", evening=latest, day=day)

    async def keep_sheet(self, seated, day, chance, games=3):
        """Gives the evening as the accountant keeps it, for a stake of one cent."""
        view = await self.view()
        numbers = {line["name"]: line["member"] for line in view["members"]}
        members = [numbers[name] for name in seated]
        begun = await self.ask(
            "start_evening", evening=view["next_evening"], kind="sheet", members=members
        )
        await asked(self.socket, "follow_sheet", sheet=begun["source"], key=begun["key"])
        evening = Evening()
        for line in range(games):
            # With four, the dealer sits out.
            declarer = (line + 1 + chance.randrange(3)) % len(seated)
            name, outcome, value = chance.choice(GAMES)
            move = {"type": "write_line", "entry": game(declarer, name, outcome)}
            await asked(self.socket, "edit_sheet", revision=line, move=move)
            evening.games.append(sheet_game(seated, seated[declarer], value))
        await self.act("edit_evening", evening=begun["evening"], day=day)
        return evening


async def secret_of(visitor):
    return await visitor.page.evaluate("JSON.parse(localStorage['vorhand.secret'])")


async def open_tab(visitor, path):
    """By its address, so in any language."""
    await visitor.press(visitor.page.locator(f'.group nav a[href$="/{path}"]'))
    await expect(visitor.page.locator(f'nav a[aria-current][href$="/{path}"]')).to_be_visible()


async def open_member(visitor, name):
    await open_tab(visitor, "members")
    await follow(visitor, re.compile(rf"^{name}\b"), "main")
    await expect(visitor.page.locator("main h2").first).to_have_text(name)


def shown_as(number, decimals=0, sign=""):
    """As the English page writes it."""
    grouping = "," if abs(number) > 9999 else ""
    return f"{number:{sign}{grouping}.{decimals}f}".replace("-", "\N{MINUS SIGN}")


def euros(cents, sign=""):
    return f"{shown_as(cents / 100, 2, sign)}\N{NO-BREAK SPACE}€"


async def cells_of(table):
    """A row's name, and then its figures."""
    await table.wait_for()
    return await table.locator("tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('th a, td')].map(c => c.textContent))"
    )
