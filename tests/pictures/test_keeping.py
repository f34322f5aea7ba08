"""Who is served a picture, how it travels, and when it goes."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from apps.campaigns.models import Campaign
from apps.common.background import Lane, run_sweeps
from apps.common.keys import new_key
from apps.home.deleting import delete_campaign
from apps.pictures.kinds import Crop
from apps.pictures.models import SOURCE, Picture
from apps.posts.services.content import Content
from apps.posts.services.stories import post_story
from apps.scenes.services.maps import allow_on_forums
from tests.factories import CharacterFactory, SceneFactory
from tests.maps import YARD, lay_out
from tests.pictures.drawing import BLUE, colour_at, give_portrait, halves, saved, stored
from tests.transfer import sending


@pytest.fixture(autouse=True)
def shelf(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    return tmp_path / "pictures"


def fetch(client, picture, width=96):
    return client.get(reverse("picture", args=[picture.key, width]))


def test_a_portrait_is_cached_privately_and_its_source_is_its_players(duel, client_of):
    portrait = give_portrait(duel.ada.character)
    owner, rival = client_of(duel.ada.controller), client_of(duel.bo.controller)

    assert fetch(rival, portrait)["Cache-Control"] == "private, max-age=2592000, immutable"
    assert fetch(rival, portrait, 97).status_code == 404
    assert fetch(rival, portrait, SOURCE).status_code == 404
    assert fetch(owner, portrait, SOURCE)["Content-Type"] == "image/webp"
    duel.ada.character.portrait_slot.empty()
    assert fetch(owner, portrait).status_code == 404


def test_a_hidden_character_shows_its_face_once_it_speaks_or_fights_openly(duel, client_of):
    unused, speaker = CharacterFactory.create_batch(2, campaign=duel.campaign, is_npc=True)
    inn = SceneFactory(campaign=duel.campaign)
    post_story(inn, duel.master, Content("Welcome."), key=new_key(), character=speaker)
    lurker = duel.add_npc("Lurker", is_covert=True)
    duel.post(lurker)
    cast = [unused, lurker.character, speaker, duel.add_npc("Troll").character]

    answers = [fetch(client_of(duel.ada.controller), give_portrait(each)) for each in cast]

    assert [answer.status_code for answer in answers] == [404, 404, 200, 200]


def test_a_replaced_picture_goes_after_a_while_and_the_rest_with_the_campaign(duel, shelf):
    old, new = give_portrait(duel.ada.character), give_portrait(duel.ada.character)
    duel.campaign.picture_slot.upload(saved(halves()))
    run_sweeps(Lane.JOBS)
    assert Picture.objects.exclude(unused_since=None).get() == old

    Picture.objects.update(unused_since=timezone.now() - timedelta(hours=2))
    run_sweeps(Lane.JOBS)
    assert {path.name[:12] for path in shelf.iterdir()} == {new.key, duel.campaign.picture_id}

    Picture.objects.update(unused_since=None)
    delete_campaign(duel.campaign)
    run_sweeps(Lane.JOBS)
    assert (list(shelf.iterdir()), Picture.objects.count()) == ([], 0)


def test_pictures_in_use_travel_in_an_export(duel, client_of):
    give_portrait(duel.ada.character)
    duel.ada.character.portrait_slot.crop(Crop(100, 0, 150))
    duel.campaign.picture_slot.upload(saved(halves((900, 600))))

    sending.send(client_of(duel.master), sending.packed(duel.campaign))

    copy = Campaign.objects.latest("pk")
    portrait = copy.characters.get(name="Ada").portrait
    assert set(copy.pictures.all()) == {portrait, copy.picture}
    assert colour_at(stored(portrait, 48), 0.1, 0.5) == BLUE
    assert stored(copy.picture, 360).size == (360, 120)


def test_a_map_outlives_the_sweep_and_travels_without_its_forum_address(duel, client_of):
    allow_on_forums(lay_out(duel.scene, picture=True), duel.master)
    run_sweeps(Lane.JOBS)
    assert duel.scene.map_picture.unused_since is None

    sending.send(client_of(duel.master), sending.packed(duel.campaign))

    copy = Campaign.objects.latest("pk").scenes.get()
    assert copy.map_picture_id != duel.scene.map_picture_id
    assert (copy.terrain, copy.map_token) == (YARD, None)
    assert stored(copy.map_picture, 720).size == (720, 480)


@pytest.mark.parametrize(
    ("damage", "place"),
    [
        ({"source": "bm90IGEgcGljdHVyZQ=="}, "pictures[0].source"),
        ({"source": "я"}, "pictures[0].source"),
        ({"zoom": 0}, "pictures[0].zoom"),
        ({"kind": "banner"}, "characters[0].portrait"),
        ({"key": "another23456"}, "characters[0].portrait"),
    ],
)
def test_an_import_names_a_damaged_picture(duel, client_of, damage, place):
    give_portrait(duel.ada.character)
    file = sending.exported(duel.campaign)
    file["pictures"][0] |= damage

    assert place in sending.refusal(sending.send(client_of(duel.master), file))
    assert Campaign.objects.count() == 1
