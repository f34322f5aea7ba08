"""Nothing that the engine can say lacks words."""

from typing import get_args

import pytest
from django.utils import translation

from apps.engine import events
from apps.engine.document import values
from apps.engine.events.storage import EVENT_TYPES
from apps.reports import account, movement, outcomes, phrases, rulings
from apps.reports.account import blows, cancellations, rounds, workings
from apps.reports.language import one_language
from tests.reports.books import NAMES


def test_every_event_is_told():
    assert {*account.OPENINGS, *account.DETAILS, *account.RULINGS} == set(EVENT_TYPES.values())


@pytest.mark.parametrize(
    ("codes", "wordings"),
    [
        (events.Why, outcomes.CANCELLATIONS),
        (events.Why, cancellations.RULES_BEHIND),
        (events.Defence, blows.DEFENCES),
        (events.EndReason, rounds.ENDINGS),
        (values.Notice, rulings.NOTICES),
        (values.Pace, movement.PACES),
        (values.Medium, movement.MEDIA),
    ],
)
def test_every_code_has_wording(codes, wordings):
    assert set(wordings) == set(get_args(codes))


def test_every_source_of_a_number_has_a_name_of_its_own():
    sources = get_args(events.Source)
    named = {workings.name_source(events.Term(source, 1), NAMES) for source in sources}
    assert len(named) == len(sources)


def test_a_remembered_phrase_follows_the_language():
    told = []
    for language in "en", "ru", "en":
        with translation.override(language), one_language():
            told.append(phrases.seconds(1.5)[:3])
    assert told == ["1.5", "1,5", "1.5"]
