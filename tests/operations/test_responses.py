import logging

import pytest
from django.apps import apps
from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse

from apps.common.keys import new_token
from apps.notifications.unsubscribing import unsubscribe_path
from config.logs import DiscreetFormatter
from tests.factories import MemberFactory, UserFactory


@pytest.mark.parametrize("address", ["/unsubscribe/a%00b/", "/notices/?page=%00", "/?%00"])
def test_a_nul_in_the_address_is_a_bad_request(client_of, address):
    response = client_of(MemberFactory()).get(address)
    assert response.status_code == 400
    assert "can’t be read" in response.text


@pytest.mark.parametrize("address", ["/notices/", "/healthz", "/nowhere/", "/accounts/login/"])
def test_no_shared_cache_may_keep_a_page(client_of, address):
    assert "private" in client_of(MemberFactory()).get(address)["Cache-Control"]


def test_there_is_no_admin_site_to_get_round_a_lock(db, client):
    client.force_login(UserFactory(is_superuser=True, is_staff=True))
    assert not apps.is_installed("django.contrib.admin")
    assert client.get("/admin/").status_code == 404


def test_the_secrets_in_links_stay_out_of_the_log(db, client, caplog):
    caplog.handler.setFormatter(DiscreetFormatter())
    user = UserFactory()
    reset_key, invitation = default_token_generator.make_token(user), new_token()
    signature = unsubscribe_path(user).split(":")[-1].strip("/")
    client.put(reverse("invitation", args=[invitation]))
    client.get(f"/accounts/password/reset/1-{reset_key}/mistyped")
    client.put(unsubscribe_path(user))
    try:
        raise ValueError(f"redis://:hunter2@redis/0 and ({invitation})")
    except ValueError:
        logging.getLogger(__name__).exception("Failed")

    assert caplog.text.count("[hidden]") >= 5
    assert "/invitations/[hidden]/" in caplog.text
    assert "test_the_secrets_in_links_stay_out_of_the_log" in caplog.text
    for secret in (reset_key, invitation, signature, "hunter2"):
        assert secret not in caplog.text


def test_a_fragment_is_not_cached_as_the_page_at_its_address(duel, client_of):
    client, url = client_of(duel.master), reverse("chat_write", args=[duel.scene_key])
    page, fragment = client.get(url), client.get(url, headers={"HX-Request": "true"})

    assert ("<html" in page.text, "<html" in fragment.text) == (True, False)
    assert all("HX-Request" in each["Vary"] for each in (page, fragment))
