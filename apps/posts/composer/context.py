"""What the scene's pages need in order to show the composer."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from django.http import HttpRequest

from apps.posts.composer.flow import resume, stored_draft
from apps.posts.composer.kinds.action import ActionComposer
from apps.posts.composer.kinds.base import Composer
from apps.posts.composer.kinds.defence import DefenceComposer
from apps.posts.composer.kinds.story import NARRATOR, STORY, ChatComposer, StoryComposer
from apps.posts.models import Draft, Post
from apps.posts.selectors import posted_among
from apps.posts.services.drafts import drafts_of
from apps.scenes.models import Fighter, Round
from apps.scenes.moves import Moves
from apps.scenes.viewer import Viewer
from apps.scenes.waiting import awaited, plays


@dataclass(frozen=True)
class FighterChoice:
    """A fighter that the viewer can write for."""

    fighter: Fighter
    has_posted: bool
    has_draft: bool


def composer_context(
    request: HttpRequest, viewer: Viewer, posts: Iterable[Post]
) -> dict[str, object]:
    """`posts` are the current round's, secret ones included."""
    if not viewer.can_write:
        return {}
    drafts = drafts_of(viewer.scene, viewer.member)
    drafted = {slot for slot, draft in drafts.items() if draft.fields}
    round_ = viewer.scene.current_round
    if round_ is None:
        is_wanted = viewer.scene.is_story or STORY in drafted
        story = resume(StoryComposer(viewer=viewer), drafts.get(STORY)) if is_wanted else None
        return {"composer": story, "viewer": viewer}
    by_fighter = posts_by_fighter(viewer, posts)
    posted = posted_among(viewer.fighters.values(), by_fighter.values())
    played = [fighter for fighter in viewer.fighters.values() if plays(viewer.member, fighter)]
    waiting = awaited(round_, played, posted)
    wanted = request.GET.get("fighter", "")
    composer = _defence(viewer, round_, by_fighter, wanted, drafted, waiting) or _choose(
        viewer, round_, by_fighter, wanted, drafted, waiting
    )
    return {
        "viewer": viewer,
        "composer": resume(composer, drafts.get(composer.slot)) if composer else None,
        "fighter_choices": [
            FighterChoice(fighter, fighter.key in posted, fighter.key in drafted)
            for fighter in viewer.fighters_in(round_)
            if viewer.commands(fighter) and viewer.scene.is_fight
        ],
        "stranded_texts": _stranded_texts(viewer, drafts),
        "may_repeat_orders": round_.number > 1
        and round_.book.system.has("actions")
        and any(each.is_npc for each in waiting),
    }


def chat_form_context(request: HttpRequest, viewer: Viewer) -> dict[str, object]:
    if not viewer.can_write:
        return {}
    composer = ChatComposer(viewer=viewer)
    return {"composer": resume(composer, stored_draft(composer)), "viewer": viewer}


def posts_by_fighter(viewer: Viewer, posts: Iterable[Post]) -> dict[str, Post]:
    pairs = ((viewer.fighter_by_id(post.fighter_id), post) for post in posts)
    return {fighter.key: post for fighter, post in pairs if fighter}


def _defence(
    viewer: Viewer,
    round_: Round,
    posts: Mapping[str, Post],
    wanted: str,
    drafted: Collection[str],
    waiting: Iterable[Fighter],
) -> Composer | None:
    """A call to defend comes first, unless the writer is at another post or has one to make."""
    moves = Moves(round_, viewer.fighters.values(), posts.values())
    is_busy = any(each in moves.to_move or each.key in drafted for each in waiting)
    called = (each for each in moves.to_defend if plays(viewer.member, each))
    if wanted or is_busy or (fighter := next(called, None)) is None:
        return None
    return DefenceComposer(viewer=viewer, round=round_, fighter=fighter, posts=posts)


def _choose(
    viewer: Viewer,
    round_: Round,
    posts: Mapping[str, Post],
    wanted: str,
    drafted: Collection[str],
    waiting: Iterable[Fighter],
) -> Composer | None:
    """Whom the address asks for, or else an unsent text, or else whoever is waited for."""
    own = {key: fighter for key, fighter in viewer.fighters.items() if viewer.commands(fighter)}
    slots = [STORY if wanted == NARRATOR and viewer.is_master else wanted] if wanted else []
    slots += [slot for slot in (STORY, *own) if slot in drafted]
    slots += [fighter.key for fighter in waiting]
    for slot in slots:
        if viewer.scene.is_finished and slot not in drafted:
            continue
        if slot == STORY:
            return StoryComposer(viewer=viewer)
        if slot in own:
            return ActionComposer(viewer=viewer, round=round_, fighter=own[slot], posts=posts)
    return None


def _stranded_texts(viewer: Viewer, drafts: Mapping[str, Draft]) -> list[str]:
    """What the viewer had written for fighters that have since changed hands."""
    lost = (key for key, fighter in viewer.fighters.items() if not viewer.commands(fighter))
    texts = (_typed_in(drafts[key]) for key in lost if key in drafts)
    return [text for text in texts if text]


def _typed_in(draft: Draft) -> str:
    typed = [*draft.fields.get("prose", []), *draft.fields.get("private_note", [])]
    return "\n\n".join(typed).strip()
