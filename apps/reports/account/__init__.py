"""The computed account of a round: a line for all that happened, each with its reasons."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any

from apps.common.types import Json
from apps.engine import Outcome, events
from apps.engine.document import RoundDocument
from apps.reports.account import (
    blows,
    cancellations,
    company,
    defences,
    effects,
    moves,
    responses,
    rounds,
    rulings,
    steps,
    supplies,
)
from apps.reports.account.joining import join_rulings, without_repeats
from apps.reports.account.lines import Gist, Line, Reason
from apps.reports.account.story import Story
from apps.reports.language import one_language
from apps.reports.names import Names
from apps.reports.rulings import describe_ruling

__all__ = [
    "Gist",
    "Line",
    "Reason",
    "describe_ruling",
    "join_rulings",
    "without_repeats",
    "write_account",
]

# Each teller takes the type of event that it is listed under.
Tellers = Mapping[type[events.Event], Callable[[Story, Any], None]]

# Events that open the lines which others add to, wherever those others stand in the round.
OPENINGS: Tellers = {
    events.StepDone: steps.tell_done,
    events.StepFailed: steps.tell_failed,
    events.StepCancelled: cancellations.tell_cancelled,
    events.AttackLanded: blows.tell_blow,
    events.AttackFoundNobody: blows.tell_empty_area,
    events.ConditionTicked: effects.tell_tick,
    events.RoundEnded: rounds.tell_end,
}
DETAILS: Tellers = {
    events.StepStarted: steps.tell_start,
    events.AttackReleased: steps.tell_release,
    events.SlotTaken: steps.tell_slot,
    events.TurnStarted: steps.tell_turn,
    events.FallbackTaken: steps.tell_fallback,
    events.TargetSkipped: cancellations.tell_skipped,
    events.UseCounted: steps.tell_use,
    events.DiceRolled: blows.tell_roll,
    events.HealthChanged: effects.tell_health,
    events.HealthCapped: effects.tell_cap,
    events.Fell: effects.tell_fall,
    events.BecameUnable: effects.tell_unable,
    events.ConditionGiven: effects.tell_given,
    events.ConditionResisted: effects.tell_resisted,
    events.ConditionEnded: effects.tell_ended,
    events.Revealed: effects.tell_revealed,
    events.ChargeGained: effects.tell_charge_gained,
    events.ChargeSpent: effects.tell_charge_spent,
    events.ChargeLost: effects.tell_charge_lost,
    events.Moved: moves.tell_move,
    events.Teleported: moves.tell_teleport,
    events.Pushed: moves.tell_push,
    events.PathTravelled: moves.tell_path,
    events.ResponseFired: responses.tell_fired,
    events.ResponseReady: responses.tell_ready,
    events.TriggerUnnoticed: responses.tell_unnoticed,
    events.Invested: rounds.tell_investment,
    events.PoolChanged: supplies.tell_pool,
    events.ItemConsumed: supplies.tell_consumed,
    events.ItemsReadied: supplies.tell_readied,
    events.ItemHandedOver: supplies.tell_handed_over,
    events.Disarmed: supplies.tell_disarmed,
    events.Covered: defences.tell_covered,
    events.Countered: defences.tell_countered,
    events.CounterOutOfRange: defences.tell_counter_out_of_range,
    events.InitiativeRolled: company.tell_initiative,
    events.Commanded: company.tell_commanded,
    events.Summoned: company.tell_summoned,
    events.CreatureLeft: company.tell_creature_left,
    events.Fled: company.tell_fled,
}
# A ruling's line goes beside the line of what it is about.
RULINGS: Tellers = {events.RulingApplied: rulings.tell_ruling}


@one_language()
def write_account(
    document: RoundDocument | Json,
    outcome: Outcome | Json,
    names: Names,
    reasons: Mapping[tuple[str, str], str] = MappingProxyType({}),
    attached: Mapping[tuple[str, str], int] = MappingProxyType({}),
) -> list[Line]:
    """`reasons` has the master's, by the id of the ruling's subject (or "") and its key.

    `attached` has, in the same way, the numbers of the rolls that players gave as rulings.
    """
    played, came_of_it = RoundDocument.model_validate(document), Outcome.model_validate(outcome)
    story = Story(played, came_of_it, names, reasons, attached)
    happened = story.outcome.events
    for tellers in (OPENINGS, DETAILS, RULINGS):
        for place, event in enumerate(happened):
            if tell := tellers.get(type(event)):
                story.place = place
                tell(story, event)
    story.place = len(happened)
    responses.tell_idle_responses(story)
    return story.lines()
