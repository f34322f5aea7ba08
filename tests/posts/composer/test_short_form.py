"""The actions typed as text, and the short form in a pasted post."""

import re

import pytest
from django.urls import reverse

from apps.posts.models import Post
from apps.scenes.models import Scene
from tests.factories import CampaignFactory, CharacterFactory, SceneFactory
from tests.fights import make_duel
from tests.posts.composer.armoury import make_armed_duel
from tests.posts.composer.forms import action_url, values_in

pytestmark = pytest.mark.django_db


class Form:
    """A composer, as its last reply left it."""

    def __init__(self, client, url):
        self.client, self.url = client, url
        self.values = values_in(client.get(url))

    def press(self, command, **changes):
        self.reply = self.client.post(self.url, self.values | changes | {"do": command})
        if self.reply.status_code == 200:
            self.values = values_in(self.reply)
        return self.reply

    @property
    def text(self):
        return self.values["short_form"][0]


@pytest.fixture
def form(duel, ada):
    return Form(ada, action_url(duel, duel.ada))


def test_a_player_types_in_place_of_using_the_lists(duel, form):
    Scene.objects.update(map_layout={"landmarks": [{"name": "Gate", "at": [4, 3]}]})
    typed = "bolt > bo; if attacked → shield x2; to the gate; accuracy +1; on guard"
    form.press("send_anyway", short_form=typed)

    declared = Post.objects.get().declared
    assert [(step.use, step.target) for step in declared.steps] == [(duel.bolt.key, duel.bo.key)]
    assert [each.steps[0].use for each in declared.responses] == [duel.shield.key] * 2
    assert (declared.movement.to, declared.invest, declared.alert) == (
        (4, 3),
        {"accuracy": 1},
        True,
    )


def test_distances_are_typed_and_written_in_the_campaigns_feet(client_of):
    duel = make_duel(campaign=CampaignFactory(system="turns", options={"feet": True}))
    form = Form(client_of(duel.ada.controller), action_url(duel, duel.ada))
    form.press("send", short_form="step to (5, 0); step toward Bo 4")
    first, second = Post.objects.get().declared.steps
    assert (first.to, second.metres) == ((1.524, 0), 1.2192)
    assert Form(form.client, form.url).text == "1) Step to (5, 0)\n2) Step toward Bo (up to 4 ft)"


def test_the_text_stays_as_typed_until_the_lists_change(duel, form):
    form.press("save", short_form="bolt > bo\r\njig")
    form.press("save", prose="Words.")
    assert form.text.split() == ["bolt", ">", "bo", "jig"]

    [row] = form.values["steps"]
    form.press("save", **{f"{row}-use": duel.shield.key})
    assert form.text == "1) Shield on Bo\njig"
    form.press("save", short_form="")
    assert (form.text, form.values[f"{form.values['steps'][0]}-use"]) == ("", [""])


@pytest.mark.parametrize(
    ("typed", "said"),
    [("Bolt → Bo; <b>jig", "can’t be read"), ("Bolt → Bo;" * 1001, "at most 10000 characters")],
    ids=["unknown", "too long"],
)
def test_what_is_not_read_holds_the_post_back_and_is_kept(form, typed, said):
    form.press("send", short_form=typed)
    reply = form.press("send_anyway")
    assert said in reply.text
    assert "<b>jig" not in reply.text
    assert (form.text, Post.objects.count()) == (typed, 0)


def test_a_step_that_is_typed_again_keeps_its_id(duel, ada, form):
    form.press("send", short_form="Bolt → Bo")
    [bolt] = Post.objects.get().declared.steps

    editing = Form(ada, form.url)
    assert editing.text == "1) Bolt at Bo"
    editing.press("send", short_form="Shield; Bolt at Bo")
    assert Post.objects.get().declared.steps[1] == bolt


def test_the_composers_example_can_be_posted(duel, form):
    [example] = re.findall("readonly>(.*)</textarea>", form.press("check").text)
    assert example == "1) Bolt → Bo; if attacked → Shield; back 3 m; accuracy +1"
    form.press("send_anyway", short_form=example)
    assert Post.objects.get().declared.movement.away == duel.bo.key


def test_a_pasted_short_form_is_read_whole_and_an_unread_line_is_named(client_of):
    duel = make_armed_duel()
    form = Form(client_of(duel.master), action_url(duel, duel.ada))
    prose = "She grins.\n1) Surge → Bo (mana 4); Draw: Sword\n2) a merry jig\n3) Parry ← Bo"
    assert "Not read: <q>a merry jig</q>" in form.press("propose", prose=prose).text
    form.press("send")
    surge, draw, parry = Post.objects.get().declared.steps
    assert (surge.spend, draw.items, parry.answers) == (4, ("sword",), (duel.bo.key,))


def test_the_opening_attack_may_be_in_the_short_form(duel, ada):
    CharacterFactory(campaign=duel.campaign, name="Cy")
    form = Form(ada, reverse("story_write", args=[SceneFactory(campaign=duel.campaign).key]))
    form.press("unfold:attack", prose="Ada glares at Bo.\n1) Bolt → Cy")
    form.press("send")
    assert Post.objects.get().attacks == "Cy"
