"""Every form, sent empty, twice, and full of what it doesn't expect."""

import re

import pytest
from django.apps import apps
from django.db import connection
from django.urls import resolve

from apps import markup
from apps.common.limits import FORM_BYTES
from tests.guards.judging import faults_in, is_preview
from tests.guards.visiting import undone

MARKUP = "<img src=x>\"'{{ 7 }}%(s)s[b]"
BAD_NUMBERS = {"NaN": "NaN", "huge": "9" * 30}
BAD_TEXTS = {
    "too long": "long " * (markup.MAX_LENGTH // 5) + "end",
    "NUL": "nul\0here",
    "markup": MARKUP,
}
INVALID = re.compile(r'name="([^"]+)"[^>]*aria-invalid')
# They need a file, and tests/transfer and tests/pictures send them bad ones.
UPLOADS = {"campaign_import", "rulebook_import", "campaign_picture", "character_portrait"}
SECOND_ADDRESSES = {"ability_copy", "condition_copy", "item_copy", "copy_post", "copy_result"}


def originals(samples):
    """Without those that are another's very form and view, at a second address."""
    return [each for each in samples if each.name not in SECOND_ADDRESSES]


def count_rows():
    tables = [model._meta.db_table for model in apps.get_models()]
    with connection.cursor() as cursor:
        cursor.execute("SELECT " + ", ".join(f'(SELECT COUNT(*) FROM "{each}")' for each in tables))
        counts = dict(zip(tables, cursor.fetchone(), strict=True))
    # Nobody makes these on purpose: a new export replaces the last, which is swept away later.
    return counts | dict.fromkeys(["django_session", "scenes_change", "archive_job"], 0)


def test_every_address_that_takes_a_post_has_a_sample(samples, addresses):
    posted_to = {name for name, address in addresses.items() if "post" in address.methods}

    assert posted_to - {sample.name for sample in samples} == set()


def test_a_form_filled_in_is_taken_and_twice_makes_one(samples, visitors):
    faults = []
    for sample in samples:
        with undone():
            first, after_one = sample.send(visitors), count_rows()
            second, after_two = sample.send(visitors), count_rows()
        if not (sample.is_taken(first) or is_preview(sample, first) or sample.name in UPLOADS):
            faults.append(f"{sample}: not taken, {first}")
        if second.status >= 500 or after_one != after_two:
            made = [table for table in after_one if after_one[table] != after_two[table]]
            faults.append(f"{sample}: the second made {made}, {second}")

    assert faults == []


def test_an_empty_form(samples, visitors):
    faults = []
    for sample in samples:
        if sample.form.values:
            with undone():
                faults += faults_in(sample, sample.send(visitors, instead={}), {})

    assert faults == []


@pytest.mark.parametrize("value", BAD_TEXTS.values(), ids=BAD_TEXTS)
def test_a_bad_text_in_every_field_that_is_typed_into(samples, visitors, value):
    tried = (_spoil(each, each.form.typed, visitors, value) for each in originals(samples))

    assert [fault for faults in tried for fault in faults] == []


@pytest.mark.parametrize("value", BAD_NUMBERS.values(), ids=BAD_NUMBERS)
def test_a_bad_number_in_every_field_for_a_number(samples, visitors, value):
    tried = (_spoil(each, each.form.numeric, visitors, value) for each in originals(samples))

    assert [fault for faults in tried for fault in faults] == []
    assert any(each.form.numeric for each in samples)


def _spoil(sample, names, visitors, value):
    """As many fields at once as a request holds."""
    names, at_once = sorted(names), FORM_BYTES // 2 // len(value)
    for start in range(0, len(names), at_once):
        yield from _spoil_together(sample, set(names[start : start + at_once]), visitors, value)


def _spoil_together(sample, spoiled, visitors, value):
    """Fields that object are mended and it is sent again, so that they shield none that don't."""
    while spoiled:
        typed = dict.fromkeys(spoiled, value)
        with undone():
            answer = sample.send(visitors, typed)
            yield from faults_in(sample, answer, typed)
            if answer.destination and value == MARKUP:
                onward = visitors.get(sample.part, answer.destination.split("#")[0])
                if onward.status >= 500 or "<img src=x>" in onward.text:
                    yield f"{sample}: then {onward} at {onward.url}"
        objecting = set(INVALID.findall(answer.text))
        spoiled = spoiled - objecting if spoiled & objecting else set()


@pytest.mark.parametrize("value", [BAD_NUMBERS["huge"], BAD_TEXTS["NUL"]], ids=["huge", "NUL"])
def test_a_bad_value_in_each_field_that_is_not_typed_into(samples, visitors, value):
    faults = []
    # Another campaign's keys are lists' bad values too, so one of these will do for them.
    for sample, names in _untyped_fields(samples, with_lists="\0" in value):
        with undone():
            answer = sample.send(visitors, dict.fromkeys(names, value))
        faults += [f"{fault} ({names[0]})" for fault in faults_in(sample, answer, {})]

    assert faults == []


def _untyped_fields(samples, *, with_lists):
    """A form's lists go together. A hidden field goes alone, once for each module that reads it."""
    hidden = {}
    for sample in originals(samples):
        lists = [name for name in sample.hidden if name in sample.form.offered]
        initials = [name for name in sample.hidden if name.startswith("initial-")]
        yield from ((sample, names) for names in (lists * with_lists, initials) if names)
        for name in set(sample.hidden) - {*lists, *initials}:
            hidden.setdefault((resolve(sample.url).func.__module__, name), (sample, [name]))
    yield from hidden.values()
