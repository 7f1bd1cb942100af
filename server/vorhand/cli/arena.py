"""`vorhand arena`."""

import json
import shlex
import shutil
from pathlib import Path
from statistics import fmean
from typing import get_args

import click
from msgspec.structs import asdict, replace
from tqdm import tqdm

from vorhand.bots.arena import Estimate, estimate
from vorhand.bots.levels import FULL_BUDGET_SECONDS
from vorhand.bots.match import LEVELS, Match, MatchGame, MatchTerms, Part
from vorhand.bots.programs import PlayerFailed
from vorhand.cli.arena_journal import note_game, open_journal
from vorhand.cli.compile import needing_numba
from vorhand.cli.options import NumberRange, json_option, option
from vorhand.skat.deal import POSITIONS
from vorhand.skat.house.presets import NEEDS, PRESETS, check_rules
from vorhand_protocol.errors import Refused
from vorhand_protocol.house_rules import ISKO, HouseRules

PARTS = get_args(Part)
PART_NAMES = {
    "all": "whole games",
    "bidding": "bidding and declaring only",
    "cards": "card play only",
}
SWITCHES = [name for name, value in asdict(ISKO).items() if value is False]


def _level_or_command(_context: click.Context, _parameter: click.Parameter, name: str) -> str:
    try:
        words = shlex.split(name)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    if name not in LEVELS and not (words and shutil.which(words[0])):
        if shutil.which(name):
            quoted = f'"{shlex.quote(name)}"'
            raise click.BadParameter(f"A path with spaces needs quotes of its own: {quoted}")
        raise click.BadParameter(f"{name!r} is neither {', '.join(LEVELS)} nor a command")
    return name


@click.command()
@click.argument("player", callback=_level_or_command)
@click.argument("rival", callback=_level_or_command)
@option("--deals", type=click.IntRange(2, 100_000), default=200, help="Each is played three times.")
@option(
    "--part",
    "parts",
    type=click.Choice(PARTS),
    multiple=True,
    default=PARTS,
    help="What PLAYER does itself; it leaves the rest to RIVAL.",
)
@option(
    "--rules",
    "preset",
    type=click.Choice([*PRESETS]),
    default="tournament",
    help="The rules and their way of scoring.",
)
@option("--with", "added", type=click.Choice(SWITCHES), multiple=True, help="A further house rule.")
@option("--ramsch", is_flag=True, help="Play every deal as in a Ramsch round.")
@option(
    "--budget",
    type=NumberRange(0, 60),
    default=FULL_BUDGET_SECONDS,
    help="The expert's seconds for a hard move.",
)
@option(
    "--patience",
    type=NumberRange(0, 86_400, min_open=True),
    default=120.0,
    help="Seconds that a command may take for a move, its start included.",
)
@option(
    "--journal",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Notes each game in this file, and plays only those that it lacks.",
)
@option("--seed", default=1, help="Picks the deals.")
@json_option
@needing_numba()
def arena(
    player: str,
    rival: str,
    deals: int,
    parts: tuple[Part, ...],
    preset: str,
    added: tuple[str, ...],
    ramsch: bool,
    budget: float,
    patience: float,
    journal: Path | None,
    seed: int,
    as_json: bool,
) -> None:
    """Measure one computer player against two of another.

    Each is beginner, club, expert, or a command in quotes that reads views and writes moves as
    lines of JSON. PLAYER plays every deal from each position. The result is its lead over the mean
    of the two RIVALs in list points a game, with a 95 % interval.
    """
    rules, scoring = _rules_of(preset, added), PRESETS[preset][1]
    if ramsch and rules.after_bock is None:
        raise click.UsageError("These rules have no Ramsch round. Add --rules pub.")
    terms = MatchTerms(player, rival, rules, scoring, ramsch, budget, seed)
    match = Match(terms, patience)
    try:
        earlier = open_journal(journal, terms) if journal else []
        for part in parts:
            lead = _measure(match, part, deals, earlier, journal)
            facts = {"level": player, "rival": rival, "part": part, "deals": deals}
            found = {"lead": round(lead.mean, 2), "margin": round(lead.margin, 2)}
            click.echo(json.dumps(facts | found) if as_json else f"{PART_NAMES[part]}: {lead}")
    except PlayerFailed as failure:
        resuming = " The same command goes on from there." if journal else ""
        raise click.ClickException(f"{failure}{resuming}") from None
    except OSError as error:
        raise click.ClickException(str(error)) from None


def _rules_of(preset: str, added: tuple[str, ...]) -> HouseRules:
    rules = replace(PRESETS[preset][0], **dict.fromkeys(added, True))
    try:
        check_rules(rules)
    except Refused as refusal:
        need = next(each for each in NEEDS if each == refusal.reason)
        raise click.UsageError(f"The rule {need.rule} needs {need.needs}.") from None
    return rules


def _measure(
    match: Match, part: Part, deals: int, earlier: list[MatchGame], journal: Path | None
) -> Estimate:
    leads = {(g.deal, g.position): g.lead for g in earlier if g.part == part and g.deal <= deals}
    for game in tqdm(
        match.play(part, deals, leads),
        PART_NAMES[part],
        total=len(POSITIONS) * deals,
        initial=len(leads),
        unit="game",
        mininterval=1,
        delay=2,
        leave=False,
    ):
        leads[game.deal, game.position] = game.lead
        if journal:
            note_game(journal, game)
    # A deal's three games make one sample, in which the luck of the cards cancels.
    return estimate([fmean(leads[deal, p] for p in POSITIONS) for deal in range(1, deals + 1)])
