"""A face stands wherever its name leads."""

import io
import re
import zipfile
from xml.etree import ElementTree

import pytest
from django.urls import reverse

from apps.archive.services import share
from apps.campaigns.models import Campaign
from apps.scenes.services.fights import end_fight
from tests.pictures.drawing import give_portrait


@pytest.fixture
def portrait(duel):
    """Ada's, after a round in which she and Bo, who has none, both posted."""
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.post(duel.bo)
    duel.publish()
    return give_portrait(duel.ada.character)


def test_pages_show_a_portrait_or_a_monogram(duel, portrait, client_of):
    urls = [reverse(name, args=[duel.campaign.key]) for name in ("campaign", "characters")]
    urls += [reverse(name, args=[duel.scene_key]) for name in ("scene", "desk", "fight_reading")]
    address = reverse("picture", args=[portrait.key, 96])

    pages = [client_of(duel.master).get(url).text for url in urls]

    assert all(f'<img src="{address}"' in page and 'data-monogram="B"' in page for page in pages)
    assert all(f'<image href="{address}"' in page for page in pages[2:])


def test_a_shared_link_opens_the_faces_of_its_fight_and_no_others(duel, portrait, client):
    hidden = give_portrait(duel.add_npc("Lurker", is_covert=True).character)
    end_fight(duel.scene, duel.master)
    link = share(duel.scene, opens_secrets=False)

    page = client.get(link.get_absolute_url()).text

    [address] = set(re.findall(r'(?:src|href)="([^"]+\.webp)"', page))
    assert client.get(address).status_code == 200
    assert client.get(address.replace("/96.", "/0.")).status_code == 404
    assert client.get(address.replace(portrait.key, hidden.key)).status_code == 404


def test_books_carry_each_portrait_once(duel, portrait, client_of):
    client, url = client_of(duel.master), reverse("fight_download", args=[duel.scene_key])

    page = client.get(url, {"format": "html"}).text
    book = zipfile.ZipFile(io.BytesIO(client.get(url, {"format": "epub"}).getvalue()))

    assert page.count("data:image/jpeg") == 1
    assert f'class="face portrait-{portrait.key}"' in page
    chapter = ElementTree.fromstring(book.read("book/round-1.xhtml"))
    [source] = {image.get("src") for image in chapter.iterfind(".//{*}img")}
    assert book.read(f"book/{source}").startswith(b"\xff\xd8")
    assert source.encode() in book.read("book/package.opf")


def test_the_front_page_has_its_description_as_markup_and_no_hidden_cast(duel, client_of):
    duel.add_npc("Lurker", is_covert=True)
    Campaign.objects.update(description="[b]Autumn[/b] <i>falls</i> [hide]a twist[/hide]")

    page = client_of(duel.ada.controller).get(duel.campaign.get_absolute_url()).text

    assert re.search(r"<(b|strong)>Autumn</\1> &lt;i&gt;falls", page)
    assert "a twist" not in page
    assert "Lurker" not in page


def test_a_sheet_names_its_common_abilities_and_puts_zeros_aside(duel, client_of):
    page = client_of(duel.master).get(duel.ada.character.get_absolute_url()).text

    assert "Bolt, Shield" in page
    assert "<dd>0</dd>" not in page
    assert re.search("At 0: .*riding", page)
