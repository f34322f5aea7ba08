"""The yardsticks: a forum's page, a reply, and a view that only checks who is signed in."""

from collections.abc import Sequence
from typing import Any

from django.contrib.auth import get_user_model
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpResponse
from django.test import Client, override_settings
from django.urls import include, path, reverse
from machina.apps.forum.models import Forum  # type: ignore[import-untyped]
from machina.apps.forum_conversation.models import Post, Topic  # type: ignore[import-untyped]

from benchmarks.prose import MARKDOWN, POSTS, prose
from benchmarks.subjects.forum import USUAL_MIDDLEWARE
from benchmarks.subjects.timing import CASES, Case, showing

POSTS_ON_A_PAGE = 15

urlpatterns = [
    path("empty/", login_required(lambda request: HttpResponse("ok"))),
    path("forum/", include("machina.urls")),
]


@transaction.atomic
def prepare() -> None:
    users = [get_user_model().objects.create_user(f"player{number}") for number in range(6)]
    topic = _topic_by(users)
    forum = [topic.forum.slug, topic.forum.pk]
    page = reverse("forum_conversation:topic", args=[*forum, topic.slug, topic.pk])
    reply = reverse("forum_conversation:post_create", args=[*forum, topic.slug, topic.pk])
    form = {"subject": "Re: Duel", "content": prose(POSTS, MARKDOWN)}
    client, bare = Client(), Client()
    client.force_login(users[1])
    bare.force_login(users[1])
    # A client keeps the middleware of its first request.
    with override_settings(MIDDLEWARE=USUAL_MIDDLEWARE):
        bare.get("/empty/")

    def undo_reply(response: Any) -> None:
        assert (response.status_code, Post.objects.count()) == (302, POSTS + 1)
        Post.objects.latest("pk").delete()
        client.cookies.pop("messages", None)

    CASES["empty"] = Case(lambda: bare.get("/empty/"), showing("ok"))
    CASES["reply"] = Case(lambda: client.post(reply, form), undo_reply)
    CASES["topic"] = Case(
        lambda: client.get(page, {"page": POSTS // POSTS_ON_A_PAGE}),
        showing('class="post-content"', POSTS_ON_A_PAGE),
    )


def _topic_by(users: Sequence[object]) -> Topic:
    topic = Topic.objects.create(
        forum=Forum.objects.create(name="Arena", type=Forum.FORUM_POST),
        poster=users[0],
        subject="Duel",
        type=Topic.TOPIC_POST,
        status=Topic.TOPIC_UNLOCKED,
    )
    for number in range(POSTS):
        poster, content = users[number % len(users)], prose(number, MARKDOWN)
        Post.objects.create(topic=topic, poster=poster, subject="Duel", content=content)
    return topic
