"""The master's changes to the fighters between rounds. Each goes on the record."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.common.errors import RefusedError
from apps.common.types import Json
from apps.engine.document import StateChange
from apps.engine.document.values import Model
from apps.engine.state import only_news
from apps.engine.stats import DEFAULT_STATS
from apps.scenes.absentees import absentees
from apps.scenes.ledger.present import present_stats
from apps.scenes.models import (
    Adjustment,
    AdjustmentKind,
    ChangeKind,
    Departure,
    Fighter,
    Round,
    Scene,
    Side,
)
from apps.scenes.models.record import HandOver, Leaving, Reordering
from apps.scenes.openings import rebuild_opening, state_on_leaving
from apps.scenes.services.entrants import (
    Entrant,
    ability_keys,
    check_only_once,
    check_room,
    enlist,
    enlist_again,
)
from apps.scenes.services.locking import changing_the_field, record_change
from apps.scenes.services.rounds import book_for
from apps.scenes.turn_clock import begin_turn_again


def add_fighters(scene: Scene, by: Member, entrant: Entrant, *, key: str) -> None:
    """`key` goes to the first of them, which is how a repeated form is recognised."""
    with changing_the_field(scene, by=by) as round_:
        if not scene.fighters.filter(key=key).exists():
            enlist(round_, by, [entrant], first_key=key)
            record_change(round_, ChangeKind.ADJUSTED, by, entrant.character.name)


def adjust_fighter(
    fighter: Fighter,
    by: Member,
    changes: StateChange | Json,
    *,
    round_number: int,
    reason: str = "",
) -> None:
    """Change the fighter's opening state."""
    change = StateChange.model_validate(changes)
    with _adjusting(fighter.scene, by, round_number, fighter.name) as round_:
        if "side" in change.model_fields_set:
            Fighter.objects.filter(pk=fighter.pk).update(side=change.side or Side.NONE)
        _change(round_, fighter, by, change, reason)


def place_fighters(
    scene: Scene, by: Member, places: Mapping[Fighter, Sequence[float]], *, round_number: int
) -> None:
    with _adjusting(scene, by, round_number) as round_:
        for fighter, (x, y) in places.items():
            _change(round_, fighter, by, StateChange(at=(x, y)))


def remove_fighter(
    fighter: Fighter, by: Member, departure: Departure, *, round_number: int, reason: str = ""
) -> None:
    with _adjusting(fighter.scene, by, round_number, fighter.name) as round_:
        if fighter.key in round_.opening:
            Fighter.objects.filter(pk=fighter.pk).update(departure=departure)
            _record(round_, fighter, AdjustmentKind.LEFT, Leaving(departure=departure), by, reason)


def bring_back(fighter: Fighter, by: Member, *, round_number: int) -> None:
    """Undo a departure of this round, or let one who left earlier come back as it left."""
    with _adjusting(fighter.scene, by, round_number, fighter.name) as round_:
        if departure := round_.adjustments.filter(fighter=fighter, kind=AdjustmentKind.LEFT):
            _check_may_return(round_, fighter)
            departure.delete()
            Fighter.objects.filter(pk=fighter.pk).update(departure="")
        elif fighter in absentees(round_.scene.fighters.all()):
            _check_may_return(round_, fighter)
            if state := state_on_leaving(fighter):
                enlist_again(round_, by, fighter, state)


def hand_over(fighter: Fighter, by: Member, to: Member | None, *, round_number: int) -> None:
    """Its creatures go with it."""
    with _adjusting(fighter.scene, by, round_number, fighter.name) as round_:
        creatures = [key for key, state in round_.states.items() if state.owner == fighter.key]
        party = round_.scene.fighters.filter(key__in=[fighter.key, *creatures])
        for each in party.exclude(controller=to):
            party.filter(pk=each.pk).update(controller=to, standing_default=None)
            changes = HandOver(to=to.name if to else "")
            _record(round_, each, AdjustmentKind.HANDED_OVER, changes, by)
            begin_turn_again(round_, each)


def reorder(scene: Scene, by: Member, order: list[str], *, round_number: int) -> None:
    with _adjusting(scene, by, round_number) as round_:
        if order != round_.order:
            changes = Reordering(order=order)
            if _in_view(order, round_) == _in_view(round_.order, round_):
                changes = Reordering(order=order, is_covert=True)
            _record(round_, None, AdjustmentKind.REORDERED, changes, by)


def pull_edits(scene: Scene, by: Member, *, round_number: int) -> None:
    """Bring the campaign's present rule book and sheets into the round."""
    with _adjusting(scene, by, round_number, kind=ChangeKind.RULES) as round_:
        round_.book = book_for(round_.scene)
        round_.save(update_fields=["book"])
        for fighter in round_.scene.fighters.filter(departure="").select_related("character"):
            _pull_sheet(round_, fighter, by)


@contextmanager
def _adjusting(
    scene: Scene,
    by: Member,
    round_number: int,
    subject: str = "",
    kind: ChangeKind = ChangeKind.ADJUSTED,
) -> Iterator[Round]:
    with changing_the_field(scene, round_number, by=by) as round_:
        yield round_
        rebuild_opening(round_)
        record_change(round_, kind, by, subject)


def _check_may_return(round_: Round, fighter: Fighter) -> None:
    check_room(round_, 1)
    if fighter.character and fighter.is_one_of_a_kind:
        check_only_once(round_, fighter.character)


def _in_view(order: list[str], round_: Round) -> list[str]:
    return [key for key in order if key not in round_.covert]


def _pull_sheet(round_: Round, fighter: Fighter, by: Member) -> None:
    if fighter.character is None:
        return
    fighter.ability_keys = ability_keys(fighter.character)
    fighter.aliases = fighter.character.aliases
    fighter.save(update_fields=["ability_keys", "aliases"])
    stats, state = present_stats(fighter.character), round_.states[fighter.key]
    if {**DEFAULT_STATS, **stats} != {**DEFAULT_STATS, **state.stats}:
        _change(round_, fighter, by, StateChange(stats=stats))


def _change(
    round_: Round, fighter: Fighter, by: Member, change: StateChange, reason: str = ""
) -> None:
    state = round_.states.get(fighter.key)
    if state is None:
        raise RefusedError(_("%(name)s is no longer in the fight.") % {"name": fighter.name})
    # Only what differs is kept, so a correction of the round before still reaches the rest.
    news = only_news(change, state)
    if news.model_fields_set:
        _record(round_, fighter, AdjustmentKind.CHANGED, news, by, reason)


def _record(
    round_: Round,
    fighter: Fighter | None,
    kind: AdjustmentKind,
    changes: Model,
    by: Member,
    reason: str = "",
) -> None:
    Adjustment.objects.create(
        round=round_,
        fighter=fighter,
        kind=kind,
        changes=changes.to_json(),
        made_by=by,
        reason=reason,
    )
