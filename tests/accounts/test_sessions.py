from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from apps.accounts.models import User
from tests.factories import MemberFactory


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
