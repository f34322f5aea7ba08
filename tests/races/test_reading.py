"""A page shows the fight as it was before a change or after it, and never some of each."""

import re
from contextlib import closing
from functools import partial

import pytest
from django.db import transaction
from django.urls import reverse

from apps.scenes.services import roster
from apps.scenes.services.fights import change_settings
from tests.posts.composer.forms import action_url, one_action
from tests.races.interleaving import interleaver

SECRET = "Assassin"
# Tokens, keys, digests and times.
RANDOM = re.compile(r"\b[A-Za-z0-9]{64}\b|\b[a-z0-9]{12}\b|setting=\w+|\d\d:\d\d(:[\d.]+)?")
COMPOSER_ROW = re.compile(r'name="steps" value="(\w+)"')
HTMX = {"HX-Request": "true"}


def a_covert_fighter_joins(duel):
    duel.post(duel.add_npc(SECRET, is_covert=True), prose=SECRET)


def a_fighter_slips_out_of_sight(duel):
    roster.adjust_fighter(duel.bo, duel.master, {"covert": True}, round_number=2)
    roster.adjust_fighter(duel.bo, duel.master, {"health": 1}, round_number=2, reason=SECRET)
    duel.post(duel.bo, prose=SECRET)


def posts_are_sealed(duel):
    change_settings(duel.scene, duel.master, {"is_sealed": True})
    duel.post(duel.bo, prose=SECRET)


def a_round_with_a_covert_fighter_is_published(duel):
    a_covert_fighter_joins(duel)
    duel.publish()


def in_one_go(change, duel):
    """Two changes in a row would give a third state that is as true as the other two."""
    return partial(transaction.atomic(change), duel)


every_change = pytest.mark.parametrize(
    "change",
    [
        a_covert_fighter_joins,
        a_fighter_slips_out_of_sight,
        posts_are_sealed,
        a_round_with_a_covert_fighter_is_published,
    ],
)


def text_of(response):
    text = f"{response.status_code} {response.text}"
    for token in COMPOSER_ROW.findall(text):
        text = text.replace(token, "row")
    return RANDOM.sub("…", text)


def pages_of(duel, client):
    key = duel.scene_key
    names = ("scene", "scene_poll", "fight_reading", "copy_fight")
    urls = [
        *(reverse(name, args=[key]) for name in names),
        reverse("round", args=[key, 2]),
        reverse("fight_download", args=[key], query={"format": "json"}),
    ]
    return {url: partial(client.get, url) for url in urls}


def torn(pages, change):
    with interleaver() as racing:
        before = {name: text_of(read()) for name, read in pages.items()}
        change()
        after = {name: text_of(read()) for name, read in pages.items()}
        racing.restore()
        assert SECRET not in str(after)
        for name, read in pages.items():
            for gap, response, _done in racing.tries(read, change):
                if text_of(response) not in (before[name], after[name]):
                    yield f"{name} after query {gap}", text_of(response)


@pytest.fixture
def player(duel, client_of):
    client = client_of(duel.ada.controller)
    client.raise_request_exception = False
    return client


@every_change
def test_a_players_pages_show_one_state(duel, player, change):
    assert list(dict(torn(pages_of(duel, player), in_one_go(change, duel)))) == []


def test_without_the_snapshot_a_secret_would_show(duel, player, settings):
    settings.MIDDLEWARE = [each for each in settings.MIDDLEWARE if "read_one_state" not in each]
    change = in_one_go(a_fighter_slips_out_of_sight, duel)

    with closing(torn(pages_of(duel, player), change)) as faults:
        assert any(SECRET in text for _where, text in faults)


@every_change
def test_a_form_drawn_in_answer_to_a_post_holds_no_secret(duel, player, change):
    form = one_action(duel, duel.bolt.key, target=duel.bo.key) | {"do": "save"}
    save = partial(player.post, action_url(duel, duel.ada), form)

    with interleaver() as racing:
        for gap, response, _done in racing.tries(save, in_one_go(change, duel)):
            assert response.status_code == 200, gap
            assert SECRET not in response.text, gap


@pytest.mark.parametrize(
    "change", [a_covert_fighter_joins, a_round_with_a_covert_fighter_is_published]
)
def test_the_desk_survives_another_masters_change(duel, client_of, change):
    shot = duel.bolt_at(duel.bo)
    duel.post(duel.ada, shot)
    url = reverse("desk_decide", args=[duel.scene_key, 2, 1])
    form = {"decision": f"steps/{shot['id']} outcome=miss"}
    rule = partial(client_of(duel.master).post, url, form, headers=HTMX)

    with interleaver() as racing:
        for gap, response, _done in racing.tries(rule, in_one_go(change, duel)):
            assert response.status_code in (200, 409), gap
