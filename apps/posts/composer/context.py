"""What the scene's pages need in order to show the composer."""

from collections.abc import Iterable

from django.http import HttpRequest

from apps.posts.models import Post
from apps.scenes.viewer import Viewer


def composer_context(
    request: HttpRequest, viewer: Viewer, posts: Iterable[Post]
) -> dict[str, object]:
    return {}


def chat_form_context(request: HttpRequest, viewer: Viewer) -> dict[str, object]:
    return {}
