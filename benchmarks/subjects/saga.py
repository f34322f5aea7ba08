"""A campaign with one long fight, and a page of finished ones."""

from django.db import transaction
from django.db.models import Model

from apps.common.keys import new_key
from apps.posts.models import Post
from apps.posts.services.stories import post_story
from apps.resolution.models import Manuscript
from apps.scenes.models import Change, Result, Round, Scene
from apps.scenes.services.fights import end_fight
from benchmarks.prose import POSTS
from benchmarks.subjects.fights import Fight, found_campaign

FIGHTERS = 6
# With the two rounds before them, they make the fifteen posts of the scene page.
OPEN_POSTS = 3
ROUNDS = (POSTS - OPEN_POSTS) // FIGHTERS
FINISHED_FIGHTS = 10


@transaction.atomic
def write_saga(scale: int) -> Fight:
    """The long fight. It has `scale` times 500 posts, and half its fighters are still to post."""
    master, characters = found_campaign(FIGHTERS)
    for _fight in range(FINISHED_FIGHTS * scale):
        skirmish = Fight.set_by(master).start(characters[-2:])
        skirmish.play(1, posts=0)
        end_fight(skirmish.scene, master)
    fight = Fight.set_by(master)
    for _post in range((POSTS - ROUNDS * FIGHTERS) * scale - OPEN_POSTS):
        post_story(fight.scene, master, fight.next_post(), key=new_key())
    fight.start(characters).play(ROUNDS)
    _repeat_rounds(fight, scale)
    fight.post(OPEN_POSTS)
    assert fight.scene.posts.count() == POSTS * scale
    return fight


def _repeat_rounds(fight: Fight, times: int) -> None:
    """Copying the played rounds takes seconds, where playing on would take minutes."""
    *played, last = fight.scene.rounds.order_by("number")
    held = [(round_, _rows_of(round_)) for round_ in played]
    # An export lists rounds in the order of their ids, so the open one must be stored last.
    Round.objects.filter(pk=last.pk).delete()
    for round_, tables in held * (times - 1):
        _insert_again(Round, [round_], number=round_.number + ROUNDS)
        for model, rows in tables.items():
            _insert_again(model, rows, round=round_)
    _insert_again(Round, [last], number=ROUNDS * times + 1)
    Scene.objects.filter(pk=fight.scene.pk).update(current_round=last)


def _rows_of(round_: Round) -> dict[type[Model], list[Model]]:
    models: list[type[Model]] = [Post, Result, Change, Manuscript]
    return {model: list(model._default_manager.filter(round=round_)) for model in models}


def _insert_again(model: type[Model], rows: list[Model], **changes: object) -> None:
    for row in rows:
        keys = {"key": new_key()} if model is Post else {}
        for name, value in {"id": None, **keys, **changes}.items():
            setattr(row, name, value)
    model._default_manager.bulk_create(rows)
