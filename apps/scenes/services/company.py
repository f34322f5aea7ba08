"""A result's say in who fights the next round: the summoned join, and the fled and the spent go.

These run under the scene's lock. They write adjustments, as a master would, so the thread tells
of each, and a master can undo it.
"""

from hashlib import sha256

from django.utils.translation import gettext as _
from django.utils.translation import override

from apps.common.keys import key_from
from apps.engine.events import Summoned
from apps.engine.limits import MAX_FIGHTERS
from apps.scenes.absentees import absentees
from apps.scenes.models import AdjustmentKind, Departure, Fighter, Result, Round
from apps.scenes.models.record import Leaving
from apps.scenes.openings import rebuild_opening
from apps.scenes.services.entrants import enlist_summoned, summoned_state


def follow_result(round_: Round, result: Result, superseded: Result | None = None) -> None:
    """`result` is of the round before. A correction changes only what it tells otherwise."""
    leavers, summons = _leavers(result), _summons(result)
    old_leavers = _leavers(superseded) if superseded else {}
    old_summons = _summons(superseded) if superseded else {}
    if not (leavers or summons or old_leavers or old_summons):
        return
    company = _Company(round_, result)
    with override(round_.scene.campaign.language):
        for key, departure in sorted(old_leavers.items() - leavers.items()):
            company.take_back(key, departure)
        for key, departure in sorted(leavers.items() - old_leavers.items()):
            company.take_out(key, departure)
        # Its row stays, since it may have posted, and other posts may name it.
        for key in sorted(old_summons.keys() - summons.keys()):
            company.take_out(key, Departure.WITHDRAWN, _("not summoned after all"))
        for key, summoned in summons.items():
            company.summon(key, summoned, is_news=key not in old_summons)
    rebuild_opening(round_)


def _leavers(result: Result) -> dict[str, Departure]:
    return {
        key: Departure.FLED if state.fled else Departure.WITHDRAWN
        for key, state in result.states.items()
        if state.has_left
    }


def _summons(result: Result) -> dict[str, Summoned]:
    """By the creature's key as a fighter, which is the same in every version of a result."""
    summons = {}
    for event in result.events_of(Summoned):
        origin = f"{result.round.seed}/{event.fighters[0]}/{event.step}/{event.creature}"
        summons[key_from(sha256(origin.encode()).digest())] = event
    return summons


class _Company:
    def __init__(self, round_: Round, result: Result) -> None:
        self.round, self.result = round_, result
        self.fighters = {each.key: each for each in round_.scene.fighters.all()}

    def take_out(self, key: str, departure: Departure, reason: str = "") -> None:
        fighter = self.fighters.get(key)
        if fighter is None or fighter.departure:
            return
        self._set_departure(fighter, departure)
        self.round.adjustments.create(
            fighter=fighter,
            kind=AdjustmentKind.LEFT,
            changes=Leaving(departure=departure).to_json(),
            reason=reason,
            made_by=self.result.published_by,
        )

    def take_back(self, key: str, departure: Departure) -> None:
        """Unless the master has since had it leave otherwise, or let it in as a new fighter."""
        fighter = self.fighters[key]
        is_absent = fighter in absentees(self.fighters.values())
        if is_absent and fighter.departure == departure and self._count() < MAX_FIGHTERS:
            self.round.adjustments.filter(fighter=fighter, kind=AdjustmentKind.LEFT).delete()
            self._set_departure(fighter, "")

    def summon(self, key: str, summoned: Summoned, *, is_news: bool) -> None:
        creature = self.round.scene.campaign.characters.filter(key=summoned.creature).first()
        if creature is None:
            return
        owner = self.fighters[summoned.fighters[0]]
        state = summoned_state(self.round, creature, self.result.states[owner.key], summoned)
        if key in self.fighters:
            joining = self.round.adjustments.filter(fighter__key=key, kind=AdjustmentKind.JOINED)
            joining.update(changes=state.to_json())
            if is_news:
                self.take_back(key, Departure.WITHDRAWN)
            return
        by = self.result.published_by
        self.fighters[key] = enlist_summoned(self.round, by, creature, owner, state, key=key)
        if self._count() > MAX_FIGHTERS:
            self.take_out(key, Departure.WITHDRAWN, _("there is no room for more fighters"))

    def _count(self) -> int:
        return sum(not each.departure for each in self.fighters.values())

    def _set_departure(self, fighter: Fighter, departure: str) -> None:
        fighter.departure = departure
        fighter.save(update_fields=["departure"])
