from datetime import datetime, timedelta

from django.utils import timezone

from apps.campaigns.rulebook import RuleBook, copy_rulebook
from apps.scenes.models import Round, RuleBookCopy, Scene
from apps.scenes.openings import rebuild_opening


def open_next_round(scene: Scene) -> Round:
    """The caller holds the scene's lock."""
    round_ = scene.rounds.create(
        number=scene.current_round.number + 1 if scene.current_round else 1,
        rulebook_copy_id=RuleBookCopy.objects.keep(scene.campaign_id, rulebook_for(scene)),
        deadline=fresh_deadline(scene),
    )
    rebuild_opening(round_)
    scene.current_round = round_
    scene.save(update_fields=["current_round"])
    return round_


def rulebook_for(scene: Scene) -> RuleBook:
    book = copy_rulebook(scene.campaign)
    book["rules"] |= {"system": scene.system, "mode": scene.mode}
    return book


def fresh_deadline(scene: Scene) -> datetime | None:
    if not scene.deadline_hours:
        return None
    return timezone.now() + timedelta(hours=scene.deadline_hours)
