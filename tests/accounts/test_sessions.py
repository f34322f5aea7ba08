from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core import signing
from django.urls import reverse
from django.utils import timezone

from apps.accounts.models import User
from tests.factories import MemberFactory, UserFactory


@pytest.mark.parametrize(
    "end_it",
    [
        lambda: Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
        lambda: Session.objects.all().delete(),
        lambda: Session.objects.update(session_data="damaged"),
        lambda: User.objects.update(is_active=False),
        lambda: User.objects.update(password="changed"),
    ],
    ids=["expired", "deleted", "damaged", "deactivated", "new password"],
)
def test_a_sign_in_ends_with_its_session_or_its_user(db, client_of, end_it):
    client = client_of(MemberFactory())
    assert client.get(reverse("home")).context["user"].is_authenticated
    end_it()
    assert not client.get(reverse("home"), follow=True).context["user"].is_authenticated


def test_a_sign_in_that_the_first_release_stored_still_holds(db, client):
    user = UserFactory()
    stored = {
        "_auth_user_id": str(user.pk),
        "_auth_user_backend": "apps.accounts.backends.Backend",
        "_auth_user_hash": user.get_session_auth_hash(),
    }
    session = Session.objects.create(
        session_key="a" * 32,
        session_data=signing.dumps(stored, salt="django.contrib.sessions.SessionStore"),
        expire_date=timezone.now() + timedelta(days=1),
    )
    client.cookies["sessionid"] = session.session_key
    assert client.get(reverse("home")).context["user"] == user
