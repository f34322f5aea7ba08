"""Every form, sent empty, twice, stale and full of what it doesn't expect."""

import re
from html import unescape

import pytest
from django.apps import apps
from django.db import connection

from apps import markup
from apps.campaigns.models import Campaign
from apps.characters.models import Character
from apps.scenes.models import Departure
from apps.scenes.services.entrants import Entrant
from apps.scenes.services.fights import end_fight, start_fight
from apps.scenes.services.roster import remove_fighter
from tests.forms import forms_in
from tests.guards.samples import has_message
from tests.guards.visiting import undone

MARKUP = "<img src=x>\"'{{ 7 }}%(s)s[b]"
BAD_VALUES = {
    "too long": "long " * (markup.MAX_LENGTH // 5) + "end",
    "NaN": "NaN",
    "huge": "9" * 30,
    "NUL": "nul\0here",
    "markup": MARKUP,
}
# They need a file, and tests/archive sends them bad ones.
UPLOADS = {"campaign_import", "rulebook_import"}
# A secret is never written back into a page.
SECRET = re.compile(r"password|webhook|token")


def faults_in(sample, answer, typed):
    """What is wrong with the answer to a form in which `typed` was typed."""
    if answer.status >= 500:
        yield f"{sample}: {answer}"
    elif "<img src=x>" in answer.text:
        yield f"{sample}: text became markup"
    elif sample.is_taken(answer) or _is_preview(sample, answer):
        return
    elif not has_message(answer):
        yield f"{sample}: {answer} with no message"
    elif lost := _lost(sample, answer, typed):
        yield f"{sample}: {answer} lost {lost}"


def _is_preview(sample, answer):
    return (
        sample.name == "sheet_import" and answer.status == 200 and "import-columns" in answer.text
    )


def _lost(sample, answer, typed):
    # Where htmx gets an error, or redraws only the desk's board, the form stays as it was.
    stays = answer.status != 200 or sample.name in {"desk_narration", "desk_publish"}
    if (sample.is_htmx and stays) or (sample.form.method == "get" and answer.status == 400):
        return []
    page = unescape(answer.text).replace("\0", "")
    kept = {name: text for name, text in typed.items() if not SECRET.search(name)}
    return [name for name, text in kept.items() if text.replace("\0", "") not in page]


def words_in(sample):
    return {name: sample.form.values[name] for name in sample.form.typed}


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
        if not (sample.is_taken(first) or _is_preview(sample, first) or sample.name in UPLOADS):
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


@pytest.mark.parametrize("value", BAD_VALUES.values(), ids=BAD_VALUES)
def test_a_bad_value_in_every_field_that_is_typed_into(samples, visitors, value):
    faults = [fault for sample in samples for fault in _spoil_typed(sample, visitors, value)]

    assert faults == []


def _spoil_typed(sample, visitors, value):
    """Fields that object are mended and it is sent again, so that they shield none that don't."""
    spoiled = set(sample.form.typed)
    while spoiled:
        typed = dict.fromkeys(spoiled, value)
        with undone():
            answer = sample.send(visitors, typed)
            yield from faults_in(sample, answer, typed)
            if answer.destination and value == MARKUP:
                onward = visitors.get(sample.part, answer.destination.split("#")[0])
                if onward.status >= 500 or "<img src=x>" in onward.text:
                    yield f"{sample}: then {onward} at {onward.url}"
        objecting = {name for form in forms_in(answer.response) for name in form.invalid}
        spoiled = spoiled - objecting if spoiled & objecting else set()


@pytest.mark.parametrize("kind", ["huge", "NUL"])
def test_a_bad_value_in_each_field_that_is_not(samples, visitors, kind):
    faults = []
    for sample in samples:
        # A list checks its own value, so all the lists go together.
        lists = [name for name in sample.hidden if name in sample.form.offered]
        others = [[name] for name in sample.hidden if name not in lists and "initial-" not in name]
        initials = [name for name in sample.hidden if "initial-" in name]
        for names in filter(None, [lists, initials, *others]):
            with undone():
                answer = sample.send(visitors, dict.fromkeys(names, BAD_VALUES[kind]))
                faults += [f"{each} ({names[0]})" for each in faults_in(sample, answer, {})]

    assert faults == []


def publish_and_edit(world):
    for duel in (world.fight, world.sealed):
        duel.publish()
    remove_fighter(world.fight.ada, world.fight.master, Departure.FLED, round_number=4)
    sheets = world.fight.ada.character, world.fight.bo.character
    story = world.campaign.scenes.get(key=world.story_key)
    start_fight(story, world.fight.master, [Entrant(each, "none", (0, 0)) for each in sheets])
    Campaign.objects.update(version=9, options={"short_slots": 3})
    Character.objects.update(version=9)
    world.campaign.abilities.update(description="Changed meanwhile.")
    world.campaign.conditions.update(description="Changed meanwhile.")


def end_every_fight(world):
    for scene in world.campaign.scenes.exclude(key=world.finished.scene_key):
        end_fight(scene, world.fight.master, summary="", winner="")


@pytest.mark.parametrize("move_on", [publish_and_edit, end_every_fight])
def test_a_stale_form(world, samples, visitors, move_on):
    move_on(world)

    faults, refused = [], set()
    for sample in samples:
        if sample.url.startswith(("/scenes/", "/campaigns/")):
            with undone():
                answer = sample.send(visitors)
            words = {name: text for name, text in words_in(sample).items() if " " in text}
            faults += faults_in(sample, answer, words)
            refused |= set() if sample.is_taken(answer) else {sample.name}

    assert faults == []
    assert {"action_write", "desk_ruling", "fighter", "deadline", "round_close"} <= refused


def test_another_campaigns_keys_are_refused(world, samples, visitors):
    swaps = _foreign_keys(world)
    faults, tried = [], set()
    for sample in samples:
        for name, foreign in _keyed_fields(sample, swaps):
            with undone():
                answer = sample.send(visitors, {name: foreign})
            tried.add(foreign)
            if sample.is_taken(answer) or not has_message(answer):
                faults.append(f"{sample}: {answer} for {name}")

    assert faults == []
    assert tried == set(swaps.values())


def _foreign_keys(world):
    """For each key of the campaign's, one of the same kind from the other campaign."""
    ours, theirs = world.campaign, world.foreign.campaign
    theirs.stats.create(name="Fate")
    swaps = {
        each.key: world.foreign.ada.key for duel in world.fights for each in (duel.ada, duel.bo)
    }
    for kind in ("characters", "abilities", "conditions", "stats", "members"):
        foreign = getattr(theirs, kind).first().key
        swaps |= dict.fromkeys(getattr(ours, kind).values_list("key", flat=True), foreign)
    return swaps


def _keyed_fields(sample, swaps):
    """Of rows that are alike but for their number, the first stands for all."""
    form = sample.form
    offered = {name: [value] for name, value in form.values.items()} | form.offered
    for name, values in offered.items():
        if not re.search(r"^initial-|_[1-9]_|_[2-9]$", name):
            own = [each for each in values if isinstance(each, str) and each in swaps]
            yield from ((name, swaps[key]) for key in own[:1])
