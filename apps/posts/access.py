from django.http import Http404
from django.shortcuts import get_object_or_404

from apps.posts.models import Post
from apps.posts.sight import SeenPost, see_post
from apps.scenes.viewer import Viewer


def get_post(viewer: Viewer, post_key: str) -> tuple[Post, SeenPost]:
    """A post and what the viewer may see of it. A covert fighter's is as good as missing."""
    post = get_object_or_404(viewer.scene.posts.select_related("round", "author"), key=post_key)
    seen = see_post(viewer, post, post.round)
    if seen is None:
        raise Http404
    return post, seen
