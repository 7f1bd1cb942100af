"""Fills the line form in random orders, and compares what it showed with what was stored."""

import random
import re

import pytest

from tests.browser.sheet_keepers import NAMES, game, new_sheet, open_line

LINES = 25
EVERY_RULE = {
    **dict.fromkeys(["kontra", "spitze", "revolution", "knocking", "skat_to_last_trick"], True),
    "all_pass": "schieberamsch",
    "bock": ["grand_lost", "sixty_all"],
    "after_bock": "ramsch",
}
RULES = [EVERY_RULE, {"all_pass": "ramsch", "bock": ["grand_lost"], "grand_ouvert_36": True}, {}]
# Here a typed 0 is more than an empty field.
COUNTED = ("Card points", "Declarer’s points so far")
FIGURES = {
    "Card points in tricks": ["", "0", "20", "40", "40", "55", "60", "110"],
    "Finished game points": ["", "", "0", "48", "-96", "1.5"],
    "": ["", "", "0", "12", "45", "60", "75", "95", "120", "120", "121"],
}

# Each control by its label, or that of its row of keys, with what it shows.
_HELPERS = """
const form = document.querySelector("dialog[open] form");
const words = (element) => element?.firstChild.textContent.trim() ?? "";
const legend = (control) => words(control.closest("fieldset")?.querySelector("legend"));
const label = (control) => control.type === "radio"
    ? legend(control) : words(control.closest("label").querySelector("span"));
const shown = (control) => ({
    radio: () => (control.checked ? control.nextElementSibling.textContent.trim() : null),
    checkbox: () => control.checked,
    number: () => control.value,
    "select-one": () => control.selectedOptions[0].text,
})[control.type]();
const controls = [...form.querySelectorAll("input, select")];
"""
_TOUCH = f"""async ([first, second, figures]) => {{ {_HELPERS}
    const pick = (all, roll) => all[Math.floor(roll * all.length)];
    const groups = Object.values(Object.groupBy(controls, label));
    const control = pick(pick(groups, first), second);
    if (control.type === "number") {{
        const [, typed] = Object.entries(figures).find(([of]) => legend(control).startsWith(of));
        control.value = pick(typed, second);
        control.dispatchEvent(new Event("input", {{ bubbles: true }}));
    }} else if (control.type === "select-one") {{
        // Low bids and no foul, mostly.
        control.selectedIndex = Math.floor(second ** 4 * control.length);
        control.dispatchEvent(new Event("change", {{ bubbles: true }}));
    }} else control.click();
    const chosen = shown(control);
    await new Promise((drawn) => setTimeout(drawn));
    return [label(control), chosen, control.isConnected ? shown(control) : chosen];
}}"""
_READ_AND_SAVE = f"""() => {{ {_HELPERS}
    const save = form.querySelector("[type=submit]");
    if (save.disabled) return null;
    const fields = controls.map((control) => [label(control), shown(control)]);
    save.click();
    const filled = fields.filter(([, value]) => value !== null && value !== "" && value !== false);
    return {{ ...Object.fromEntries(filled), value: save.querySelector("b")?.textContent }};
}}"""
_HAS_ANSWER = """() => !document.querySelector("dialog .games")
    || document.querySelector(".form-foot :is(b, .minus)")"""
_HAS_ENDED = """() => document.querySelector(".toast, .waiting-lines button") ? "refused"
    : !document.querySelector("dialog[open], .waiting-lines") && "written" """


def game_fields(told):
    contract, outcome = told["contract"], told["outcome"] or ""
    declared = "Hand" if contract["hand"] else "Skat"
    if contract["announced"]:
        declared = f"{contract['announced'].title()} ann."
    if contract["ouvert"]:
        declared = "Ouvert Hand" if contract["game"] == "null" and contract["hand"] else "Ouvert"
    is_cut_short = told["foul"] or outcome == "conceded"
    level = "conceded" if outcome == "conceded" else outcome.partition("_")[2] or "simple"
    count = abs(told["matadors"])
    return {
        "Game": contract["game"].title(),
        "Matadors": count and ("with" if told["matadors"] > 0 else "without"),
        "How many" if count <= 4 else "More than four": count and str(count),
        "Declared": "Revolution" if contract["revolution"] else declared,
        "Spitze": contract["spitze"],
        "The Spitze failed": told["spitze_missed"],
        "Outcome": outcome and ("Won" if outcome.startswith("won") else "Lost"),
        "Level reached": outcome and contract["game"] != "null" and level.title(),
        "Doubled": [None, "Kontra", "Re"][told["calls"]],
        "Bid": str(told["bid"]),
        "Foul": {"declarer": "By the declarer", "defenders": "By a defender"}.get(told["foul"]),
        "Declarer’s points so far" if is_cut_short else "Card points": (
            told["points"] is not None and str(told["points"])
        ),
        "Defenders’ points so far": told["defenders_points"] and str(told["defenders_points"]),
    }


def fields_of(line):
    """What a form must have shown for this line to be stored."""
    entry, row = line["entry"], line["row"]
    names = [NAMES[player] for player in row["playing"]]
    fields = {"Dealer": NAMES[row["dealer"]], "No declarer": "Passed in"}
    if line["tracked_bocks"] is not None:
        fields["Bock"] = (f"×{2 ** line['bocks']}" if line["bocks"] else "None") + ", by hand"
    figures = zip(names, entry.get("points") or entry.get("scores") or (), strict=False)
    fields |= {name: str(figure) for name, figure in figures if figure}
    if entry["type"] == "game_entry":
        fields |= {"No declarer": None, "Declarer": NAMES[entry["declarer"]]}
        fields |= game_fields(entry["game"])
    elif entry["type"] == "score_entry":
        fields |= {"No declarer": "Just points", "Ramsch": entry["ramsch"]}
    elif entry["type"] == "ramsch_entry":
        fields |= {f"{names[position]} took no trick": True for position in entry["without_trick"]}
        fields |= {
            "No declarer": "Ramsch",
            "Last trick": entry["last_trick"] is not None and names[entry["last_trick"]],
            "Pushes that double": entry["pushes"] and str(entry["pushes"]),
            "Knocks": entry["knocks"] and str(entry["knocks"]),
        }
    return {label: shown for label, shown in fields.items() if shown}


def without_what_says_nothing(fields):
    shown = {
        label: value
        for label, value in fields.items()
        if value not in ("No", "None", "As tracked") and (value != "0" or label in COUNTED)
    }
    if shown.get("Level reached") == "60:60" and shown["Card points"] == "60":
        shown["Level reached"] = "Simple"
    if "Game" in shown:
        # The key has the game's sign before its name.
        shown["Game"] = re.search("[A-Z][a-z]+$", shown["Game"])[0]
    return shown


async def interfere(mate, chance):
    view, roll = await mate.view(), chance.random()
    if roll < 0.4:
        await mate.move("set_sheet_options", options={"rules": chance.choice(RULES)})
    elif roll < 0.6:
        seated = chance.sample(range(len(view["players"])), chance.randint(3, 5))
        await mate.move("set_seats", seats=[{"player": player} for player in seated])
    else:
        seated = view["seated"]
        forehand = seated[(seated.index(view["dealer"]) + 1) % len(seated)]
        await mate.write(game(forehand, outcome="lost"))


async def try_saving(page):
    """What the form showed at the tap, if that wrote its line."""
    await page.wait_for_function(_HAS_ANSWER)
    await page.evaluate("document.querySelector('.toast button')?.click()")
    if not (shown := await page.evaluate(_READ_AND_SAVE)):
        return None
    if await (await page.wait_for_function(_HAS_ENDED)).json_value() == "written":
        return shown
    if not await page.locator("dialog[open]").count():
        await page.dispatch_event(".sheet-foot .primary", "click")
    return None


async def fill_until_saved(page, mate, chance):
    for step in range(400):
        rolls = [chance.random(), chance.random(), FIGURES]
        label, chosen, kept = await page.evaluate(_TOUCH, rolls)
        assert chosen == kept, label
        if step < 20 and chance.random() < 0.03:
            await interfere(mate, chance)
            await page.locator(
                f".list tbody th >> nth={(await mate.view())['lines'] - 1}"
            ).wait_for()
        if chance.random() < 0.15 and (shown := await try_saving(page)):
            return shown
    raise AssertionError("the form took no line")


@pytest.mark.parametrize("seed", range(2))
async def test_the_form_stores_what_it_showed(visitors, server, seed):
    chance, values = random.Random(seed), 0
    async with new_sheet(server, NAMES, rules=EVERY_RULE) as mate:
        await mate.write(game(1, outcome="lost"))
        keeper = await visitors.arrive(mate.link(server.url))
        for _ in range(LINES):
            lines, roll = (await mate.view())["lines"], chance.random()
            number = chance.randint(1, lines) if roll < 0.4 else 0
            if number:
                await open_line(keeper, number)
                if roll < 0.1:
                    await keeper.press(keeper.button("Insert before"))
            else:
                await keeper.press(keeper.button("Enter game"))
            shown = await fill_until_saved(keeper.page, mate, chance)

            line = (await mate.rows())[number - 1]
            if value := shown.pop("value"):
                values += 1
                assert int(value.replace("−", "-")) == next(filter(None, line["row"]["scores"]))
            if shown.pop("Count it by today’s rules and stake", False):
                assert line["rules"] is None
            assert without_what_says_nothing(shown) == fields_of(line)
    assert values > LINES // 4
