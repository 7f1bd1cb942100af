"""A new house rule is named here with each step of adding it that was left out."""

import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from msgspec.structs import asdict

from vorhand.coach.notation import read_rules, write_rules
from vorhand.records.languages import VOCABULARIES
from vorhand.records.score_lists.own_words import rules_in, rules_text
from vorhand.skat.house.presets import NEEDS
from vorhand_protocol.house_rules import ISKO, BockTrigger, HouseRules

ROOT = Path(__file__).parents[2]
FIELDS, TRIGGERS = HouseRules.__struct_fields__, get_args(BockTrigger)
PAGE = ROOT / "docs/protocol/house-rules.md"


def text_of(folder):
    return "".join(file.read_text(encoding="utf-8") for file in (ROOT / folder).rglob("*.py"))


def test_every_rule_is_off_by_default_as_stored_games_assume():
    assert [name for name, value in asdict(ISKO).items() if value] == []


def test_the_games_code_reads_every_rule():
    source = text_of("server/vorhand/skat")
    assert [name for name in FIELDS if not re.search(rf"rules\.{name}\b", source)] == []
    assert [name for name in TRIGGERS if f'"{name}":' not in source] == []


def test_some_test_of_the_rules_names_every_rule():
    tests = text_of("tests/skat") + text_of("tests/tables")
    assert [name for name in (*FIELDS, *TRIGGERS) if not re.search(rf"\b{name}\b", tests)] == []


def test_the_documented_variants_are_those_refused_without_their_rule():
    tables = re.findall(r"(?m)^\| Variant \|.*\n((?:\|.*\n)+)", PAGE.read_text(encoding="utf-8"))
    documented = set(re.findall(r"(?m)^\| `(\w+)`", "".join(tables)))
    assert documented == {need.rule for need in NEEDS} - set(TRIGGERS)


@pytest.mark.parametrize("language", VOCABULARIES)
@pytest.mark.parametrize("kinds", [("ramsch", "schieberamsch"), ("schieberamsch", "ramsch")])
def test_an_exported_list_names_every_rule_and_reads_it_back(kinds, language):
    choices = {"all_pass": kinds[0], "after_bock": kinds[1], "bock": TRIGGERS}
    rules = HouseRules(**dict.fromkeys(FIELDS, True) | choices)
    assert rules_in(rules_text(rules, language)) == rules


def switched_on(hint):
    """True, or else the first value that the type names."""
    return True if hint is bool else switched_on(get_args(hint)[0]) if get_args(hint) else hint


@pytest.mark.parametrize("name", [name for name in FIELDS if name not in ("bock", "after_bock")])
def test_a_mistake_is_kept_with_each_rule_of_its_game(name):
    rules = HouseRules(**{name: switched_on(get_type_hints(HouseRules)[name])})
    assert read_rules(write_rules(rules)) == rules
