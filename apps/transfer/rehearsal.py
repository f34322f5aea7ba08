"""Doing once what pages will do with an imported campaign, while it can still be taken back.

Checks of shape and reference can't foresee every odd file. This catches what they let through.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DatabaseError, transaction
from django.utils.translation import gettext as _

from apps.archive.replay import replay
from apps.archive.viewers import plain_reader
from apps.campaigns.models import Campaign, Member, Role
from apps.campaigns.rulebook import book_of
from apps.engine.document import Declaration
from apps.posts.models import Revision
from apps.posts.thread import load_rounds, see_chapter
from apps.reports.account import describe_ruling
from apps.reports.charts import round_chart
from apps.reports.declarations import describe_declaration
from apps.reports.maps import battle_map
from apps.resolution.composing import compose_result
from apps.resolution.manuscripts import manuscript_of
from apps.resolution.playing import play_round
from apps.rulebook.listing import list_abilities, list_conditions
from apps.scenes.models import Result, Round
from apps.scenes.openings import rebuild_opening
from apps.scenes.sight import see_fighters
from apps.scenes.viewer import Viewer
from apps.transfer.exporting import Progress
from apps.transfer.files import DamagedError

logger = logging.getLogger(__name__)

ROUNDS_AT_ONCE = 20


def rehearse(campaign: Campaign, progress: Progress) -> None:
    with _trying("campaign"):
        book = book_of(campaign)
        list_abilities(book)
        list_conditions(book)
    master = Member(campaign=campaign, role=Role.MASTER)
    scenes = list(campaign.scenes.order_by("pk").values_list("pk", flat=True))
    for place, pk in enumerate(scenes):
        scene = campaign.scenes.select_related("current_round").get(pk=pk)
        if scene.current_round:
            viewer = Viewer(master, scene)
            with _trying(f"scenes[{place}].rounds"):
                _read(viewer, scene.current_round.number)
                _play_on(viewer, scene.current_round)
        progress((place + 1) / len(scenes))


@contextmanager
def _trying(place: str) -> Iterator[None]:
    try:
        yield
    except DatabaseError:
        raise
    except Exception as error:
        logger.warning("An imported campaign can't be shown at %s", place, exc_info=True)
        raise DamagedError(place, _("it can’t be shown or played")) from error


def _read(master: Viewer, last: int) -> None:
    scene = master.scene
    reader = plain_reader(scene)
    for first in range(1, last + 1, ROUNDS_AT_ONCE):
        rounds = load_rounds(scene, first, first + ROUNDS_AT_ONCE - 1)
        replay(reader, rounds)
        names = {rows.round.pk: master.names_in(rows.round) for rows in rounds}
        for rows in rounds:
            see_chapter(master, rows)
            see_chapter(reader, rows)
            see_fighters(master, rows.round, rows.round.states)
        for result in Result.objects.filter(round__in=names):
            round_chart(result.document, result.outcome, names[result.round_id])
            battle_map(result.closing, names[result.round_id], outcome=result.outcome)
        revisions = Revision.objects.filter(post__round__in=names)
        for round_id, declaration in revisions.values_list("post__round", "declaration"):
            describe_declaration(Declaration.model_validate(declaration or {}), names[round_id])


def _play_on(master: Viewer, current: Round) -> None:
    """Correct the latest result, close the round, and adjust its fighters: all in thought."""
    for earlier in master.scene.rounds.filter(number=current.number - 1):
        _play(master, earlier)
    _play(master, current)
    fighters = master.fighters_in(current)
    current.defaults = {each.key: each.standing_default or {} for each in fighters}
    for declaration in current.declared_defaults.values():
        describe_declaration(declaration, master.names_in(current))
    with transaction.atomic():
        rebuild_opening(current)
        transaction.set_rollback(True)
    if set(current.opening) != set(current.defaults):
        raise ValueError("The adjustments don't lead to the round's fighters.")
    _play(master, current)


def _play(master: Viewer, round_: Round) -> None:
    compose_result(play_round(round_), manuscript_of(round_))
    list_abilities(round_.book)
    for ruling in round_.rulings.all():
        describe_ruling(ruling.key, ruling.value, master.names_in(round_), scope=ruling.scope)
