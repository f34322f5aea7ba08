"""Drafts store the names of fields, and a page may be sent long after it was drawn."""

import re

from apps.campaigns.rulebook import book_of
from apps.ruleset.forms import AbilitySpecForm
from tests.frozen.files import frozen
from tests.guards.addresses import addresses_in
from tests.guards.samples import samples_in
from tests.guards.visiting import Visitors
from tests.guards.world import make_world


def general(name, keys):
    """Without the keys of rows, fighters and stats, which differ from one run to the next."""
    return "".join("*" if part in keys else part for part in re.split("([-_])", name))


def keys_in(world, form):
    campaigns = [world.campaign, world.foreign.campaign]
    keys = {each.key for fight in world.fights for each in fight.scene.fighters.all()}
    for campaign in campaigns:
        for rows in (campaign.characters, campaign.stats, campaign.conditions, campaign.abilities):
            keys.update(rows.values_list("key", flat=True))
    # A composer lists its rows' keys in hidden fields.
    for name, value in form.values.items():
        if name.endswith(("steps", "responses")):
            keys.update(value if isinstance(value, list) else [value])
    return keys


def taken_but_not_drawn(sample_form, book):
    """An ability's form draws scaling and dice only while they hold something."""
    if not {"damage", "blows"} <= sample_form.values.keys():
        return []
    form = AbilitySpecForm(book=book, spec={})
    superseded = tuple(name for name, key in form.described_by.by_name.items() if key.is_superseded)
    return [name for name in form.fields if name.startswith(superseded)]


def test_every_form_still_has_its_fields(db, settings, tmp_path):
    settings.MEDIA_ROOT, settings.MAIL_IS_SET_UP, settings.RATE_LIMITS = tmp_path, True, {}
    world = make_world()
    visitors = Visitors(world.cast)
    fields, book = {}, book_of(world.campaign)
    for sample in samples_in(world, visitors, addresses_in(world, visitors)):
        keys = keys_in(world, sample.form)
        taken = [*sample.form.values, *sample.form.offered, *taken_but_not_drawn(sample.form, book)]
        names = {general(name, keys) for name in taken}
        fields[sample.name] = sorted({*fields.get(sample.name, []), *names})

    lost = [
        f"{route}: {name}"
        for route, names in frozen("form-fields", fields).items()
        for name in names
        if name not in fields.get(route, [])
    ]
    assert lost == []
