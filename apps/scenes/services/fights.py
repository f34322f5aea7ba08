"""A scene's life: made, set up, turned into a fight, ended."""

from collections.abc import Collection, Mapping, Sequence

from django.utils import timezone
from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.common.errors import RefusedError
from apps.scenes.ledger.aftermath import usually_kept
from apps.scenes.models import AdjustmentKind, ChangeKind, Round, RoundState, Scene, SceneState
from apps.scenes.openings import rebuild_opening
from apps.scenes.services.entrants import Entrant, enlist
from apps.scenes.services.keeping import Rewards, give_rewards, keep_fight
from apps.scenes.services.locking import changing, record_change, round_in_play
from apps.scenes.services.rounds import fresh_deadline, open_next_round


def create_scene(by: Member, *, key: str, settings: Mapping[str, object]) -> Scene:
    scene, _created = by.campaign.scenes.get_or_create(key=key, defaults=settings)
    return scene


def change_settings(scene: Scene, by: Member, settings: Mapping[str, object]) -> None:
    with changing(scene, by=by) as scene:
        hours_before, passed_before = scene.deadline_hours, scene.passes_first_place
        for name, value in settings.items():
            setattr(scene, name, value)
        scene.save(update_fields=list(settings))
        if scene.is_fight:
            round_ = round_in_play(scene)
            _follow_mode(round_, by)
            if scene.passes_first_place != passed_before:
                _follow_order_of_turns(round_, by)
                record_change(round_, ChangeKind.RULES, by)
            if scene.deadline_hours != hours_before:
                _restart_clock(round_)


def start_fight(scene: Scene, by: Member, entrants: Sequence[Entrant]) -> Round:
    with changing(scene, by=by) as scene:
        if not scene.is_story:
            raise RefusedError(_("The fight has already started."))
        if sum(entrant.copies for entrant in entrants) < 2:
            raise RefusedError(_("Choose at least two fighters."))
        scene.state = SceneState.FIGHT
        scene.system = scene.campaign.system
        scene.save(update_fields=["state", "system"])
        round_ = open_next_round(scene)
        enlist(round_, by, entrants)
        return round_


def end_fight(
    scene: Scene,
    by: Member,
    *,
    summary: str = "",
    winner: str = "",
    kept: Collection[str] | None = None,
    rewards: Rewards | None = None,
) -> None:
    """Posts of the unplayed round stay, locked. On a finished fight, it rewrites the ending.

    `kept` has the keys of a state that last into later fights: by default, the usual ones.
    """
    with changing(scene, by=by) as scene:
        if scene.is_fight:
            if kept is None:
                kept = usually_kept(scene) or None
            round_ = round_in_play(scene)
            _set_state(round_, RoundState.CLOSED, ChangeKind.CLOSED, by)
        scene.state = SceneState.FINISHED
        scene.finished_at = scene.finished_at or timezone.now()
        scene.summary, scene.winner = summary, winner
        scene.save(update_fields=["state", "finished_at", "summary", "winner"])
        if scene.current_round and kept is not None:
            keep_fight(scene, by, kept)
        if scene.current_round and rewards is not None:
            give_rewards(scene, by, rewards)


def resume_scene(scene: Scene, by: Member) -> None:
    with changing(scene, by=by) as scene:
        if not scene.is_finished:
            return
        scene.state = SceneState.FIGHT if scene.current_round else SceneState.STORY
        scene.finished_at, scene.winner = None, ""
        scene.save(update_fields=["state", "finished_at", "winner"])
        if scene.current_round:
            _set_state(scene.current_round, RoundState.OPEN, ChangeKind.REOPENED, by)
            _restart_clock(scene.current_round)


def _set_state(round_: Round, state: RoundState, kind: ChangeKind, by: Member) -> None:
    round_.state = state
    round_.defaults, round_.out_of_time = {}, []
    round_.save(update_fields=["state", "defaults", "out_of_time"])
    record_change(round_, kind, by)


def _follow_mode(round_: Round, by: Member) -> None:
    if round_.book.rules.mode != round_.scene.mode:
        round_.book = round_.book.with_rules(mode=round_.scene.mode)
        round_.save(update_fields=["book"])
        record_change(round_, ChangeKind.RULES, by)


def _follow_order_of_turns(round_: Round, by: Member) -> None:
    """Posts answer the order that they were written in, so after one it stays for this round."""
    before = round_.order
    rebuild_opening(round_)
    if round_.order == before:
        return
    in_view = [key for key in before if key not in round_.covert]
    is_covert = in_view == [key for key in round_.order if key in in_view]
    is_kept = round_.posts.filter(fighter__key__in=in_view).exists()
    round_.adjustments.create(
        kind=AdjustmentKind.REORDERED,
        changes={
            "order": before if is_kept else round_.order,
            "is_covert": is_covert,
            "is_kept": is_kept,
        },
        made_by=by,
    )
    rebuild_opening(round_)


def _restart_clock(round_: Round) -> None:
    round_.deadline = fresh_deadline(round_.scene)
    round_.paused_with = round_.expired_at = None
    round_.save(update_fields=["deadline", "paused_with", "expired_at"])
