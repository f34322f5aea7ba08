"""Where posts come in turn order, one who is attacked after posting is called to defend.

These run under the scene's lock. `apps.scenes.moves` then waits for the calls that are open.
"""

from collections.abc import Iterable, Mapping

from apps import engine
from apps.engine.document import Declaration, Step
from apps.reports.names import DeclaredAttack
from apps.scenes.attacks import coming_at, open_attacks
from apps.scenes.defences import can_be_met, defence_against, defences_among, with_defences
from apps.scenes.models import CallToDefend, Fighter, Round
from apps.scenes.pruning import prune
from apps.scenes.waiting import share_a_player

_TRIAL_STEP = "trial"


def call_the_attacked(
    round_: Round,
    attacker: Fighter,
    posted: Mapping[Fighter, Declaration],
    *,
    earlier: Declaration | None = None,
) -> None:
    """Follow the attacker's post, which has replaced an `earlier` one if this is an edit."""
    attacks = open_attacks(round_, {attacker.key: posted[attacker]})
    old = {step.id for step in earlier.steps} if earlier else set()
    calls = {(call.defender, call.attacker): call for call in round_.defence_calls}
    for defender, declared in posted.items():
        coming = coming_at([defender.key], attacks, round_)
        new = [each for each in coming if each.step.id not in old and can_be_met(each, round_.book)]
        pair = defender.key, attacker.key
        if not coming:
            calls.pop(pair, None)
        elif not share_a_player(defender, attacker) and _has_a_choice(
            round_, defender, declared, new
        ):
            calls[pair] = CallToDefend(defender=defender.key, attacker=attacker.key)
    _store(round_, calls.values())


def settle_calls(round_: Round, defender: Fighter, *, has_changed: bool) -> None:
    """The defender has seen the attacks, and has changed its actions or left them as they were."""

    def settled(call: CallToDefend) -> CallToDefend:
        if call.defender != defender.key or call.state == "answered":
            return call
        return call.model_copy(update={"state": "answered" if has_changed else "declined"})

    _store(round_, map(settled, round_.defence_calls))


def _has_a_choice(
    round_: Round, defender: Fighter, declared: Declaration, attacks: list[DeclaredAttack]
) -> bool:
    """Whether it has a slot for some defence other than the one that meets them already."""
    if not attacks:
        return False
    book = round_.book
    usable = book.usable_abilities(defender.abilities_in(round_))
    meeting = [defence_against(attack, declared, book) for attack in attacks]
    return any(
        _has_a_slot(round_, defender, declared, use)
        for use in defences_among(usable, book)
        if not all(step and step.use == use for step in meeting)
    )


def _has_a_slot(round_: Round, defender: Fighter, declared: Declaration, use: str) -> bool:
    """Its pools and items don't count, since everyone sees who is called."""
    trial = with_defences(declared, (Step(id=_TRIAL_STEP, use=use),), round_.book)
    declarations, _dropped = prune(round_, {defender: trial}, thoroughly=True)
    check = engine.check(round_.book.document(round_.states, declarations), defender.key)
    lacks = {problem.code for problem in check.problems if problem.step == _TRIAL_STEP}
    return not lacks & {"over_slots", "conflict"}


def _store(round_: Round, calls: Iterable[CallToDefend]) -> None:
    if (listed := list(calls)) != round_.defence_calls:
        round_.defence_calls = listed
        round_.save(update_fields=["calls_to_defend"])
