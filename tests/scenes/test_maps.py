import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from apps.archive.services import share
from apps.home.samples.staging import drawing
from apps.reports.terrain import MOST_LANDMARKS, Landmark
from apps.scenes.services.fights import end_fight
from tests.factories import MemberFactory, SceneFactory
from tests.maps import GATE, lay_out


def filled(scene, *landmarks, **values):
    """The map's form as its page would send it. A landmark is a name, an x and a y."""
    terrain = scene.terrain
    sides = {"drawn_width": terrain.width, "width": terrain.width, "depth": terrain.depth}
    rows = {
        f"landmarks-{number}-{name}": value
        for number, row in enumerate(landmarks)
        for name, value in zip(("name", "x", "y"), row, strict=True)
    }
    counts = {"landmarks-TOTAL_FORMS": len(landmarks), "landmarks-INITIAL_FORMS": 0}
    return {"known": terrain.digest, **sides, **rows, **counts, **values}


def send(client, scene, values):
    response = client.post(reverse("scene_map", args=[scene.key]), values)
    scene.refresh_from_db()
    return response


def test_a_marked_distance_scales_the_picture_and_its_landmarks_once(duel, client_of):
    client, scene = client_of(duel.master), duel.scene
    upload = SimpleUploadedFile("map.webp", drawing("bridge-map"))
    send(client, scene, filled(scene, ("Gate", "6", "−3"), file=upload))
    assert (scene.terrain.width, scene.terrain.depth) == (30, 20)

    measured = filled(scene, ("Gate", "6", "−3"), marked="10", distance="15", cell="3")
    for _twice in range(2):
        assert send(client, scene, measured).status_code == 302
        assert (scene.terrain.width, scene.terrain.depth) == (45, 30)
        assert scene.terrain.landmarks == (Landmark(name="Gate", at=(9, -4.5)),)
    assert duel.round.states[duel.bo.key].at == (10, 0)

    send(client, scene, filled(scene, do="remove_picture"))
    assert scene.map_picture is None


@pytest.mark.parametrize(
    ("landmarks", "values", "complaint"),
    [
        ([("Ёлка", 1, 1), ("елка", 2, 2)], {}, "Another landmark has this name."),
        ([("Gate", "", "")], {}, "Tap the map where it stands"),
        ([("", 1, 1)], {}, "Give it a name."),
        ([(f"No. {n}", n, 0) for n in range(MOST_LANDMARKS + 1)], {}, "at most 40 landmarks"),
        ([("Gate", 1, 1)], {"width": 520, "cell": 1}, "a cell is at least 10 m"),
        ([("Gate", 1, 1)], {"distance": 5}, "First tap both ends"),
        ([("Gate", 1, 1)], {"distance": 5000, "marked": 1}, "A side of the map would be"),
        ([("Gate", 1, 1)], {"file": SimpleUploadedFile("a.png", b"words")}, "not a picture"),
    ],
)
def test_a_refused_map_names_the_cause_and_keeps_the_rows(
    duel, client_of, landmarks, values, complaint
):
    scene = lay_out(duel.scene, picture=True)
    before = scene.terrain
    page = send(client_of(duel.master), scene, filled(scene, *landmarks, **values)).text
    assert complaint in page
    assert all(f'value="{name}"' in page for name, *_at in landmarks if name)
    assert scene.terrain == before


def test_a_stale_page_warns_before_it_replaces_the_map(duel, client_of):
    client, scene = client_of(duel.master), duel.scene
    stale = filled(scene, ("Well", 1, 1))
    lay_out(scene)

    response = send(client, scene, stale)
    assert "changed on another page" in response.text
    assert GATE in scene.terrain.landmarks

    send(client, scene, stale | {"known": response.context["form"]["known"].value()})
    assert [each.name for each in scene.terrain.landmarks] == ["Well"]


def test_a_sketch_saves_nothing_and_keeps_names_as_text(duel, client_of):
    scene = duel.scene
    values = filled(scene, ("<b>Gate", 1, 1), ("", 4, 4), do="sketch")
    figure = send(client_of(duel.master), scene, values).text
    assert "&lt;b&gt;Gate" in figure
    assert ">2?<" in figure
    assert scene.map_layout == {}


def test_the_picture_is_the_masters_until_the_fight_starts(duel, client_of):
    master = duel.master
    scene = lay_out(SceneFactory(campaign=master.campaign), picture=True)
    url = scene.backdrop().url(720)
    assert client_of(master).get(url).status_code == 200
    assert client_of(MemberFactory(campaign=master.campaign)).get(url).status_code == 404


def test_readers_and_link_holders_see_the_picture_of_a_fight(duel, client_of, client):
    scene, player = lay_out(duel.scene, picture=True), client_of(duel.ada.controller)
    assert scene.backdrop().url(720) in player.get(scene.get_absolute_url()).text
    assert player.get(scene.backdrop().url(720)).status_code == 200
    assert client.get(scene.backdrop().url(720)).status_code != 200

    duel.publish()
    end_fight(duel.scene, duel.master)
    token = share(duel.scene, opens_secrets=False).token
    assert scene.backdrop(token).url(720) in client.get(reverse("shared_fight", args=[token])).text
    assert client.get(scene.backdrop(token).url(720)).status_code == 200
