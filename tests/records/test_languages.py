"""A new language is named here with each step of adding it that was left out."""

from pathlib import Path
from typing import get_args

import pytest

from vorhand.records.languages import VOCABULARIES, in_english
from vorhand.records.score_lists.own_words import word
from vorhand_protocol.sheet import Language

TEXTS = Path(__file__).parents[2] / "client_web" / "src" / "text"
ENGLISH = VOCABULARIES["en"]
LIST_WORDS = {english for each in VOCABULARIES.values() for english in each.list_words}


def test_the_protocol_the_server_and_the_client_know_the_same_languages():
    folders = {path.name for path in TEXTS.iterdir() if path.is_dir()}
    assert set(get_args(Language)) == set(VOCABULARIES) == folders


@pytest.mark.parametrize("language", sorted(set(VOCABULARIES) - {"en"}))
def test_a_language_has_every_word(language):
    own = VOCABULARIES[language]
    assert set(own.list_words) == LIST_WORDS
    assert set(own.rule_names) == set(ENGLISH.rule_names)
    assert set(own.club_words) == set(ENGLISH.club_words)
    assert set(own.hall_words) == set(ENGLISH.hall_words)
    assert set(own.backup_words) == set(ENGLISH.backup_words)
    assert len(own.results_headings) == len(ENGLISH.results_headings)
    assert set(own.group_words) == set(ENGLISH.group_words)
    for part, headings in ENGLISH.group_headings.items():
        assert len(own.group_headings[part]) == len(headings)
    assert len(own.season_headings) == len(ENGLISH.season_headings)


@pytest.mark.parametrize("language", VOCABULARIES)
def test_no_word_is_read_back_as_another(language):
    read = {each: in_english(word(each, language)) for each in LIST_WORDS}
    assert {each: back for each, back in read.items() if back.lower() != each.lower()} == {}
