"""How much of a thread stands on one page. Only the posts that a viewer may know of are counted."""

from collections.abc import Iterable

from apps.posts.models import Post
from apps.posts.sight import knows_of
from apps.scenes.models import Round, Scene
from apps.scenes.viewer import Viewer

POSTS_ON_A_PAGE = 15
POSTS_ON_A_ROUNDS_PAGE = 30
ROUNDS_ON_THE_SCENE_PAGE = 3
MOST_OF_THE_CURRENT_ROUND = 20
MOST_OF_A_PLAYED_ROUND = 12
# With more fighters than this, the scene page leaves most cards and accounts to pages of their own.
CROWD = 20
MOST_OWN_SUMMARIES = 4


def known_posts(viewer: Viewer, round_: Round, posts: Iterable[Post]) -> list[Post]:
    return [post for post in posts if knows_of(viewer, post, round_)]


def folded_on_the_scene_page(round_: Round, known: int) -> int:
    """How many of a round's first posts are left to the round's own pages."""
    if not round_.is_published:
        return max(0, known - MOST_OF_THE_CURRENT_ROUND)
    return known if known > MOST_OF_A_PLAYED_ROUND else 0


def is_on_the_scene_page(scene: Scene, number: int) -> bool:
    current = scene.current_round
    return current is not None and number > current.number - ROUNDS_ON_THE_SCENE_PAGE
