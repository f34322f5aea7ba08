"""Whatever stores a declaration holds it to the same rules."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse

from apps.common.errors import RefusedError
from apps.engine.document import Declaration, Step
from apps.posts.faults import Weight
from apps.posts.models import Post
from apps.posts.services.actions import post_action, set_standing_default
from apps.posts.services.content import Content
from apps.posts.services.declaring import accept
from apps.posts.services.initiation import Attack, open_with_attack
from tests.factories import AbilityFactory, CharacterFactory, MasterFactory, SceneFactory
from tests.fights import make_duel


@pytest.fixture
def duel(db):
    return make_duel()


def desk_of(duel, client_of):
    return client_of(duel.master).get(reverse("desk", args=[duel.scene_key]))


def test_a_step_with_no_id_gets_one_and_is_safe_to_send_twice(duel, client_of):
    step = {"use": duel.bolt.key, "target": duel.bo.key}
    response = {"when": {"event": "attack"}, "steps": [step]}
    for _click in range(2):
        post = duel.post(duel.ada, step, step, responses=[response, response])

    assert post.version == 1
    assert len({each.id for each in post.declared.all_steps()}) == 4
    assert "Bolt" in desk_of(duel, client_of).text


def test_a_step_that_was_stored_with_no_id_is_mended(duel, client_of):
    duel.post(duel.ada)
    step = {"use": duel.bolt.key, "target": duel.bo.key}
    Post.objects.update(declaration={"responses": [{"when": {"event": "hit"}, "steps": [step]}]})

    migration = import_module("apps.posts.migrations.0004_step_ids")
    migration.mend(apps, SimpleNamespace(connection=connection))

    assert "Bolt" in desk_of(duel, client_of).text


def test_a_typed_declaration_is_stored_with_just_its_keys(duel):
    declared = Declaration(steps=(Step(id="a", use=duel.shield.key),))
    post_action(duel.ada, duel.master, Content(declaration=declared), round_number=1)
    assert Post.objects.get().declaration == {"steps": [{"id": "a", "use": duel.shield.key}]}


def refused_declarations(duel):
    spy, private = duel.add_npc("Spy", is_covert=True), AbilityFactory(campaign=duel.campaign)
    bolt, me = {"use": duel.bolt.key, "target": duel.bo.key}, duel.ada.key
    duel.post(duel.bo, {"id": "taken", "use": duel.shield.key})
    return [
        ({"steps": [bolt | {"target": spy.key}]}, "not in the fight"),
        ({"movement": {"away": "nobody"}}, "not in the fight"),
        ({"steps": [bolt | {"use": private.key}]}, "can’t be used here"),
        ({"steps": [{"use": "run", "toward": duel.bo.key}]}, "can’t be used here"),
        ({"steps": [bolt | {"target": me}]}, "can’t be chosen"),
        ({"steps": [bolt | {"fallback": me}]}, "can’t be chosen"),
        ({"steps": [bolt | {"also": [me]}]}, "at most 1 target"),
        ({"steps": [{"use": duel.bolt.key}]}, "don’t fit the rule book"),
        ({"steps": [bolt | {"id": "taken"}]}, "id of another"),
        ({"steps": [bolt | {"id": f"{duel.bo.key}-next"}]}, "id of another"),
        ({"invest": {"luck": 1}}, "can’t be invested"),
        ({"responses": [{"when": {"event": "miss", "by": me, "target": me}}]}, "never be set off"),
        ({"steps": [bolt | {"tagret": me}]}, r"steps\[0\].tagret"),
        ({"steps": ["bolt"]}, r"steps\[0\]"),
    ]


def test_a_post_and_a_standing_default_are_refused_alike(duel):
    for declaration, reason in refused_declarations(duel):
        with pytest.raises(RefusedError, match=reason):
            duel.post(duel.ada, **declaration)
        with pytest.raises(RefusedError, match=reason):
            set_standing_default(duel.ada, declaration)

    assert not duel.ada.posts.exists()
    assert duel.scene.fighters.get(pk=duel.ada.pk).standing_default is None


def test_a_broken_rule_names_its_step_and_flags_the_post(duel):
    steps = [duel.bolt_at(duel.bo) for _bolt in range(3)]

    verdict = accept(duel.viewer(duel.master), duel.round, duel.ada, {"steps": steps})

    assert [(each.weight, each.about) for each in verdict.faults] == [
        (Weight.FLAGS, steps[2]["id"])
    ]
    assert duel.post(duel.ada, *steps).is_flagged


def test_an_opening_attack_that_is_refused_starts_no_fight(db):
    scene = SceneFactory()
    ada, bo = CharacterFactory.create_batch(2, campaign=scene.campaign)
    attack = Attack(ada, bo, {"use": AbilityFactory(campaign=scene.campaign).key})
    with pytest.raises(RefusedError, match="can’t be used here"):
        open_with_attack(scene, MasterFactory(campaign=scene.campaign), Content(), attack, key="a")
    assert not scene.rounds.exists()
