from apps.common.prepared import Parameter, PreparedQuery
from apps.posts.models import Post, PostKind
from apps.scenes.models import Round

_POSTS = PreparedQuery(
    Post.objects.filter(round=Parameter("round")).defer("prose_html", "search_text")
)


def posts_as_written(round_: Round) -> list[Post]:
    """All the round's posts, secret ones included, without what is derived from their prose."""
    posts = _POSTS.fetch(round=round_.pk)
    for post in posts:
        post.round = round_
    return posts


def action_posts(round_: Round) -> dict[str, Post]:
    """The round's posts by fighter key, secret ones included, of those still in the fight."""
    posts = round_.posts.filter(kind=PostKind.ACTION).select_related("fighter")
    by_fighter = {post.fighter.key: post for post in posts if post.fighter}
    return {key: post for key, post in by_fighter.items() if key in round_.opening}


def posted_keys(round_: Round) -> set[str]:
    """The fighters who have posted. A pass counts; a post that was sent back doesn't."""
    posts = round_.posts.filter(kind=PostKind.ACTION, is_sent_back=False)
    return set(posts.values_list("fighter__key", flat=True))
