"""Many small fights, with a signed-in player in each seat."""

from collections.abc import Iterator
from itertools import count, islice

from django.db import transaction
from django.urls import reverse

from apps.posts.composer.kinds.base import typing_url
from apps.posts.models import Post, Revision
from apps.scenes.models import Scene
from benchmarks.players import Seat
from benchmarks.subjects.cases import client_of
from benchmarks.subjects.fights import Fight, found_campaign
from benchmarks.subjects.rounds import composer_form
from benchmarks.subjects.saga import FIGHTERS

ROUNDS_PLAYED = 2


@transaction.atomic
def seat(players: int) -> list[Seat]:
    return list(islice(_seats(), players))


def count_lost(texts: list[str]) -> int:
    """An edited post's earlier texts are in its revisions."""
    kept = {*Post.objects.values_list("prose"), *Revision.objects.values_list("prose")}
    return sum((text,) not in kept for text in texts)


def _seats() -> Iterator[Seat]:
    numbers = count()
    while True:
        master, characters = found_campaign(FIGHTERS)
        fight = Fight.set_by(master).start(characters)
        fight.play(ROUNDS_PLAYED)
        keys = [fighter.key for fighter in fight.fighters]
        for place, fighter in enumerate(fight.fighters):
            yield Seat(
                number=next(numbers),
                session=client_of(fighter.controller).cookies["sessionid"].value,
                scene_url=fight.scene.get_absolute_url(),
                write_url=reverse("action_write", args=[fight.scene.key, fighter.key]),
                typing_url=typing_url(Scene.objects.get(pk=fight.scene.pk), fighter.key),
                form=composer_form(keys, place, ROUNDS_PLAYED + 1),
            )
