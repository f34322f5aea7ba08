from datetime import date

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

from tests.factories import PASSWORD, UserFactory

CHOSEN = {
    "language": "it",
    "time_zone": "Europe/Rome",
    "away_from": "2030-03-01",
    "away_until": "2030-03-09",
    "wants_email": "on",
}


@pytest.fixture
def signed_in(client, db):
    client.force_login(UserFactory(email="ada@example.org"))
    return client


@pytest.mark.parametrize("name", ["preferences", "account_email", "account_change_password"])
def test_account_pages_ask_to_sign_in(db, name):
    assert Client().get(reverse(name))["Location"].startswith("/accounts/login/")


def test_preferences_are_saved_shown_and_cleared(signed_in):
    signed_in.post(reverse("set_language"), {"language": "ru"})

    page = signed_in.post(reverse("preferences"), CHOSEN, follow=True).text

    user = get_user(signed_in)
    assert (user.time_zone, user.away_until, user.wants_email) == (
        "Europe/Rome",
        date(2030, 3, 9),
        True,
    )
    assert '<html lang="it">' in page
    assert 'value="2030-03-01"' in page

    assert '<html lang="en">' in signed_in.post(reverse("preferences"), {}, follow=True).text
    assert get_user(signed_in).away_until is None


@pytest.mark.parametrize(
    "bad",
    [{"language": "de"}, {"time_zone": "../x"}, {"away_until": "2030-02-28"}, {"away_from": "\0"}],
)
def test_bad_preferences_change_nothing(signed_in, bad):
    response = signed_in.post(reverse("preferences"), CHOSEN | bad)
    assert response.context["form"].errors.keys() == bad.keys()
    assert get_user(signed_in).language == ""


def test_removing_the_address_needs_the_password(signed_in):
    for password, left in [("wrong", "ada@example.org"), (PASSWORD, "")]:
        signed_in.post(reverse("account_email"), {"email": "", "password": password})
        assert get_user(signed_in).email == left


def test_the_address_form_is_no_place_to_guess_passwords(signed_in):
    answers = [signed_in.post(reverse("account_email"), {"password": "x"}) for _ in range(11)]
    assert [answer.status_code for answer in answers] == [200] * 10 + [429]


@pytest.mark.parametrize(
    ("first", "last", "away", "ahead"),
    [
        (None, None, [], []),
        (2, 3, [2, 3], [1, 2, 3]),
        (3, None, [3, 4], [1, 2, 3, 4]),
        (None, 2, [1, 2], [1, 2]),
    ],
)
def test_away_dates_include_both_ends(first, last, away, ahead):
    days = {number: date(2030, 1, number) for number in range(1, 5)}
    user = UserFactory.build(away_from=days.get(first), away_until=days.get(last))
    assert [number for number, day in days.items() if user.is_away(day)] == away
    assert [number for number, day in days.items() if user.has_absence_ahead(day)] == ahead
