from collections import defaultdict
from datetime import timedelta

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from apps.archive.models import Job, jobs_directory
from apps.campaigns.models import Campaign
from apps.common.background import Lane, run_sweeps
from apps.common.keys import new_key
from apps.home.samples.scripts import SCRIPTS
from apps.home.samples.staging import stage_sample
from apps.posts.models import Post
from apps.scenes.models import AdjustmentKind, Result
from apps.transfer import bindings, jobs, shapes
from tests.archive.saga import DESK
from tests.factories import UserFactory
from tests.fights import Duel
from tests.transfer.sending import exported, pages_of, send, unpacked

MODELS_LEFT_OUT = {
    "accounts.ResetRequest",
    "accounts.User",
    "archive.Job",
    "archive.ShareLink",
    "campaigns.Invitation",
    "notifications.Channel",
    "notifications.Delivery",
    "notifications.Message",
    "notifications.Notice",
    "posts.Draft",
}
FIELDS_LEFT_OUT = {
    # Issued anew by the importing server.
    "campaigns.Campaign": {"key"},
    "campaigns.Member": {"user"},
    "resolution.Manuscript": {"narration_stamp"},
    # Derived on import, but for the scene's key, stamp and token.
    "scenes.Scene": {"key", "stamp", "has_rolls", "current_round", "map_token"},
    "pictures.Picture": {"width", "height", "stored_bytes", "created_at", "unused_since"},
    "scenes.Result": {"closing", "narration_html", "search_text"},
    "posts.Post": {"prose_html", "search_text"},
}


def all_bindings(*roots):
    for binding in roots:
        yield binding
        yield from all_bindings(*binding.children.values())


def test_every_model_and_field_is_exported_or_left_out_on_purpose():
    by_model = defaultdict(set)
    for binding in all_bindings(
        bindings.CAMPAIGN, bindings.PICTURE, bindings.RULEBOOK_COPY, bindings.SCENE
    ):
        by_model[binding.model] |= {"id", binding.parent, *binding.record.model_fields}
    ours = [model for model in apps.get_models() if model.__module__.startswith("apps.")]
    assert {model._meta.label for model in ours if model not in by_model} <= MODELS_LEFT_OUT
    for model, exported_fields in by_model.items():
        fields = {field.name for field in (*model._meta.fields, *model._meta.many_to_many)}
        missing = fields - exported_fields
        assert missing == FIELDS_LEFT_OUT.get(model._meta.label, set()), model


def test_every_kind_of_adjustment_has_a_shape():
    assert set(shapes.ADJUSTED) == set(AdjustmentKind)


def derived(campaign):
    posts = Post.objects.filter(scene__campaign=campaign).order_by("scene", "pk")
    results = Result.objects.filter(round__scene__campaign=campaign).order_by("pk")
    return [
        *posts.values_list("prose_html", "search_text"),
        *results.values_list("narration_html", "search_text", "closing"),
    ]


def test_a_round_trip_loses_nothing_and_the_fight_goes_on(saga, client_of):
    client = client_of(saga.master)
    client.post(reverse("campaign_export", args=[saga.campaign.key]))
    file = client.get(reverse("campaign_export_file", args=[saga.campaign.key])).getvalue()
    assert send(client, file).status_code == 302
    copy = Campaign.objects.exclude(pk=saga.campaign.pk).get()
    again = exported(copy)
    assert again["campaign"]["members"].pop()["name"] == saga.master.name
    assert again == unpacked(file)
    assert derived(copy) == derived(saga.campaign)
    assert {client.get(url, follow=True).status_code for url in pages_of(copy)} == {200}

    master = copy.members.exclude(user=None).get()
    duel = Duel(copy, master, None, None, copy.scenes.get(state="fight").key)
    ours, theirs = duel.publish(), saga.running.publish()
    assert ours.outcome == theirs.outcome
    assert ours.narration == DESK[1]
    assert ours.rulings[0]["reason"] == DESK[0]


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_played_sample_fight_is_accepted(name, db, client_of):
    scene = stage_sample(UserFactory(), SCRIPTS[name], key=new_key())
    master = scene.campaign.members.acting_masters().get()
    Duel(scene.campaign, master, None, None, scene.key).publish()
    file = exported(scene.campaign)
    assert send(client_of(master), file).status_code == 302
    [sent], [arrived] = file["scenes"], exported(Campaign.objects.latest("pk"))["scenes"]
    # A picture's key is issued anew.
    assert bool(arrived.pop("map_picture")) == bool(sent.pop("map_picture"))
    assert arrived == sent


def test_large_transfers_wait_for_the_sweep_and_are_cleaned_up(saga, client_of, monkeypatch):
    monkeypatch.setattr(jobs, "POSTS_WITHOUT_WAITING", 0)
    monkeypatch.setattr(jobs, "BYTES_WITHOUT_WAITING", 0)
    client, page = client_of(saga.master), reverse("campaign_export", args=[saga.campaign.key])
    assert "<progress" in client.post(page, follow=True).text
    file = exported(saga.campaign)
    [progress] = {send(client, file, once="same").url for _twice in range(2)}
    assert "<progress" in client.get(progress).text
    assert client_of(saga.ada).get(progress).status_code == 404
    run_sweeps(Lane.JOBS)
    assert "Download the file" in client.get(page).text
    assert "The campaign is imported" in client.get(progress, follow=True).text
    assert Campaign.objects.count() == 2
    Job.objects.update(created_at=timezone.now() - timedelta(days=2))
    run_sweeps(Lane.JOBS)
    assert list(jobs_directory().iterdir()) == []


def test_an_import_that_was_killed_starts_over_unseen(saga, client_of, monkeypatch):
    def die(*arguments):
        raise KeyboardInterrupt

    Campaign.objects.update(is_public=True)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(jobs, "rehearse", die)
        send(client_of(saga.master), exported(saga.campaign))
    half = Job.objects.get().campaign
    assert not half.is_public
    assert not half.members.exclude(user=None).exists()
    Job.objects.update(due_at=timezone.now())
    run_sweeps(Lane.JOBS)
    assert list(Campaign.objects.values_list("is_public", flat=True)) == [True, True]
