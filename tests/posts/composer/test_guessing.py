import re

import pytest
from django.urls import reverse

from apps.posts.models import Post
from tests.factories import CharacterFactory, SceneFactory
from tests.posts.composer.forms import action_url, one_action, values_in


@pytest.fixture
def press(duel, master):
    """Press a button of Ada's composer, as the last reply left it."""
    form = one_action(duel, "")

    def press_(command, **changes):
        reply = master.post(action_url(duel, duel.ada), form | changes | {"do": command})
        form.clear()
        form.update(values_in(reply))
        return reply

    return press_


def plan(reply):
    form = values_in(reply)
    return [form[f"{row}-use"][0] for row in form["steps"]]


def button(reply, command):
    return re.search(f'value="({command}:[^"]+)"', reply.text)[1]


def test_a_row_shows_the_words_that_it_came_from(duel, press):
    reply = press("propose", prose="It rains. Ada casts [b]Bolt[/b] at Bo.")
    assert plan(reply) == [duel.bolt.key]
    [words] = re.findall("<q>(.*?)</q>", reply.text)
    assert words.startswith("Ada casts Bolt at Bo")


def test_what_is_doubtful_is_offered_and_taken_in_one_step(duel, press):
    reply = press("propose", prose="Ada raises a Shield.\n[spoiler]1) Bolt → Bo[/spoiler]")
    assert plan(reply) == [duel.bolt.key]
    reply = press(button(reply, "take"))
    assert plan(reply) == [duel.bolt.key, duel.shield.key]
    assert "take:" not in reply.text


def test_a_new_text_replaces_the_old_guesses(duel, press):
    press("propose", prose="1) Bolt → Bo; if attacked, Shield; back 5 m; accuracy +1")
    press("propose", prose="Ada raises a Shield.")
    press("send")
    [step] = (declared := Post.objects.get().declared).all_steps()
    assert (step.use, declared.movement, declared.invest) == (duel.shield.key, None, {})


def test_reading_the_same_words_again_undoes_no_correction(duel, press):
    [row] = values_in(press("propose", prose="Ada casts Bolt at Bo."))["steps"]
    assert plan(press("propose", **{f"{row}-use": duel.shield.key})) == [duel.shield.key]


def test_beside_a_chosen_action_finds_are_only_offered(duel, press):
    reply = press("propose", **one_action(duel, duel.shield.key, prose="Ada casts Bolt at Bo."))
    assert plan(reply) == [duel.shield.key]
    assert "+ Bolt" in reply.text


def test_a_row_becomes_a_response_in_one_step(duel, press):
    press(button(press("propose", prose="Ada raises a Shield."), "respond"))
    press("send")
    declared = Post.objects.get().declared
    [response] = declared.responses
    assert (declared.steps, response.steps[0].use) == ((), duel.shield.key)
    assert (response.when.event, response.when.target) == ("attack", duel.ada.key)


def test_a_corrected_name_can_be_kept_and_is_then_read(duel, press):
    ogre = duel.add_npc("Ogre", side="blue")
    reply = press("propose", prose="1) Bolt → Tiny")
    assert "alias:" not in reply.text
    [row] = values_in(press(button(reply, "take")))["steps"]
    reply = press("save", **{f"{row}-target": ogre.key})

    assert "alias:" not in press(button(reply, "alias")).text

    ogre = duel.scene.fighters.get(pk=ogre.pk)
    assert ogre.aliases == ogre.character.aliases == ["Tiny"]
    form = values_in(press("propose", prose="Ada casts Bolt at Tiny."))
    assert form[f"{form['steps'][0]}-target"] == [ogre.key]


def test_a_corrected_ability_can_be_kept_by_a_master_only(duel, press, ada):
    [row] = values_in(press("propose", prose="1) Shiel"))["steps"]
    reply = press("save", **{f"{row}-use": duel.bolt.key})
    keep = button(reply, "alias")

    ada.post(action_url(duel, duel.ada), values_in(reply) | {"do": keep})
    assert duel.campaign.abilities.get(pk=duel.bolt.pk).aliases == []
    press(keep)
    assert duel.campaign.abilities.get(pk=duel.bolt.pk).aliases == ["Shiel"]


def test_the_opening_attack_is_read(duel, ada):
    CharacterFactory(campaign=duel.campaign, name="Cy")
    url = reverse("story_write", args=[SceneFactory(campaign=duel.campaign).key])
    form = {"prose": "Ada nods to Cy. Then she casts Bolt at Bo.", "do": "unfold:attack"}
    ada.post(url, values_in(ada.post(url, form)))
    assert Post.objects.get().attacks == "Bo"
