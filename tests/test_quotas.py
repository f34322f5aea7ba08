"""What one user can store in all."""

from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from apps.archive import jobs
from apps.archive.models import Job
from apps.campaigns import services as campaigns
from apps.campaigns.membership.members import change_role, leave
from apps.campaigns.models import Campaign, Role
from apps.common.keys import new_key
from apps.home.samples.scripts import SCRIPTS
from apps.pictures import services as pictures
from apps.pictures.kinds import Crop
from apps.pictures.models import Picture
from apps.posts.models import Draft
from apps.posts.services import drafts
from tests.factories import MasterFactory, MemberFactory, SceneFactory
from tests.pictures.drawing import halves, saved
from tests.transfer.sending import packed, refusal, send

# In megabytes: whatever is stored fills it.
ONE_BYTE = 1 / 1024**2


@pytest.fixture(autouse=True)
def _own_media(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path


def test_new_campaigns_samples_and_imports_share_a_quota(duel, client_of, monkeypatch):
    monkeypatch.setattr(campaigns, "MOST_CAMPAIGNS", 2)
    MemberFactory(user=duel.master.user)
    client, url = client_of(duel.master), reverse("campaign_create")
    form = {"name": "The second", "system": "turns", "language": "en", "once": new_key()}

    for _time in range(2):
        assert client.post(url, form).status_code == 302
    third = client.post(url, form | {"name": "The third", "once": new_key()})
    sample = client.post(reverse("sample_start"), {"sample": next(iter(SCRIPTS))})

    assert 'value="The third"' in third.text
    for answer in (third, sample, send(client, packed(duel.campaign))):
        assert "as many campaigns as one master may: 2" in answer.text
    assert Campaign.objects.count() == 3


def test_a_full_campaign_takes_no_more_pictures(duel, client_of, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_MEGABYTES_IN_A_CAMPAIGN", ONE_BYTE)
    MasterFactory().campaign.picture_slot.upload(saved(halves()))
    duel.campaign.picture_slot.upload(saved(halves()))

    upload = {"file": SimpleUploadedFile("me.png", saved(halves()))}
    url = reverse("character_portrait", args=[duel.campaign.key, duel.ada.character.key])
    assert "pictures fill" in client_of(duel.master).post(url, upload).text
    assert Picture.objects.count() == 2

    duel.campaign.picture_slot.crop(Crop(zoom=200))
    assert duel.campaign.picture.zoom == 200


def test_only_an_operator_imports_beyond_the_quotas(duel, client_of, monkeypatch, tmp_path):
    for slot in (duel.campaign.picture_slot, duel.ada.character.portrait_slot):
        slot.upload(saved(halves()))
    file = tmp_path / "export.zip"
    file.write_bytes(packed(duel.campaign))
    monkeypatch.setattr(pictures, "MOST_MEGABYTES_IN_A_CAMPAIGN", ONE_BYTE)

    assert "pictures fill" in refusal(send(client_of(duel.master), file.read_bytes()))
    assert Campaign.objects.count() == 1

    monkeypatch.setattr(campaigns, "MOST_CAMPAIGNS", 1)
    call_command("import_campaign", file, duel.master.user.username)
    assert Campaign.objects.latest("pk").pictures.count() == 2


def test_kept_exports_can_be_replaced_but_not_added_to(duel, client_of, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_MEGABYTES_KEPT", ONE_BYTE)
    client, other = client_of(duel.master), MasterFactory(user=duel.master.user).campaign

    for _time in range(2):
        assert client.post(reverse("campaign_export", args=[duel.campaign.key])).status_code == 302
    answer = client.post(reverse("campaign_export", args=[other.key]))

    assert "files made for you fill" in answer.text
    assert not Job.objects.filter(campaign=other).exists()
    assert client.get(reverse("campaign_export_file", args=[duel.campaign.key])).getvalue()


def test_a_draft_too_many_is_given_back_and_can_be_sent(duel, client_of, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 1)
    for member in (duel.master, duel.bo.controller):
        drafts.save_draft(drafts.Hold(duel.scene, member, "other"), {"prose": ["Kept"]})
    client, url = client_of(duel.master), reverse("chat_write", args=[duel.scene_key])

    page = client.post(url, {"do": "draft", "prose": "One too many"}).text

    assert "One too many" in page
    assert "as many drafts as the server keeps: 1" in page
    assert Draft.objects.count() == 2
    client.post(url, {"do": "send", "prose": "One too many", "once": new_key()})
    assert duel.scene.posts.get().prose == "One too many"


def test_only_written_drafts_count_and_each_can_be_written_on(duel, monkeypatch):
    def hold(slot, version=1):
        return drafts.Hold(duel.scene, duel.master, slot, version)

    text = {"prose": ["Text"]}
    for slot, fields in (("first", text), ("second", text), ("emptied", {})):
        drafts.save_draft(hold(slot), fields)
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 1)

    assert not drafts.continue_draft(hold("emptied"), text)
    assert drafts.continue_draft(hold("first"), text)
    assert drafts.save_draft(hold("first", 2), {"prose": ["More"]}).version == 3
    drafts.clear_draft(hold("first", 3))
    drafts.clear_draft(hold("second"))
    assert drafts.continue_draft(hold("emptied"), text)


@pytest.mark.parametrize("lose_the_forms", [leave, partial(change_role, role=Role.READER)])
def test_drafts_that_can_no_longer_be_discarded_leave_room(duel, monkeypatch, lose_the_forms):
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 1)
    player, text = duel.ada.controller, {"prose": ["Text"]}
    drafts.save_draft(drafts.Hold(duel.scene, player, "chat"), text)
    master = MasterFactory(user=player.user)
    elsewhere = drafts.Hold(SceneFactory(campaign=master.campaign), master, "chat")
    with pytest.raises(drafts.TooManyDraftsError):
        drafts.save_draft(elsewhere, text)

    lose_the_forms(player)

    assert drafts.save_draft(elsewhere, text).fields == text
