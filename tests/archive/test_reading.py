import io
import zipfile
from urllib.parse import unquote
from xml.etree import ElementTree

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from apps import markup
from apps.archive.templatetags.books import xhtml
from apps.scenes.forum_text import result_bbcode
from apps.scenes.services.fights import end_fight
from apps.scenes.sight import see_result
from tests.archive.saga import COVERT, HIDDEN_LINE, TITLE, WHISPER
from tests.fights import make_duel


def count_queries(client, url):
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    return len(queries)


def test_the_list_and_a_record_tell_of_finished_fights(saga, client_of):
    client = client_of(saga.reader)
    listed = client.get(reverse("archive", args=[saga.campaign.key])).text
    for expected in (
        TITLE,
        "Ада удержала мост.",
        "Winner: Ada",
        "Стража",
        "<span>Bo</span>",
        "<span>Ogre</span>",
        "2 rounds",
    ):
        assert expected in listed
    assert "Rematch" not in listed
    url = reverse("character_record", args=[saga.campaign.key, saga.finished.bo.character.key])
    assert "Bo: down" in client.get(url).text


def test_the_list_takes_the_same_queries_for_more_fights(saga, client_of):
    client, url = client_of(saga.reader), reverse("archive", args=[saga.campaign.key])
    for_one = count_queries(client, url)
    end_fight(saga.running.scene, saga.master)
    assert count_queries(client, url) == for_one


def test_a_story_takes_the_same_queries_for_more_rounds(db, client_of):
    duel = make_duel()
    client, url = client_of(duel.master), reverse("fight_reading", args=[duel.scene_key])
    counts = []
    for _round in range(3):
        duel.post(duel.ada)
        duel.publish()
        counts.append(count_queries(client, url))
    assert len(set(counts)) == 1


def test_a_result_post_is_public_even_as_a_master_sees_it(saga):
    duel = saga.finished
    result = duel.scene.rounds.get(number=1).results.get(version=2)
    viewer = duel.viewer(saga.master)
    viewer.fighters[duel.ada.key].name = "[b]Ada"
    text = markup.convert(result_bbcode(see_result(viewer, result, result.whispers.all())), "text")
    for expected in (
        "Result of round 1",
        "The old bridge shakes.",
        "[b]Ada: 10/10",
        "To post next",
    ):
        assert expected in text
    assert not any(secret in text for secret in (WHISPER, HIDDEN_LINE, COVERT[0]))


def test_a_copy_is_split_for_the_forum_that_the_master_chose(saga, client_of):
    url = reverse("copy_fight", args=[saga.finished.scene_key])
    client_of(saga.master).post(url, {"forum": "forumattivo", "limit": "300"})
    player = client_of(saga.bo)
    parts = player.get(url).context["parts"]
    assert len(parts) > 2
    for part in parts:
        assert len(part) <= 300
        assert part.count("[spoiler") == part.count("[/spoiler]")
    for forum in markup.DIALECTS:
        assert "far rail" in "".join(player.get(url, {"forum": forum}).context["parts"])
    assert "Enter a number" in player.get(url, {"forum": "text", "limit": "NaN"}).text
    assert client_of(saga.master).get(url).context["forum"].key == "forumattivo"


def test_downloads_hold_the_story_and_load_nothing(saga, client_of):
    url = reverse("fight_download", args=[saga.finished.scene_key])
    files = {
        name: client_of(saga.bo).get(url, {"format": name})
        for name in ("html", "markdown", "bbcode", "json")
    }
    for response in files.values():
        assert TITLE in unquote(response["Content-Disposition"])
        for expected in ("Ёлка горит", "https://pictures.invalid/fir.png", "shakes", "Rain begins"):
            assert expected in response.text
    assert not any(tag in files["html"].text for tag in ("<img", "<link", "<script", "<Ciao>"))
    assert "\n## Round 2\n" in files["markdown"].text
    assert files["json"].json()["rounds"][0]["result"]["version"] == 2


def test_an_epub_is_well_formed_whatever_the_title(saga, client_of):
    saga.campaign.scenes.update(title='A & <B> "c"/\x0b')
    url = reverse("fight_download", args=[saga.finished.scene_key])
    book = zipfile.ZipFile(io.BytesIO(client_of(saga.bo).get(url, {"format": "epub"}).content))
    first, *others = book.infolist()
    assert (first.filename, first.compress_type) == ("mimetype", zipfile.ZIP_STORED)
    names = [each.filename for each in others if not each.filename.endswith(".css")]
    trees = {name: ElementTree.fromstring(book.read(name)) for name in names}
    listed = {
        f"book/{each.get('href')}" for each in trees["book/package.opf"].findall(".//{*}item")
    }
    assert listed == {name for name in book.namelist() if name.endswith((".xhtml", ".css"))}


def test_a_sloppy_address_is_mended_for_a_book():
    link = xhtml("[url=https://forum.invalid/it's?rate=100%&a=%20#b#c]here[/url]")
    assert 'href="https://forum.invalid/it%27s?rate=100%25&amp;a=%20#b%23c"' in link
