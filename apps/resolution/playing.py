"""Playing a round as it stands. Nothing here writes, so it needs no lock."""

from dataclasses import dataclass

from apps import engine
from apps.common.types import Json
from apps.posts.models import Post
from apps.posts.selectors import action_posts
from apps.resolution.models import Ruling
from apps.resolution.rulings import fitting_rulings, rulings_document
from apps.scenes.documents import round_document
from apps.scenes.models import Fighter, Result, Round
from apps.scenes.openings import latest_result
from apps.scenes.pruning import Dropped, prune


@dataclass(frozen=True)
class Play:
    """A round with its outcome, as of `round.version`. For masters' eyes only."""

    round: Round
    fighters: dict[str, Fighter]
    posts: dict[str, Post]
    document: Json
    outcome: Json
    # The rulings in the document. One about a step that is gone has lapsed, and is left out.
    rulings: list[Ruling]
    dropped: list[Dropped]
    # The published result that this play would correct, if there is one.
    corrects: Result | None = None


def play_round(round_: Round) -> Play:
    fighters = {fighter.key: fighter for fighter in round_.scene.fighters.all()}
    posts = action_posts(round_)
    all_rulings = list(round_.rulings.all())
    corrects = latest_result(round_) if round_.is_published else None

    def play(*, thoroughly: bool) -> Play:
        if corrects:
            document, dropped = corrects.document, []
        else:
            document, dropped = _declared_document(round_, fighters, posts, thoroughly)
        rulings = fitting_rulings(all_rulings, document, thoroughly=thoroughly)
        document = {**document, "rulings": rulings_document(rulings)}
        outcome = engine.resolve(document)
        return Play(round_, fighters, posts, document, outcome, rulings, dropped, corrects)

    try:
        return play(thoroughly=False)
    except engine.DocumentError:
        # Rare: the rule book or a post was edited under a step or a ruling.
        return play(thoroughly=True)


def _declared_document(
    round_: Round, fighters: dict[str, Fighter], posts: dict[str, Post], thoroughly: bool
) -> tuple[Json, list[Dropped]]:
    declared = round_.defaults | {key: post.declaration for key, post in posts.items()}
    declarations: dict[str, Json] = {}
    dropped: list[Dropped] = []
    for key in round_.order:
        if declared.get(key):
            declarations[key], lost = prune(
                round_, fighters[key], declared[key], thoroughly=thoroughly
            )
            dropped += lost
    return round_document(round_, declarations), dropped
