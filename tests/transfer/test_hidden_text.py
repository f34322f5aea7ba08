"""[private] and [note], as 0.1.0 stored them: in public text."""

from importlib import import_module

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.urls import reverse

from apps.campaigns.models import Campaign
from apps.posts.models import Post, Revision
from apps.scenes.models import Result
from apps.transfer.rulebooks import read_rulebook
from tests.factories import AbilityFactory, MasterFactory
from tests.transfer.sending import packed, send

OLD = "Ada bows. [PRIVATE=Master]Poison.[/private]"


@pytest.fixture
def old_duel(duel):
    duel.post(duel.ada, prose="Words.", private_note="Earlier.")
    duel.publish()
    post = Post.objects.get()
    Post.objects.update(prose=OLD, prose_html=OLD, search_text=OLD, version=2)
    Result.objects.update(narration=OLD, narration_html=OLD, search_text=OLD)
    post.revisions.create(prose=OLD, entered_by=post.author, written_at=post.created_at)
    return duel


def assert_moved(campaign):
    post = Post.objects.get(scene__campaign=campaign)
    result = Result.objects.get(round__scene__campaign=campaign)
    revision = Revision.objects.get(post=post)
    assert (post.prose, post.private_note) == ("Ada bows.", "Earlier.\n\nPoison.")
    assert (revision.prose, revision.private_note) == ("Ada bows.", "Poison.")
    assert result.narration == "Ada bows."
    assert post.prose_html == result.narration_html == "<p>Ada bows.</p>"
    assert "poison" not in (post.search_text + result.search_text).lower()
    whisper = result.whispers.get()
    assert (whisper.recipient, whisper.text) == (result.published_by, "Poison.")


def test_the_migration_moves_it(old_duel):
    migration = import_module("apps.resolution.migrations.0002_hide_private_text").Migration
    apps = MigrationLoader(connection).project_state().apps
    for operation in migration.operations:
        operation.code(apps, None)
    assert_moved(old_duel.campaign)


def test_an_import_moves_it(old_duel, client_of):
    master = MasterFactory()
    send(client_of(master), packed(old_duel.campaign))
    assert_moved(Campaign.objects.latest("pk"))


def test_a_rule_book_with_a_note_in_a_description_still_opens(client_of):
    master = MasterFactory()
    client, key = client_of(master), master.campaign.key
    AbilityFactory(campaign=master.campaign, description="[Note] Only at night.")
    file = client.get(reverse("rulebook_export", args=[key])).content
    [ability] = read_rulebook(file).abilities
    assert ability.description == "[Note] Only at night."
