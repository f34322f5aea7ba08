from collections.abc import Iterable

from apps.common.prepared import Parameter, PreparedQuery
from apps.posts.models import Post, PostKind
from apps.scenes.models import Fighter, Round

_posts = Post.objects.filter(round=Parameter("round")).defer("search_text")
_AS_WRITTEN = PreparedQuery(_posts.defer("prose_html"))
_ACTIONS = PreparedQuery(_posts.filter(kind=PostKind.ACTION).select_related("fighter"))


def posts_as_written(round_: Round) -> list[Post]:
    """All the round's posts, secret ones included, without what is derived from their prose."""
    return _fetch(_AS_WRITTEN, round_)


def action_posts(round_: Round) -> dict[str, Post]:
    """The round's posts by fighter key, secret ones included, of those still in the fight."""
    posts = _fetch(_ACTIONS, round_)
    by_fighter = {post.fighter.key: post for post in posts if post.fighter}
    return {key: post for key, post in by_fighter.items() if key in round_.opening}


def posted_among(fighters: Iterable[Fighter], posts: Iterable[Post]) -> set[str]:
    """The fighters who have posted in one round. A pass counts; a post sent back doesn't."""
    posters = {post.fighter_id for post in posts if not post.is_sent_back}
    return {fighter.key for fighter in fighters if fighter.pk in posters}


def _fetch(query: PreparedQuery[Post], round_: Round) -> list[Post]:
    posts = query.fetch(round=round_.pk)
    for post in posts:
        post.round = round_
    return posts
