from types import SimpleNamespace
from typing import get_args

import pytest
from django.urls import reverse

from apps.common.limits import MEGABYTE, Limit
from apps.operations import limits
from tests.factories import PASSWORD, MasterFactory, UserFactory
from tests.fights import make_duel
from tests.operations.services.clients import PASS


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(time=lambda: 6015.0)
    monkeypatch.setattr(limits, "time", clock)
    return clock


def test_every_limit_has_a_rate(settings):
    assert set(get_args(Limit)) == set(settings.RATE_LIMITS)


def test_a_view_that_names_no_limit_has_one(duel, client_of, settings):
    settings.RATE_LIMITS = {"change": (1, 60)}
    client, url = client_of(duel.master), reverse("scene_create", args=[duel.campaign.key])
    answers = [client.post(url), client.post(url), client.get(url)]
    assert [answer.status_code for answer in answers] == [200, 429, 200]


@pytest.mark.parametrize(
    ("limit", "method", "address"),
    [
        ("campaign", "post", lambda duel: reverse("campaign_create")),
        ("campaign", "post", lambda duel: reverse("sample_start")),
        ("transfer", "post", lambda duel: reverse("campaign_import")),
        ("transfer", "post", lambda duel: reverse("campaign_export", args=[duel.campaign.key])),
        ("upload", "post", lambda duel: reverse("campaign_picture", args=[duel.campaign.key])),
        ("download", "get", lambda duel: reverse("shared_download", args=["x" * 40])),
        ("search", "get", lambda duel: reverse("archive", args=[duel.campaign.key]) + "?q=a"),
    ],
)
def test_dear_work_has_its_own_limit(duel, client_of, settings, limit, method, address):
    settings.RATE_LIMITS = {limit: (0, 60)}
    refusal = getattr(client_of(duel.master), method)(address(duel))
    assert refusal.status_code == 429
    assert ("Send it again" if method == "post" else "Try again") in refusal.text


def test_each_page_reads_no_more_than_it_can_use(duel, client_of):
    client, too_much = client_of(duel.master), {"CONTENT_LENGTH": str(19 * MEGABYTE)}
    picture = client.post(reverse("campaign_picture", args=[duel.campaign.key]), **too_much)
    assert (picture.status_code, "takes 15 MB at most" in picture.text) == (413, True)
    story = reverse("story_write", args=[duel.scene_key])
    fragment = client.post(story, headers={"HX-Request": "true"}, **too_much)
    assert fragment.text == "That is too large: this page takes 3 MB at most."


def test_signing_in_too_often_says_when_to_retry(db, client, settings, clock):
    settings.RATE_LIMITS = {"sign_in": (2, 60)}
    url, form = reverse("account_login"), {"login": UserFactory().username, "password": PASSWORD}
    assert [client.post(url).status_code for _ in range(2)] == [200, 200]

    refusal = client.post(url, form)
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "45")
    assert "try again in 45 seconds" in refusal.text
    assert form["login"] in refusal.text
    assert PASSWORD not in refusal.text
    assert client.get(url).status_code == 200
    assert client.post(url, REMOTE_ADDR="127.0.0.2").status_code == 200

    clock.time = lambda: 6060.0
    assert client.post(url, form).status_code == 302


def test_a_password_cannot_be_guessed_by_deleting_the_account(db, client_of, settings, clock):
    settings.RATE_LIMITS = {"sign_in": (2, 60)}
    client, url = client_of(MasterFactory()), reverse("account_delete")
    answers = [client.post(url, {"password": guess}) for guess in ("one", "two", PASSWORD)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert PASSWORD not in answers[-1].text

    clock.time = lambda: 6060.0
    assert client.post(url, {"password": PASSWORD}).url == reverse("home")


def test_one_ipv6_network_shares_a_count(db, client, settings):
    settings.RATE_LIMITS = {"sign_up": (1, 60)}
    senders = ["2001:db8::1", "2001:db8::2", "2001:db8:1::1"]
    answers = [client.post(reverse("account_signup"), REMOTE_ADDR=each) for each in senders]
    assert [answer.status_code for answer in answers] == [200, 429, 200]


def test_each_user_has_a_count_and_a_refusal_keeps_the_form(client_of, settings):
    settings.RATE_LIMITS = {"invitation": (1, 600)}
    first = MasterFactory()
    second = MasterFactory(campaign=first.campaign)
    url = reverse("invitation_create", args=[first.campaign.key])
    client_of(first).post(url)

    page = (
        client_of(first).post(url, {"text": "A <long> post, typed slowly", "to": ["a", "b"]}).text
    )
    assert "A &lt;long&gt; post, typed slowly</textarea>" in page
    assert page.count('name="to"') == 2
    fragment = client_of(first).post(url, headers={"HX-Request": "true"})
    assert fragment.text.endswith("try again in 10 minutes.")
    assert client_of(second).post(url).status_code != 429


def test_posts_and_drafts_are_counted_apart(client_of, settings):
    settings.RATE_LIMITS = {"post": (1, 60), "check": (2, 60)}
    duel = make_duel()
    client = client_of(duel.ada.controller)
    url = reverse("action_write", args=[duel.scene_key, duel.ada.key])
    form = {"prose": "Words.", "round": 1, "version": 0, **PASS}
    commands = ("check", "send", "check", "send", "check")
    answers = [client.post(url, {**form, "do": command}) for command in commands]
    assert [answer.status_code for answer in answers] == [200, 302, 200, 429, 429]
