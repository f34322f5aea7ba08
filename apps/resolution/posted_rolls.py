"""The rolls that come with a post, as rulings. This is `apps.posts.rolls.keeper`."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.common.errors import RefusedError
from apps.posts.rolls import RollPlace, Rolls
from apps.resolution.models import Ruling, Scope
from apps.ruleset.rolls import Faces
from apps.scenes.models import ChangeKind, Round
from apps.scenes.services.locking import record_change


def stored(round_: Round) -> Rolls:
    rulings = round_.rulings.filter(scope=Scope.STEPS, key__contains="rolls.")
    return {RollPlace(each.subject, each.key): each.value or [] for each in rulings}


def store(round_: Round, by: Member, rolls: Rolls, fighter_name: str) -> None:
    if not by.is_master:
        raise RefusedError(_("Only a master can enter a roll."))
    before = stored(round_)
    news = {place: faces for place, faces in rolls.items() if faces != before.get(place, [])}
    for (step, key), faces in news.items():
        place = {"scope": Scope.STEPS, "subject": step, "key": key}
        round_.rulings.filter(**place).delete()
        if faces:
            round_.rulings.create(**place, value=faces, made_by=by)
    if news:
        record_change(round_, ChangeKind.RULED, by, fighter_name)


def offer(round_: Round, by: Member, place: RollPlace, faces: Faces, fighter_name: str) -> None:
    ruling = {"scope": Scope.STEPS, "subject": place.step, "key": place.key}
    round_.rulings.get_or_create(**ruling, defaults={"value": faces, "made_by": by})
    record_change(round_, ChangeKind.EDITED, by, fighter_name)


def attached_among(rulings: Iterable[Ruling], round_: Round) -> dict[tuple[str, str], int]:
    """The numbers of the players' own rolls, unless a master has put other faces in their place."""
    if not round_.scene.has_rolls:
        return {}
    faces = {(each.subject, each.key): each.value for each in rulings}
    attached = {(roll.step, roll.ruling_key): roll for roll in round_.rolls.exclude(step="")}
    return {
        place: roll.number
        for place, roll in attached.items()
        if faces.get(place) == roll.face_values
    }
