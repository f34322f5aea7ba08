"""How a poll of the thread tells that nothing is new for its reader.

The scene's stamp is everyone's, so what a covert fighter does leaves it alone. Those who may know
of such things get a second part after it.
"""

from collections.abc import Iterable
from hashlib import blake2s

from apps.posts.models import Post
from apps.scenes.viewer import Viewer

_SEPARATOR = "."


def stamp_for(viewer: Viewer, posts: Iterable[Post]) -> str:
    """`posts` are the current round's, secret ones included. Only a covert's player reads them."""
    scene, round_ = viewer.scene, viewer.scene.current_round
    if round_ is None:
        return scene.stamp
    if viewer.is_master:
        return f"{scene.stamp}{_SEPARATOR}{round_.version}"
    # Not the round's version, which would also count what other covert fighters do.
    own = {viewer.fighters[key].pk: key for key in round_.covert if viewer.sees(key, round_)}
    if not own:
        return scene.stamp
    states = [round_.opening.get(key) for key in own.values()]
    written = sorted(
        (post.key, post.version, post.is_sent_back, post.sent_back_note)
        for post in posts
        if post.fighter_id in own
    )
    digest = blake2s(repr((states, written)).encode(), digest_size=6).hexdigest()
    return f"{scene.stamp}{_SEPARATOR}{digest}"


def is_personal(stamp: str) -> bool:
    """Such a stamp is checked against the asker's own, or a player could try a master's."""
    return _SEPARATOR in stamp
