"""A long fight's file is made in the background."""

import pytest
from django.test import Client
from django.urls import reverse

from apps.archive import jobs, services
from apps.archive.downloads import preparing
from apps.archive.models import Job, ShareLink
from apps.campaigns.models import Campaign
from apps.common.background import Lane, run_sweeps
from apps.common.keys import new_key
from apps.common.limits import MEGABYTE
from apps.posts.dice.ahead import roll_ahead
from apps.rolls.throwing import Wish
from apps.scenes.services.fights import end_fight

BROWSER = {"Accept": "text/html,*/*;q=0.8"}


@pytest.fixture(autouse=True)
def every_fight_is_long(monkeypatch):
    monkeypatch.setattr(preparing, "POSTS_WITHOUT_WAITING", 0)
    monkeypatch.setattr(preparing, "SECONDS_TO_BEGIN", 0)


@pytest.fixture
def url(duel):
    duel.post(duel.ada, duel.bolt_at(duel.bo), prose="In the open.")
    duel.post(duel.add_npc("Lurker", is_covert=True), prose="It creeps.")
    duel.publish()
    return reverse("fight_download", args=[duel.scene.key])


def fetched(client, url, **query):
    query = {"format": "bbcode", **query}
    assert client.get(url, query, headers=BROWSER).status_code == 202
    run_sweeps(Lane.DOWNLOADS)
    assert "Save the file" in client.get(url, query, headers={"HX-Request": "true"}).text
    return client.get(url, query, headers=BROWSER).getvalue().decode()


def test_a_browser_waits_for_the_file_that_a_program_gets_at_once(duel, client_of, url):
    reader = client_of(duel.bo.controller)
    at_once = reader.get(url, {"format": "bbcode"}).text

    assert "In the open." in at_once
    assert fetched(reader, url) == at_once
    other = client_of(duel.ada.controller).get(url, {"format": "bbcode"}, headers=BROWSER)
    assert (other.getvalue().decode(), Job.objects.count()) == (at_once, 1)


def test_a_program_gets_the_file_that_the_background_has_made(duel, client_of, url):
    reader = client_of(duel.bo.controller)
    fetched(reader, url)
    Job.objects.get().path.write_text("As it was made.")
    assert reader.get(url, {"format": "bbcode"}).text == "As it was made."


def test_a_file_with_secrets_goes_to_nobody_else(duel, client_of, url):
    master = client_of(duel.master)
    assert "It creeps." in fetched(master, url, secrets="on")
    assert "It creeps." not in fetched(master, url)
    assert "It creeps." not in fetched(client_of(duel.bo.controller), url, secrets="on")


def test_a_links_file_follows_what_the_master_has_opened(duel, url):
    end_fight(duel.scene, duel.master)
    services.share(duel.scene, opens_secrets=True)
    shared = reverse("shared_download", args=[ShareLink.objects.get().token])
    assert "It creeps." in fetched(Client(), shared)

    services.share(duel.scene, opens_secrets=False)
    assert "It creeps." not in fetched(Client(), shared)


def test_a_new_post_is_in_the_next_file(duel, client_of, url):
    reader = client_of(duel.bo.controller)
    fetched(reader, url)
    duel.post(duel.bo, prose="Later.")
    assert "Later." in fetched(reader, url)


def test_an_unposted_roll_is_in_the_next_file_and_a_secret_one_leaves_no_sign(duel, client_of, url):
    reader = client_of(duel.bo.controller)

    def roll(wish):
        by, slot = duel.ada.controller, duel.ada.key
        roll_ahead(duel.scene, by, wish, slot=slot, speaker="", key=new_key())

    fetched(reader, url)
    roll(Wish("1d6", "Luck"))
    assert "Luck" in fetched(reader, url)
    roll(Wish("1d6", is_secret=True))
    assert reader.get(url, {"format": "bbcode"}, headers=BROWSER).status_code == 200


def test_the_campaigns_new_layout_is_in_the_next_file(duel, client_of, url):
    reader = client_of(duel.bo.controller)
    fetched(reader, url)
    Campaign.objects.update(copy_heading="Thus it ended")
    assert "Thus it ended" in fetched(reader, url)


def test_a_reader_has_two_files_under_way_at_most(duel, client_of, url):
    reader = client_of(duel.bo.controller)
    answers = [
        reader.get(url, {"format": kind}, headers=BROWSER)
        for kind in ("epub", "epub", "html", "json")
    ]
    assert Job.objects.count() == 2
    assert "Two files are being made already" in answers[-1].text


def test_a_full_allowance_refuses_a_new_file_and_gives_the_kept_one(
    duel, client_of, url, monkeypatch
):
    reader = client_of(duel.bo.controller)
    kept = fetched(reader, url)
    monkeypatch.setattr(jobs, "MOST_MEGABYTES_KEPT", 1 / MEGABYTE)

    assert "files made for you fill" in reader.get(url, {"format": "epub"}, headers=BROWSER).text
    assert reader.get(url, {"format": "bbcode"}, headers=BROWSER).getvalue().decode() == kept
    assert "In the open." in fetched(client_of(duel.master), url, format="html")


def test_a_failure_is_told_and_can_be_tried_again(duel, client_of, url, monkeypatch):
    reader = client_of(duel.bo.controller)
    reader.get(url, {"format": "bbcode"}, headers=BROWSER)
    with monkeypatch.context() as broken:
        broken.setattr(preparing, "whole_tale", None)
        run_sweeps(Lane.DOWNLOADS)

    assert "Something went wrong" in reader.get(url, {"format": "bbcode"}, headers=BROWSER).text
    assert "In the open." in fetched(reader, url)
