import io
import zipfile

from django.test import Client
from django.urls import reverse

from apps.archive import services
from apps.archive.downloads import FORMATS
from apps.scenes.services.fights import end_fight, resume_scene
from tests.archive.saga import CHAT, COVERT, DESK, EXACT_HEALTH, HIDDEN_LINE, NOTE, SEALED, WHISPER
from tests.factories import MemberFactory

OPENABLE = {*COVERT, SEALED, EXACT_HEALTH}
MARKERS = {*OPENABLE, NOTE, WHISPER, HIDDEN_LINE, CHAT, *DESK}


def text_of(response):
    assert response.status_code == 200
    if "epub" not in response["Content-Type"]:
        return response.text
    book = zipfile.ZipFile(io.BytesIO(response.content))
    return "".join(book.read(name).decode() for name in book.namelist())


def found(client, urls, **query):
    text = "".join(text_of(client.get(url, own | query)) for url, own in urls)
    return {marker for marker in MARKERS if marker in text}


def downloads(url):
    return [(url, {"format": name}) for name in FORMATS]


def story_pages(saga):
    keys = saga.finished.scene_key, saga.running.scene_key
    pages = [(reverse("fight_reading", args=[key]), {}) for key in keys]
    return pages + [
        each for key in keys for each in downloads(reverse("fight_download", args=[key]))
    ]


def link_pages(link):
    return [
        (link.get_absolute_url(), {}),
        *downloads(reverse("shared_download", args=[link.token])),
    ]


def test_each_role_reads_and_downloads_only_its_own_secrets(saga, client_of):
    expected = {
        saga.master: OPENABLE | {NOTE, WHISPER, HIDDEN_LINE},
        saga.ada: {NOTE, SEALED},
        saga.bo: {WHISPER},
        saga.reader: set(),
    }
    for member, own in expected.items():
        assert found(client_of(member), story_pages(saga), secrets="on") == own
    preview = {"as": saga.bo.key, "secrets": "on"}
    assert found(client_of(saga.master), story_pages(saga), **preview) == {WHISPER}


def test_what_a_master_copies_or_downloads_unasked_is_public(saga, client_of):
    pages = downloads(reverse("fight_download", args=[saga.finished.scene_key]))
    for scene in saga.campaign.scenes.all():
        pages.append((reverse("copy_fight", args=[scene.key]), {}))
        pages.append((reverse("copy_result", args=[scene.key, 1]), {}))
        posts = scene.posts.filter(kind="action")
        pages += [(reverse("copy_post", args=[scene.key, post.key]), {}) for post in posts]
    assert found(client_of(saga.master), pages) == set()


def test_only_its_author_copies_a_sealed_post(saga, client_of):
    url = reverse("copy_post", args=[saga.running.scene_key, saga.running.round.posts.get().key])
    assert SEALED in client_of(saga.ada).get(url).text
    assert "still secret" in client_of(saga.bo).get(url).text


def test_lists_and_search_hold_back_what_the_searcher_may_not_see(saga, client_of):
    archive = reverse("archive", args=[saga.campaign.key])
    record = reverse("character_record", args=[saga.campaign.key, saga.finished.bo.character.key])
    pages = [(archive, {}), (record, {}), (archive, {"q": "secret"})]
    assert found(client_of(saga.master), pages) == {*COVERT, SEALED}
    assert found(client_of(saga.ada), pages) == {SEALED}
    assert found(client_of(saga.bo), pages) == set()
    assert "Nothing was found" in client_of(saga.bo).get(archive, {"q": "secret"}).text


def test_a_link_opens_secrets_only_on_purpose_and_can_be_revoked(saga, client_of):
    scene, master = saga.finished.scene, client_of(saga.master)
    master.post(reverse("fight_share", args=[scene.key]))
    link = scene.share_link
    assert found(Client(), link_pages(link), secrets="on") == set()
    master.post(reverse("fight_share", args=[scene.key]), {"opens_secrets": "on"})
    assert found(Client(), link_pages(link)) == OPENABLE
    master.post(reverse("fight_share_revoke", args=[scene.key]))
    assert {Client().get(*page).status_code for page in link_pages(link)} == {404}


def test_resuming_a_fight_rests_its_link_and_closes_its_secrets(saga):
    scene = saga.finished.scene
    link = services.share(scene, opens_secrets=True)
    resume_scene(scene, saga.master)
    assert Client().get(link.get_absolute_url()).status_code == 404
    end_fight(scene, saga.master)
    assert found(Client(), link_pages(link)) == set()


def test_pages_are_closed_to_those_they_are_not_for(saga, client_of):
    campaign, scene = saga.campaign.key, saga.finished.scene_key
    client_of(saga.master).post(reverse("campaign_export", args=[campaign]))
    names = ["campaign_export", "campaign_export_file", "rulebook_export", "rulebook_import"]
    masters = [reverse(name, args=[campaign]) for name in names]
    masters.append(reverse("fight_share", args=[scene]))
    names = ["fight_reading", "fight_download", "copy_fight"]
    members = [reverse(name, args=[scene]) for name in names]
    members.append(reverse("archive", args=[campaign]))
    player, outsider = client_of(saga.ada), client_of(MemberFactory())
    assert {player.get(url).status_code for url in masters} == {404}
    assert {outsider.get(url).status_code for url in masters + members} == {404}
    for name in ("fight_share", "fight_share_revoke", "copy_fight"):
        assert player.post(reverse(name, args=[scene]), {"forum": "text"}).status_code == 404
