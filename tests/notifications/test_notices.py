from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from apps.notifications.models import NoticeKind
from apps.notifications.services import mark_read_within, notify
from tests.factories import MemberFactory


def tell(member, title="The <bridge>", cause="1"):
    notify([member], NoticeKind.RESULT, cause=cause, title=title, round_number=3, path="/there/")


def test_notices_are_counted_until_they_are_seen(client_of):
    member = MemberFactory()
    for cause in ("1", "1", "2"):
        tell(member, cause=cause)
    tell(MemberFactory(), title="Another’s")
    client = client_of(member)
    assert "(2 unread)" in client.get(reverse("preferences")).text

    page = client.get(reverse("notices")).text
    assert page.count("The &lt;bridge&gt;, round 3") == page.count(">new<") == 2
    assert "Another’s" not in page
    assert "unread" not in client.get(reverse("preferences")).text


def test_one_who_left_sees_none_of_that_campaigns_notices(client_of):
    member = MemberFactory()
    tell(member)
    member.is_active = False
    member.save()
    assert "Nothing yet" in client_of(member).get(reverse("notices")).text


def test_many_notices_take_the_queries_of_one(client_of, django_assert_num_queries):
    member = MemberFactory()
    client = client_of(member)
    tell(member)
    with CaptureQueriesContext(connection) as for_one:
        client.get(reverse("notices"))
    count = len(for_one)
    for _ in range(5):
        tell(MemberFactory(user=member.user))
    with django_assert_num_queries(count):
        client.get(reverse("notices"))


def test_reading_a_scene_clears_the_notices_about_what_was_read(db):
    member = MemberFactory()
    tell(member, cause="before")
    read_until = timezone.now()
    tell(member, cause="after")
    mark_read_within("/elsewhere/", member, timezone.now())
    mark_read_within("/there/", member, read_until)
    assert member.notices.get(read_at=None).cause == "after"
