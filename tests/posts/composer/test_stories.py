import pytest
from django.urls import reverse

from apps.posts.models import Post
from tests.factories import (
    AbilityFactory,
    CharacterFactory,
    MasterFactory,
    MemberFactory,
    SceneFactory,
)
from tests.posts.composer.forms import action_url, values_in


@pytest.fixture
def scene(db):
    return SceneFactory()


@pytest.fixture
def cast(scene):
    campaign = scene.campaign
    return [
        CharacterFactory(campaign=campaign, name=name, owner=MemberFactory(campaign=campaign))
        for name in ("Ada", "Bo")
    ]


@pytest.fixture
def attack(scene, client_of):
    sword = AbilityFactory(campaign=scene.campaign, is_common=True)

    def send(attacker, target):
        form = {"prose": f"{attacker} strikes.", "speaker": attacker.key, "once": attacker.key}
        form |= {"sections": "attack", "attack-target": target.key, "attack-use": sword.key}
        return client_of(attacker.owner).post(reverse("story_write", args=[scene.key]), form)

    return send


@pytest.mark.clause("C2")
def test_an_attack_starts_the_fight(scene, cast, attack):
    assert [attack(*cast).status_code for _ in "ab"] == [302, 302]
    post = Post.objects.get()
    ada, bo = scene.fighters.all()
    assert (post.attacks, post.fighter, post.round.number) == ("Bo", ada, 1)
    assert post.declaration["steps"][0]["target"] == bo.key
    assert [post.round.opening[each.key]["at"] for each in (ada, bo)] == [[0, 0], [10, 0]]
    assert ada.opposes(bo)


@pytest.mark.clause("C2")
def test_the_second_of_two_attacks_keeps_its_text(scene, cast, attack, client_of):
    attack(*cast)
    assert "Use this text in the fight" in attack(*reversed(cast)).text
    bo = client_of(cast[1].owner)
    form = values_in(bo.get(scene.get_absolute_url()))
    bo.post(reverse("story_carry_over", args=[scene.key, scene.fighters.last().key]), form)
    form = values_in(bo.get(scene.get_absolute_url()))
    assert (form["prose"], form["round"]) == (["Bo strikes."], ["1"])
    assert Post.objects.count() == 1


def test_only_known_characters_attack_or_are_attacked(scene, cast, attack):
    silent = CharacterFactory(campaign=scene.campaign, name="Lurker", is_npc=True)
    for target in (silent, CharacterFactory(), cast[0]):
        text = attack(cast[0], target).text
        assert "can’t be chosen here" in text
        assert "Lurker" not in text
    assert not Post.objects.exists()


def test_a_story_post_is_edited_by_its_author_alone(scene, cast, client_of):
    ada, bo = (client_of(each.owner) for each in cast)
    write = reverse("story_write", args=[scene.key])
    bo.post(write, {"prose": "Not mine.", "speaker": cast[0].key})
    page = ada.get(scene.get_absolute_url())
    assert "Post as Ada" in page.text
    ada.post(write, values_in(page) | {"prose": "Dawn."})
    edit = reverse("post_edit", args=[scene.key, Post.objects.get().key])
    form = values_in(ada.get(edit))
    assert bo.post(edit, form).status_code == 404
    ada.post(edit, form | {"prose": "Dusk."})
    assert "changed elsewhere" in ada.post(edit, form | {"prose": "Noon."}).text
    assert Post.objects.get().prose == "Dusk."


def test_a_master_narrates_and_a_player_chats_during_a_fight(duel, ada, master):
    master.post(reverse("story_write", args=[duel.scene_key]), {"prose": "Rain falls."})
    ada.post(reverse("chat_write", args=[duel.scene_key]), {"prose": "Back soon."})
    assert [(post.kind, post.round) for post in Post.objects.all()] == [
        ("story", duel.round),
        ("chat", None),
    ]


def test_a_sealed_post_cannot_be_quoted(duel, ada):
    url = reverse("post_quote", args=[duel.scene_key, duel.post(duel.bo, private_note="Hush").key])
    quoted = ada.get(url).text
    assert "Words." in quoted
    assert "Hush" not in quoted
    duel.campaign.scenes.update(is_sealed=True)
    assert ada.get(url).status_code == 404


def test_a_late_autosave_does_not_bring_a_sent_draft_back(duel, ada):
    url = action_url(duel, duel.ada)
    form = values_in(ada.get(url)) | {"prose": "Sent.", "tab": "one"}
    ada.post(url, form | {f"{form['steps'][0]}-use": "pass"})
    assert "already been sent" in ada.post(url, form | {"do": "save"}).text
    assert duel.scene.drafts.get().fields == {}


def test_a_story_post_entered_for_a_forum_player_is_theirs(scene, client_of):
    campaign = scene.campaign
    cy, master = MemberFactory(campaign=campaign, user=None), MasterFactory(campaign=campaign)
    hero, client = CharacterFactory(campaign=campaign, owner=cy), client_of(master)
    write = reverse("story_write", args=[scene.key])
    form = {"prose": "Dawn.", "speaker": hero.key}
    assert f"author, {cy.name}, see it" in client.post(write, form | {"do": "check"}).text

    client.post(write, form)
    post = Post.objects.get()
    client.post(reverse("post_edit", args=[scene.key, post.key]), {"prose": "Dusk.", "version": 1})

    post.refresh_from_db()
    assert (post.prose, post.author, post.entered_by) == ("Dusk.", cy, master)
    assert "entered by the master" in client.get(scene.get_absolute_url()).text


def test_quote_leads_to_a_page_with_a_form(duel, ada, master):
    key = duel.post(duel.bo).key
    url = reverse("post_reply", args=[duel.scene_key, key])
    thread, talk = (reverse(name, args=[duel.scene_key]) for name in ("scene", "chat"))
    assert ada.get(url).url == f"{thread}?quote={key}"
    duel.post(duel.ada)
    assert ada.get(url).url == f"{talk}?quote={key}"
    assert master.get(url).url == f"{thread}?quote={key}&fighter=narrator"


def test_a_removed_player_is_told_so(duel, ada):
    duel.campaign.members.filter(pk=duel.ada.controller_id).update(is_active=False)
    for is_public in (False, True):
        duel.campaign.is_public = is_public
        duel.campaign.save()
        response = ada.post(action_url(duel, duel.ada), headers={"HX-Request": "true"})
        assert response.text.startswith("You are no longer a member")


@pytest.mark.clause("C2")
def test_the_opening_attack_stays_one_unless_the_master_takes_it_back(
    scene, cast, attack, client_of
):
    attack(*cast)
    url = reverse("action_write", args=[scene.key, scene.fighters.first().key])
    ada, master = client_of(cast[0].owner), client_of(MasterFactory(campaign=scene.campaign))
    form = values_in(ada.get(url))
    to_a_pass = {f"{form['steps'][0]}-use": "pass"}

    assert "must keep an attack on Bo" in ada.post(url, form | to_a_pass).text
    ada.post(url, values_in(ada.post(url, form | {"do": "save"})) | {"prose": "Reworded."})
    assert Post.objects.values_list("prose", "attacks").get() == ("Reworded.", "Bo")

    master.post(url, values_in(master.get(url)) | to_a_pass)
    assert Post.objects.values_list("declaration", "attacks").get() == ({}, "")
