"""The viewers that only the archive has."""

from collections.abc import Iterable
from copy import copy

from django.db.models import Prefetch, prefetch_related_objects
from django.utils.functional import cached_property

from apps.archive.models import ShareLink
from apps.campaigns.access import visitor
from apps.campaigns.models import Member
from apps.characters.portraits import with_portraits
from apps.scenes.models import Fighter, Scene
from apps.scenes.viewer import Viewer


class OpenViewer(Viewer):
    """A reader to whom the master has opened the fight's secrets.

    It is no master and no author, so private notes, whispers and hidden lines stay closed.
    """

    def commands(self, fighter: Fighter) -> bool:
        return True

    @property
    def sees_numbers(self) -> bool:
        return True

    def sees_workings(self, reveals: str) -> bool:
        return True


class _ListViewer(Viewer):
    """One of many on a page, whose fighters were fetched together."""

    @cached_property
    def fighters(self) -> dict[str, Fighter]:
        return {fighter.key: fighter for fighter in self.scene.fighters.all()}

    @property
    def can_write(self) -> bool:
        return False


def plain_reader(scene: Scene) -> Viewer:
    return Viewer(visitor(scene.campaign), scene)


def plain_reader_past_the_seal(scene: Scene) -> Viewer:
    """For an author's own sealed post, which must still not name a covert fighter."""
    unsealed = copy(scene)
    unsealed.is_sealed = False
    return plain_reader(unsealed)


def link_holder(link: ShareLink) -> Viewer:
    kind = OpenViewer if link.opens_secrets else Viewer
    return kind(visitor(link.scene.campaign), link.scene, share_token=link.token)


def viewers_of(member: Member, scenes: Iterable[Scene]) -> dict[int, Viewer]:
    """By scene id, in one query."""
    listed = list(scenes)
    prefetch_related_objects(listed, Prefetch("fighters", with_portraits(Fighter.objects.all())))
    return {scene.pk: _ListViewer(member, scene) for scene in listed}
