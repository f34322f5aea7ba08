"""The pool of concentration (T5) and investments (T6): paying, and checking a declaration."""

from collections.abc import Iterator, Sequence

from apps.engine.checks import Check, Concentration, Problem
from apps.engine.common import teleports
from apps.engine.common.actions import Action, Orders
from apps.engine.common.combatant import Combatant
from apps.engine.common.geometry import vector
from apps.engine.common.log import Log
from apps.engine.common.obstacles import Obstacle
from apps.engine.common.spending import foresee_spending
from apps.engine.common.tallies import at_least
from apps.engine.common.uses import use_problems
from apps.engine.document import Declaration, RoundDocument, Rules
from apps.engine.events import Invested, Tally
from apps.engine.numbers import tidy, to_milliseconds, to_seconds
from apps.engine.timeline.actor import Actor


def open_pool(log: Log, actor: Actor, rules: Rules) -> None:
    """Fill the pool, and pay the investments first, if it holds them all."""
    fighter, declaration = actor.fighter, actor.declaration
    pool = _opening_pool(fighter, declaration)
    actor.points = pool.total
    points = {skill: each for skill, each in sorted(declaration.invest.items()) if each}
    if not points:
        return
    counted = sum(points.values()) <= pool.total
    log.add(Invested(**log.about(actor.id), rule="T6", points=points, pool=pool, counted=counted))
    if counted:
        actor.points = tidy(pool.total - sum(points.values()))
        gains = {skill: each * rules.investment_gain for skill, each in points.items()}
        if not _alert(fighter, declaration):
            gains.pop("vigilance", None)
        fighter.invest(gains)


def unaffordable(actor: Actor, action: Action) -> Obstacle | None:
    cost = tidy(action.ability.cost)
    if cost <= actor.points:
        return None
    return Obstacle("no_concentration", "T5", needed=cost, available=actor.points)


def duration(action: Action) -> int:
    """T1. Even the briefest wait takes a millisecond."""
    seconds = action.step.seconds if action.routine == "wait" else action.ability.time
    return max(1, to_milliseconds(seconds or 0))


def check(document: RoundDocument, fighter_id: str, orders: Orders) -> Check:
    fighter, declaration = Combatant.in_document(document, fighter_id), orders.declaration
    plan = [action for action in orders.plan if not action.struck_out]
    responses = {
        response: [action for action in actions if not action.struck_out]
        for response, actions in orders.responses.items()
    }
    points = Concentration(
        pool=_opening_pool(fighter, declaration).total,
        invested=sum(declaration.invest.values()),
        plan=_cost(plan),
        responses={response: _cost(actions) for response, actions in responses.items()},
        plan_seconds=to_seconds(sum(map(duration, plan))),
    )
    problems = list(_overspending(points, plan))
    if declaration.invest.get("vigilance") and not _alert(fighter, declaration):
        problems.append(Problem("vigilance_without_alert", field="invest"))
    for actions in (plan, *responses.values()):
        problems += use_problems(fighter, actions)
        problems += _teleports_too_far(fighter, actions)
    spending, shortfalls = foresee_spending(document, fighter_id, plan, responses.values())
    return Check((*problems, *shortfalls), concentration=points, spending=spending)


def _opening_pool(fighter: Combatant, declaration: Declaration) -> Tally:
    if declaration.movement is not None:
        fighter.set_pace(declaration.movement.pace)
    return at_least(0, fighter.stat("concentration"))


def _alert(fighter: Combatant, declaration: Declaration) -> bool:
    return declaration.alert if fighter.ruling.alert is None else fighter.ruling.alert


def _cost(actions: Sequence[Action]) -> float:
    return tidy(sum(tidy(action.ability.cost) for action in actions))


def _overspending(points: Concentration, plan: Sequence[Action]) -> Iterator[Problem]:
    left = tidy(points.pool - points.invested)
    if left < 0:
        yield Problem("over_concentration", field="invest")
        return
    if points.plan > left:
        first = next(each for n, each in enumerate(plan, 1) if _cost(plan[:n]) > left)
        yield Problem("over_concentration", step=first.id)
    for response, cost in points.responses.items():
        if cost > left:
            yield Problem("over_concentration", response=response)


def _teleports_too_far(fighter: Combatant, actions: Sequence[Action]) -> Iterator[Problem]:
    at = vector(fighter.opening.at)
    for action in actions:
        at, falls_short = teleports.foresee(action, at)
        if falls_short:
            yield Problem("too_far", action.id)
