"""The players' pages exist in every language, and use the words on the screen."""

import re
from pathlib import Path
from typing import get_args

import pytest

from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.sheet import Language

ROOT = Path(__file__).parents[2]
PLAYING = ROOT / "docs/playing"
TEXTS = ROOT / "client_web/src/text"
LANGUAGES = get_args(Language)


def pages_in(language):
    pages = (PLAYING / language).glob("*.md")
    return {page.name: page.read_text(encoding="utf-8") for page in pages}


def labels_on(page):
    return [" ".join(label.split()) for label in re.findall(r"\*\*([^*]+)\*\*", page)]


def outline_of(page):
    """The first mark of each heading, list item, table row and picture."""
    return re.findall(r"(?m)^(#+ |- |\d+\. |\||!\[)", page)


def test_each_english_page_has_a_twin_with_the_same_outline_in_every_language():
    english, *others = (
        {name: outline_of(page) for name, page in pages_in(language).items()}
        for language in LANGUAGES
    )
    assert english
    assert others == [english] * len(others)


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_is_bold_is_a_label_of_the_page(language):
    files = (TEXTS / language).rglob("*.ts")
    texts = "".join(file.read_text(encoding="utf-8") for file in files)
    labels = {label for page in pages_in(language).values() for label in labels_on(page)}
    assert labels
    assert {label for label in labels if f'"{label}"' not in texts} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_house_rule_is_explained_under_its_name(language):
    texts = (TEXTS / language / "rule-names.ts").read_text(encoding="utf-8")
    page = " ".join(pages_in(language)["house-rules.md"].split())
    for rule in HouseRules.__struct_fields__:
        named = re.search(rf'\b{rule}: \(\) =>\s*\[\s*["`]([^"`]+)', texts)
        assert named, f"{rule} has no name in {language}/rule-names.ts"
        name = named[1]
        # A name may have a part that the page fills in, such as the deck's word for jacks.
        pattern = r"\w+".join(map(re.escape, re.split(r"\$\{.*?\}", name)))
        assert re.search(pattern, page), f"{language}/house-rules.md does not explain {name!r}"
