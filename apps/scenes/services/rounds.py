from datetime import datetime, timedelta
from typing import cast

from django.utils import timezone

from apps.campaigns.rulebook import RuleBook, book_of
from apps.ruleset.book import Book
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
    """`book_for`, as a round stores it."""
    return cast(RuleBook, book_for(scene).to_json())


def book_for(scene: Scene) -> Book:
    """The campaign's present rule book, with the scene's system and mode."""
    return book_of(scene.campaign).with_rules(system=scene.rule_system.key, mode=scene.mode)


def fresh_deadline(scene: Scene) -> datetime | None:
    if not scene.deadline_hours:
        return None
    return timezone.now() + timedelta(hours=scene.deadline_hours)
