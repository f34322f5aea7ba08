import re
from io import StringIO

import pytest
from django.contrib.auth import get_user
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from apps.accounts.models import ResetRequest
from apps.accounts.services import change_email
from apps.common.background import Lane, run_sweeps
from tests.factories import PASSWORD, UserFactory

pytestmark = pytest.mark.django_db

NEW = {"password1": "quite another phrase", "password2": "quite another phrase"}


def link_in(text):
    return re.search(r"https?://[^/]+(/\S+)", text)[1]


def printed_link(*command):
    output = StringIO()
    call_command(*command, stdout=output)
    return link_in(output.getvalue())


def choose_password(client, link):
    client.post(client.get(link)["Location"], NEW)
    assert get_user(client).check_password(NEW["password1"])


def ask_for_reset(client, email):
    return client.post(reverse("account_reset_password"), {"email": email}, follow=True)


def test_changing_a_password_needs_the_old_one(client):
    client.force_login(UserFactory())
    url = reverse("account_change_password")
    assert "not your current password" in client.post(url, NEW | {"oldpassword": "wrong"}).text

    assert "is saved" in client.post(url, NEW | {"oldpassword": PASSWORD}, follow=True).text
    assert get_user(client).check_password(NEW["password1"])


def test_without_mail_the_operator_prints_a_link_that_works_once(client, settings, mailoutbox):
    settings.MAIL_IS_SET_UP = False
    UserFactory(username="Иван", email="ivan@example.org")
    assert "roundkeeper reset_password NAME" in ask_for_reset(client, "ivan@example.org").text
    assert mailoutbox == []

    link = printed_link("reset_password", "иван")
    choose_password(client, link)

    assert "used already" in Client().get(link).text


def test_the_operator_makes_the_first_account(client, settings):
    settings.SIGN_UP = "invited"
    choose_password(client, printed_link("create_account", "Иван"))
    assert get_user(client).username == "Иван"

    with pytest.raises(CommandError, match="taken"):
        call_command("create_account", "иван")
    with pytest.raises(CommandError, match="no account named 'Bo'"):
        call_command("reset_password", "Bo")


def test_with_mail_only_the_present_address_gets_a_link(client, settings, mailoutbox):
    settings.MAIL_IS_SET_UP = True
    typed = {"username": "D'Arc", "password1": PASSWORD, "email": "old@example.org"}
    client.post(reverse("account_signup"), typed)
    client.post(reverse("account_email"), {"email": "New@example.org", "password": PASSWORD})
    visitor = Client()

    for email in ["old@example.org", "new@example.org"]:
        assert "If an account has that address" in ask_for_reset(visitor, email).text

    run_sweeps(Lane.MAIL)
    (mail,) = mailoutbox
    assert (mail.to, "D'Arc" in mail.body) == (["new@example.org"], True)
    choose_password(visitor, link_in(mail.body))


def test_asking_does_the_same_for_any_address_and_sends_nothing(client, settings, mailoutbox):
    settings.MAIL_IS_SET_UP = True
    UserFactory(email="known@example.org")
    for email in ["known@example.org", "unknown@example.org"]:
        with CaptureQueriesContext(connection) as queries:
            client.post(reverse("account_reset_password"), {"email": email})
        assert [query["sql"].split()[0] for query in queries] == ["SELECT", "INSERT"]
        assert not any("accounts_user" in query["sql"] for query in queries)
    assert mailoutbox == []

    run_sweeps(Lane.MAIL)
    assert (len(mailoutbox), ResetRequest.objects.count()) == (1, 0)


def test_the_letter_links_to_the_site_whatever_host_was_asked(client, settings, mailoutbox):
    settings.MAIL_IS_SET_UP, settings.BASE_URL = True, "https://fights.example.org"
    UserFactory.create_batch(2, email="shared@example.org")
    headers = {"Host": "localhost:3", "Accept-Language": "ru"}
    client.post(reverse("account_reset_password"), {"email": "Shared@example.org"}, headers=headers)
    run_sweeps(Lane.MAIL)
    assert len(mailoutbox) == 2
    for mail in mailoutbox:
        assert "\nhttps://fights.example.org/accounts/password/reset/" in mail.body
        assert "парол" in mail.subject


def test_a_made_up_link_says_so(client):
    assert "has expired" in client.get("/accounts/password/reset/zzzzzzzzzzzz-abc/").text


def test_a_link_expires_when_the_address_changes(client):
    user = UserFactory(email="old@example.org")
    link = printed_link("reset_password", user.username)
    change_email(user, "new@example.org")
    assert "has expired" in client.get(link).text


def sign_in(name, password, host="localhost"):
    form = {"login": name, "password": password}
    return Client().post(reverse("account_login"), form, headers={"Host": host})


@pytest.mark.parametrize("has_account", [True, False])
def test_no_host_or_spelling_lifts_the_lock(has_account):
    UserFactory(username="Иван Грозный" if has_account else "Bo")
    for port in range(1, 6):
        assert "don’t match" in sign_in("Иван Грозный", "wrong", f"localhost:{port}").text
    assert "Too many failed" in sign_in("иван  грозный", PASSWORD, "127.0.0.1:6").text


def test_a_reset_lifts_the_lock(client):
    UserFactory(username="Иван")
    for _ in range(5):
        sign_in("Иван", "wrong")
    assert "Too many failed" in sign_in("Иван", PASSWORD).text
    choose_password(client, printed_link("reset_password", "Иван"))
    assert sign_in("Иван", NEW["password1"]).status_code == 302
