"""A fight in words, through its forms: what works elsewhere works here, without the numbers."""

import re
from html import unescape
from urllib.parse import urljoin

import pytest
from django.test import Client
from django.urls import reverse

from apps.posts.models import Post
from apps.scenes.models import Scene
from tests.factories import CampaignFactory, SceneFactory
from tests.fights import make_duel
from tests.posts.composer.forms import action_url, values_in
from tests.posts.pasting.conftest import PastePage
from tests.resolution.desks import Desk, as_drawn, words
from tests.transfer.sending import exported
from tests.transfer.sending import send as import_file

pytestmark = pytest.mark.django_db


def client_of(member):
    client = Client()
    client.force_login(member.user)
    return client


def send(member, url, **typed):
    client = client_of(member)
    return client.post(url, values_in(client.get(url, follow=True)) | {"do": "send"} | typed)


def write(duel, fighter, **typed):
    return send(fighter.controller, action_url(duel, fighter), **typed)


def thread(duel, member):
    return words(client_of(member).get(duel.scene.get_absolute_url()))


def judge(duel, fighter, *, correcting=None, **fields):
    desk = Desk(client_of(duel.master), duel, correcting=correcting)
    desk.response = desk.submit(f"rule/fighters/{fighter.key}/", **fields)
    return desk


def test_a_post_needs_prose_and_a_long_intent_is_given_back():
    duel = make_duel("words")

    assert "Write something first." in write(duel, duel.ada, prose="").text
    refused = write(duel, duel.ada, prose="She swings.", intent="x" * 301).text
    assert all(each in refused for each in ("at most 300 characters", "She swings.", "x" * 301))
    assert not Post.objects.exists()

    write(duel, duel.ada, prose="She swings.", intent="")
    assert Post.objects.get().prose == "She swings."
    assert "Does nothing" not in thread(duel, duel.master)


def test_a_sealed_post_hides_its_intent_too():
    duel = make_duel("words", is_sealed=True)
    write(duel, duel.ada, prose="She waits.", intent="<b>feint</b> left")

    assert "feint" not in thread(duel, duel.bo.controller)
    duel.publish()
    assert "Intent: <b>feint</b> left" in thread(duel, duel.bo.controller)


@pytest.mark.parametrize("intent", ["", "hold the bridge"])
def test_in_turn_the_intent_locks_and_rewritten_prose_is_marked(intent):
    duel = make_duel("words", posts_in_turn=True)
    assert "not your turn yet" in write(duel, duel.bo, prose="Too soon.").text
    write(duel, duel.ada, prose="She stands.", intent=intent)
    write(duel, duel.bo, prose="He charges.")

    assert "the intent is locked" in write(duel, duel.ada, intent="dodge").text
    write(duel, duel.ada, prose="She steps aside.")

    post = duel.round.posts.get(fighter=duel.ada)
    assert (post.prose, post.declared.intent) == ("She steps aside.", intent)
    assert post.changed_after_opponent


def test_a_standing_default_and_a_groups_orders_are_lines_of_intent():
    duel = make_duel("words")
    rat = duel.add_npc("Rat")
    default = reverse("standing_default", args=[duel.scene_key, duel.ada.key])
    send(duel.ada.controller, default, intent="keep behind the shield")
    orders = reverse("group_orders", args=[duel.scene_key])

    assert "Write in a line" in send(duel.master, orders, fighters=[rat.key]).text
    send(duel.master, orders, fighters=[rat.key], intent="bite")

    desk = words(Desk(client_of(duel.master), duel).page)
    assert "The standing default applies: Intent: keep behind the shield" in desk
    assert "Intent: bite" in desk


def test_a_deadline_closes_the_round_and_leaves_the_result_to_the_master(sweep_at):
    duel = make_duel("words", deadline_hours=4, deadline_policy="close")
    write(duel, duel.ada, prose="She swings.")

    sweep_at(5)

    assert (duel.round.number, duel.round.is_open) == (1, False)
    assert "She swings." in words(Desk(client_of(duel.master), duel).get(""))


def test_a_story_post_marked_as_an_attack_starts_the_fight_and_can_be_edited():
    duel = make_duel("words")
    scene, player = SceneFactory(campaign=duel.campaign), duel.ada.controller
    attack = {"sections": "attack", "attack-target": duel.bo.character.key}
    send(player, reverse("story_write", args=[scene.key]), prose="She strikes.", **attack)

    ada = Scene.objects.get(pk=scene.pk).fighters.get(name="Ada")
    send(player, reverse("action_write", args=[scene.key, ada.key]), intent="disarm him")

    post = scene.posts.get()
    assert (post.prose, post.attacks, post.declared.intent) == ("She strikes.", "Bo", "disarm him")


def test_a_correction_brings_back_one_who_was_out():
    duel = make_duel("words")
    judge(duel, duel.bo, status="out", note="in the river")
    duel.publish()
    assert "Still to post: Ada " in thread(duel, duel.master)

    judge(duel, duel.bo, correcting=1, status="wounded").publish(correction_reason="Too harsh")

    state = duel.round.states[duel.bo.key]
    assert (state.status, state.note) == ("wounded", "in the river")
    assert "Still to post: Ada, Bo" in thread(duel, duel.master)


def test_the_desk_and_the_roster_offer_only_what_words_has():
    duel = make_duel("words")
    refused = judge(duel, duel.bo, status="dead", note="x" * 301).response.context["form"]
    assert refused.errors.keys() == {"status", "note"}
    assert refused.fields.keys() == {"status", "note", "covert", "reason"}

    client, url = client_of(duel.master), reverse("fighter", args=[duel.scene_key, duel.bo.key])
    form = client.get(url).context["state"]
    assert form.state_fields.keys() == {"status", "note", "side", "covert"}
    client.post(url, as_drawn(form) | {"status": "scratched", "note": "soaked"})
    assert "status: scratched" in thread(duel, duel.ada.controller)


def test_a_new_ladder_keeps_the_out_out_and_the_rest_as_they_were():
    duel = make_duel("words")
    judge(duel, duel.ada, status="wounded")
    judge(duel, duel.bo, status="out")
    duel.campaign.options = {"statuses": ["fresh", "winded", "bleeding", "dying", "dead"]}
    duel.campaign.save()
    duel.publish()

    desk = Desk(client_of(duel.master), duel)
    picked = [
        [rung.name for rung in each.statuses().rungs if rung.is_picked]
        for group in desk.board.groups()
        for each in group.submissions
    ]
    assert picked == [["wounded"], ["dead"]]


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("well", "Write from 2 to 12 statuses"),
        ("\n".join("abcdefghijklm"), "Write from 2 to 12 statuses"),
        ("well\nWell", "are the same"),
        ("well\n" + "x" * 41, "at most 40 characters"),
        ("out\ndead", "Only the last status"),
    ],
)
def test_a_broken_ladder_is_refused_with_its_cause(typed, error):
    duel = make_duel("words")
    client, url = client_of(duel.master), reverse("options", args=[duel.campaign.key])
    version = client.get(url).context["form"]["version"].value()

    page = client.post(url, {"version": version, "statuses": typed}).text

    assert error in page
    assert typed in page


def test_the_usual_ladder_is_in_each_readers_language():
    duel = make_duel("words")
    judge(duel, duel.bo, status="wounded")
    duel.publish()
    reader = duel.ada.controller
    reader.user.language = "ru"
    reader.user.save()

    assert "ранение" in thread(duel, reader)


NUMERIC = re.compile(
    r"\d+/\d+|\d\s?m\b|\(0, 0\)|\b(health|stats?|abilit\w+|metres|map|chart|damage)\b|Does nothing",
    re.IGNORECASE,
)


def test_no_page_that_a_master_can_reach_speaks_of_numbers():
    duel = make_duel("words")
    write(duel, duel.ada, prose="She swings.", intent="win")
    judge(duel, duel.bo, status="wounded", note="limping")
    duel.publish()
    client, found = client_of(duel.master), {}
    seen, waiting = set(), [duel.campaign.get_absolute_url()]
    while waiting:
        if (url := waiting.pop()) in seen:
            continue
        seen.add(url)
        page = client.get(url, follow=True)
        assert page.status_code == 200, url
        if page.streaming or "html" not in page["Content-Type"]:
            continue
        links = re.findall(r'<a [^>]*href="([/?][^"#]*)', page.text)
        within = (urljoin(url, unescape(each)) for each in links)
        waiting += [each for each in within if re.match("/(scenes|campaigns)/", each)]
        # The settings and the search are about every system.
        waiting = [each for each in waiting if not re.search(r"as=|q=|campaigns/.*/settings", each)]
        if said := NUMERIC.findall(words(page)):
            found[url] = said

    assert len(seen) > 30
    assert found == {}


def test_a_pasted_round_needs_no_actions():
    duel = make_duel("words")
    page = PastePage(duel, client_of(duel.master)).load()

    page.paste(("Ada", "She swings the axe."), ("Bo", "He ducks."))
    page.press_on(0, "open").press("send", intent="break his shield")

    posts = [(each.prose, each.declared.intent) for each in duel.round.posts.order_by("pk")]
    assert posts == [("She swings the axe.", "break his shield"), ("He ducks.", "")]


def test_an_export_keeps_the_ladder_the_statuses_and_the_intents():
    duel = make_duel(campaign=CampaignFactory(system="words", options={"statuses": ["up", "down"]}))
    write(duel, duel.ada, prose="She swings.", intent="win")
    judge(duel, duel.bo, status="out", note="limping")
    duel.publish()
    file = exported(duel.campaign)

    assert import_file(client_of(duel.master), file).status_code == 302

    copy = Scene.objects.exclude(key=duel.scene_key).get()
    assert exported(copy.campaign)["scenes"] == file["scenes"]
    assert "down · limping" in words(client_of(duel.master).get(copy.get_absolute_url()))
