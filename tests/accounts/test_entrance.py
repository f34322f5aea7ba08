import runpy

import pytest
from django.contrib.auth import get_user
from django.core.exceptions import ImproperlyConfigured
from django.template.loader import render_to_string
from django.urls import reverse

from apps.accounts.adapter import AccountAdapter
from apps.accounts.models import User
from config import account_settings
from tests.factories import PASSWORD, UserFactory

pytestmark = pytest.mark.django_db


def sign_up(client, name, password=PASSWORD, **more):
    return client.post(reverse("account_signup"), {"username": name, "password1": password, **more})


def sign_in(client, name, password=PASSWORD):
    return client.post(reverse("account_login"), {"login": name, "password": password})


@pytest.mark.parametrize("name", ["Иван Грозный", "D’Artagnan", "李", "अर्जुन", "me@example.org"])
def test_any_legible_name_signs_up_out_and_in(client, name):
    sign_up(client, name)
    assert get_user(client).username == name
    assert "Sign out" in client.get(reverse("account_logout")).text
    client.post(reverse("account_logout"))
    assert not get_user(client).is_authenticated

    sign_in(client, name.upper().replace(" ", "  "))

    assert get_user(client).username == name


@pytest.mark.parametrize(
    "name", ["иван", " ИВАН ", "", "x" * 61, "ﷺ" * 40, "a\0", "Ив\u200bан", "…"]
)
def test_a_taken_or_illegible_name_is_refused(client, name):
    UserFactory(username="Иван")
    assert sign_up(client, name).context["form"].errors.keys() == {"username"}
    assert User.objects.count() == 1


def test_a_name_taken_between_check_and_save_is_refused(client, transactional_db, monkeypatch):
    check = AccountAdapter.clean_username

    def check_then_lose_the_race(adapter, name):
        checked = check(adapter, name)
        UserFactory(username="иван")
        return checked

    monkeypatch.setattr(AccountAdapter, "clean_username", check_then_lose_the_race)
    assert "That name is taken" in sign_up(client, "Иван").text


@pytest.mark.parametrize("password", ["short", "password123", "20261225061", "Wanderer1"])
def test_a_weak_password_is_refused(client, password):
    assert sign_up(client, "Wanderer", password).context["form"].errors.keys() == {"password1"}


def test_failed_attempts_are_counted_across_spellings(client):
    UserFactory(username="Пётр")
    for name in ["Пётр", "петр", "ПЕТР", "пётр", "Петр"]:
        assert "don’t match" in sign_in(client, name, "wrong").text
    assert "Too many failed attempts" in sign_in(client, "Пётр").text


def test_a_switched_off_account_is_told_so(client):
    UserFactory(username="Bo", is_active=False)
    assert "switched off" in client.get(sign_in(client, "Bo")["Location"]).text
    assert not get_user(client).is_authenticated


def test_the_language_chosen_when_signed_out_stays_with_the_new_account(client):
    client.post(reverse("set_language"), {"language": "ru"})
    assert '<html lang="ru">' in client.get(reverse("account_signup")).text
    sign_up(client, "Ада", email="Ada@example.org")
    assert User.objects.values_list("language", "email").get() == ("ru", "ada@example.org")


def test_the_masthead_keeps_the_way_back_and_takes_no_queries(client, django_assert_num_queries):
    with django_assert_num_queries(0):
        for address in ["/nowhere/", reverse("account_signup") + "?next=/nowhere/"]:
            assert 'href="/accounts/login/?next=/nowhere/">Sign in' in client.get(address).text


def test_the_masthead_invents_no_way_back(client):
    for page in [client.get(reverse("account_signup")).text, render_to_string("500.html")]:
        assert 'href="/accounts/login/">Sign in' in page


def test_a_name_stays_text_in_the_masthead(client):
    client.force_login(UserFactory(username='"><b>Bo'))
    assert "<b>Bo" not in client.get(reverse("preferences")).text


def test_a_wrong_sign_up_setting_stops_the_start(monkeypatch):
    monkeypatch.setenv("SIGN_UP", "closed")
    with pytest.raises(ImproperlyConfigured, match=r"SIGN_UP .* 'closed'"):
        runpy.run_path(account_settings.__file__)
