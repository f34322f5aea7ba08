import pytest
from django.urls import reverse

from apps.scenes.models import Scene
from tests.factories import CharacterFactory, MasterFactory, SceneFactory
from tests.fights import make_duel
from tests.forms import fields_of

SETTINGS = {"title": "The ford", "deadline_policy": "tell", "once": "token"}


@pytest.fixture
def master(db):
    return MasterFactory()


def test_a_scene_sent_twice_is_made_once(master, client_of):
    url = reverse("scene_create", args=[master.campaign.key])
    client_of(master).post(url, SETTINGS)
    response = client_of(master).post(url, SETTINGS)

    scene = Scene.objects.get()
    assert (scene.title, scene.state) == ("The ford", "story")
    assert response.url == scene.get_absolute_url()


@pytest.mark.parametrize("options", [{}, {"order_by": "accuracy"}])
def test_a_new_scene_says_if_the_rule_book_overrides_its_order(db, client_of, options):
    master = MasterFactory(campaign__system="turns", campaign__options=options)
    page = client_of(master).get(reverse("scene_create", args=[master.campaign.key]))
    assert ("This only breaks ties" in page.text) == bool(options)


def test_the_master_starts_a_fight_with_sides_and_positions(master, client_of):
    scene = SceneFactory(campaign=master.campaign)
    ada, _absent = CharacterFactory.create_batch(2, campaign=master.campaign)
    rat = CharacterFactory(campaign=master.campaign, name="Rat", is_npc=True)
    line_up = {
        **{f"{ada.key}-{name}": value for name, value in [("side", "red"), ("x", "−1,5")]},
        **{f"{rat.key}-{name}": value for name, value in [("side", "blue"), ("copies", "2")]},
        f"{ada.key}-takes_part": "on",
        f"{rat.key}-takes_part": "on",
    }

    client_of(master).post(reverse("fight_start", args=[scene.key]), line_up)

    scene.refresh_from_db()
    opening = scene.current_round.opening
    assert {each.name: opening[each.key]["at"] for each in scene.fighters.all()} == {
        ada.name: [-1.5, 0],
        "Rat 1": [10, 0],
        "Rat 2": [10, 1.5],
    }


def test_a_fight_needs_two_fighters(master, client_of):
    scene = SceneFactory(campaign=master.campaign)
    stranger = CharacterFactory()
    line_up = {f"{stranger.key}-takes_part": "on", f"{stranger.key}-side": "red"}
    CharacterFactory(campaign=master.campaign)

    response = client_of(master).post(reverse("fight_start", args=[scene.key]), line_up)

    assert "Choose at least two fighters." in response.text
    assert not scene.fighters.exists()


def test_editing_a_sheet_or_a_spell_leaves_the_open_round_alone(duel):
    duel.bolt.spec["damage"] = 9
    duel.bolt.save()
    duel.bo.character.stats = {"evasion": 99}
    duel.bo.character.save()
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.publish()
    assert duel.health(duel.bo) == 6


def test_an_ended_fight_keeps_its_unplayed_posts_and_can_be_resumed(duel, client_of):
    duel.post(duel.ada, prose="One more word.")
    client = client_of(duel.master)

    client.post(reverse("fight_end", args=[duel.scene_key]), {"winner": "Bo", "summary": "Short."})

    page = client_of(duel.bo.controller).get(duel.scene.get_absolute_url()).text
    assert duel.scene.is_finished
    assert all(words in page for words in ("Winner: Bo", "Short.", "One more word."))

    client.post(reverse("scene_resume", args=[duel.scene_key]))
    assert duel.scene.is_fight
    assert duel.round.is_open


def test_the_last_side_standing_is_offered_as_the_winner(duel, client_of):
    for _round in range(2):
        duel.post(duel.ada, duel.bolt_at(duel.bo), duel.bolt_at(duel.bo))
        duel.publish()
    client = client_of(duel.master)

    assert "One side is left" in client.get(duel.scene.get_absolute_url()).text
    assert 'value="Ada"' in client.get(reverse("fight_end", args=[duel.scene_key])).text


def test_changing_the_mode_reaches_the_open_round(db, client_of):
    duel = make_duel("turns")
    settings = {**SETTINGS, "mode": "pve", "turn_order": "usual", "deadline_hours": "48"}

    client_of(duel.master).post(reverse("scene_settings", args=[duel.scene_key]), settings)

    assert duel.round.rulebook["rules"]["mode"] == "pve"
    assert duel.round.deadline is not None


@pytest.mark.parametrize(
    ("settings", "second_order"),
    [
        ({"mode": "pvp"}, ["Bo", "Ada"]),
        ({"mode": "pve"}, ["Ada", "Bo"]),
        ({"mode": "pvp", "turn_order": "fixed"}, ["Ada", "Bo"]),
        ({"mode": "pve", "turn_order": "rotating"}, ["Bo", "Ada"]),
    ],
)
def test_first_place_passes_on_by_default_in_pvp(db, settings, second_order):
    duel = make_duel("turns", **settings)
    duel.publish()
    assert [each.name for each in duel.viewer(duel.master).fighters_in(duel.round)] == second_order


def test_a_covert_fighter_never_holds_first_place_up(db):
    duel = make_duel("turns")
    duel.add_npc("Lurker", is_covert=True)
    firsts = []
    for _round in range(4):
        firsts.append(duel.viewer(duel.ada.controller).fighters_in(duel.round)[0].name)
        duel.publish()
    assert firsts == ["Ada", "Bo", "Ada", "Bo"]


def test_a_stale_settings_page_does_not_unseal_posts(duel, client_of):
    client, url = client_of(duel.master), reverse("scene_settings", args=[duel.scene_key])
    stale = fields_of(client.get(url))
    client.post(url, {**stale, "is_sealed": "on"})

    client.post(url, {**stale, "title": "A better title"})

    assert (duel.scene.title, duel.scene.is_sealed) == ("A better title", True)


def test_a_new_rule_for_the_order_takes_effect_at_once(db, client_of):
    duel = make_duel("turns")
    duel.publish()
    client, url = client_of(duel.master), reverse("scene_settings", args=[duel.scene_key])
    client.post(url, {**fields_of(client.get(url)), "turn_order": "fixed"})
    assert duel.round.order == [duel.ada.key, duel.bo.key]


def test_hide_is_refused_where_it_would_hide_nothing(duel, client_of):
    ending = {"summary": "He fell. [hide]He lives.[/hide]"}
    response = client_of(duel.master).post(reverse("fight_end", args=[duel.scene_key]), ending)
    assert "[hide] hides nothing here" in response.text
    assert duel.scene.is_fight
