"""The pages on the protocol and the shuffle say what the code does."""

import asyncio
import re
import sys
from pathlib import Path
from typing import get_args

import pytest

from vorhand.skat.deal import commitment_to, shuffle_and_deal
from vorhand_protocol import errors, game, house_rules, moves, table, to_client, to_server, view

DOCS = Path(__file__).parents[2] / "docs/protocol"
PAGE = (DOCS / "README.md").read_text(encoding="utf-8")
REFERENCE = "".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
UNIONS = (to_server.ClientMessage, to_client.ServerMessage, moves.Move, errors.Reason, view.Prompt)
VALUES = (
    *(view.View, view.SeatView, table.Options, table.Row, table.Review, table.Standing),
    *(game.Contract, game.Count, game.Result, to_client.ChatLine, to_client.Listing),
)


async def test_the_example_bot_plays_a_round(site):
    [example] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", example, site.url, stdout=asyncio.subprocess.PIPE
    )
    printed, _ = await bot.communicate()
    assert bot.returncode == 0
    assert sorted(re.findall(rb"(\d): -?\d+", printed)) == [b"0", b"1", b"2"]


@pytest.mark.parametrize("struct", [*(s for union in UNIONS for s in get_args(union)), *VALUES])
def test_every_type_and_field_is_on_the_page(struct):
    names = {*struct.__struct_fields__, struct.__struct_config__.tag} - {None}
    assert {name for name in names if not re.search(rf'[`"]{name}\??[`"]', REFERENCE)} == set()


def test_the_offers_are_the_moves_that_are_not_turns():
    tags = {move.__struct_config__.tag for move in get_args(moves.SideMove | moves.TableMove)}
    assert tags == set(get_args(view.Offer))


def test_the_shuffles_test_vector_is_right():
    page = (DOCS / "fair-deals.md").read_text(encoding="utf-8")
    deal = shuffle_and_deal(table.Proof("0" * 64, ("ab", "", "cd")))
    assert commitment_to("0" * 64) in page
    assert all(f"| {' '.join(cards)} |" in page for cards in (*deal.hands, deal.skat))


def test_every_house_rule_is_on_its_page():
    page = (DOCS / "house-rules.md").read_text(encoding="utf-8")
    names = (*house_rules.HouseRules.__struct_fields__, *get_args(house_rules.BockTrigger))
    assert [name for name in names if f"`{name}`" not in page] == []
