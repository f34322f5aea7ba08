"""A round's map as a PNG: downloaded, or fetched by a forum."""

import io
import re

import pytest
from django.urls import reverse
from PIL import Image, ImageChops

from apps.resolution.composing import computed_account
from apps.resolution.playing import play_round
from apps.resolution.services import writing
from tests.fights import make_duel
from tests.maps import GATE, lay_out


@pytest.fixture(autouse=True)
def site(settings):
    settings.BASE_URL, settings.BASE_URL_IS_SET = "https://rounds.example", True


def download(client, duel):
    return client.get(reverse("round_map", args=[duel.scene_key, 1]))


def pixels(response):
    assert response["Content-Type"] == "image/png"
    return Image.open(io.BytesIO(response.content)).convert("RGB")


def choose(master, duel, choice):
    """Gives the page for copying round 1."""
    url = reverse(f"maps_{choice}", args=[duel.scene_key])
    return master.post(url, {"copied_round": 1}, follow=True)


def address_in(page):
    [text] = page.context["parts"]
    found = re.search(r"\[img\]https://rounds.example(\S+)\[/img\]", text)
    return found and found[1]


def test_a_forum_gets_the_map_only_while_the_master_allows_it(duel, client_of, client):
    lay_out(duel.scene, picture=True)
    duel.publish()
    master = client_of(duel.master)
    assert address_in(master.get(reverse("copy_result", args=[duel.scene_key, 1]))) is None

    address = address_in(choose(master, duel, "allow"))
    served = client.get(address)
    assert served.content == download(master, duel).content
    assert client.get(address, headers={"If-None-Match": served["ETag"]}).status_code == 304
    assert client.get(address.replace("/1.png", "/2.png")).status_code == 404

    assert address_in(choose(master, duel, "forbid")) is None
    assert address_in(choose(master, duel, "allow")) != address
    assert client.get(address).status_code == 404


@pytest.mark.parametrize(("is_covert", "is_drawn"), [(True, False), (False, True)])
def test_even_the_masters_png_has_no_trace_of_the_covert(db, client_of, is_covert, is_drawn):
    alone, watched = make_duel(title="The ford"), make_duel(title="The ford")
    watched.add_npc("Lurker", at=(40, 30), is_covert=is_covert)
    pictures = []
    for duel in (alone, watched):
        duel.publish()
        pictures.append(pixels(download(client_of(duel.master), duel)))

    first, second = pictures
    differs = first.size != second.size or bool(ImageChops.difference(first, second).getbbox())
    assert differs == is_drawn


def test_a_round_with_a_hidden_line_has_no_png(duel, client_of):
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.close()
    line = computed_account(play_round(duel.round))[-1]
    writing.edit_line(
        duel.round, line.key, wording="", is_hidden=True, facts=line.text, replaces=""
    )
    duel.publish()
    master = client_of(duel.master)

    assert download(master, duel).status_code == 404
    assert address_in(choose(master, duel, "allow")) is None


def test_a_server_without_https_gives_a_link_and_offers_the_tag(duel, client_of, settings):
    settings.BASE_URL = "http://rounds.example"
    duel.publish()
    page = choose(client_of(duel.master), duel, "allow").text
    assert "[url=http://rounds.example/maps/" in page
    assert 'value="[img]http://rounds.example/maps/' in page


@pytest.mark.parametrize("system", ["timeline", "turns"])
def test_a_summary_names_the_landmark_that_was_reached(db, client_of, system):
    duel = make_duel(system)
    lay_out(duel.scene)
    if system == "turns":
        duel.post(duel.ada, {"id": "run", "use": "run", "to": GATE.at})
    else:
        duel.post(duel.ada, movement={"to": GATE.at})
    duel.publish()
    page = client_of(duel.master).get(reverse("copy_result", args=[duel.scene_key, 1]))
    assert " m, now by “Gate”" in page.text
