"""Any round with pools, items, checks and defences can be told, in every language."""

import re

import pytest
from django.utils import translation

from apps import engine
from apps.reports.account import write_account
from apps.reports.names import Names
from tests.engine.random_games import random_game

# What is left of a key, a placeholder or a missing value.
CODE = re.compile(r"[@_~{]|%\(|None|\b[a-z]+-\d")
# Russian has no other use for small Latin letters, and every name here is in capitals.
LATIN_WORD = re.compile(r"[a-z]{3}")


def in_capitals(key):
    return key.upper().replace("_", " ")


def names_in_capitals(document):
    def entries(kind):
        return {key: {"name": in_capitals(key), "spec": v} for key, v in document[kind].items()}

    book = {kind: entries(kind) for kind in ("abilities", "conditions", "items")}
    book |= {"rules": document["rules"], "stats": {"mana": "MANA", "ward": "WARD"}}
    return Names({key: f"«{in_capitals(key)}»" for key in document["fighters"]}, book)


@pytest.mark.parametrize("seed", range(40))
def test_any_game_is_told_in_words_and_lists_whom_it_names(seed):
    document = random_game(seed)
    outcome, names = engine.resolve(document), names_in_capitals(document)
    for language in "en", "it", "ru":
        with translation.override(language):
            lines = write_account(document, outcome, names)

        assert {f"step:{step}" for step in outcome["steps"]} <= {line.key for line in lines}
        for line in lines:
            words = " ".join([line.text, line.brief, *(reason.text for reason in line.why)])
            assert line.why
            assert not line.text.endswith(": ")
            assert not CODE.search(words)
            named = {key for key, name in names.fighters.items() if name in words}
            assert named <= set(line.fighters)
            if language == "ru":
                # Degrees, tags and damage types are the master's own words.
                assert not LATIN_WORD.search(re.sub("Critical|Graze|fire|«[a-z]+»", "", words))
