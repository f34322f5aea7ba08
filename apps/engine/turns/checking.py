"""What a Turns declaration takes and gets wrong, judged on the state as the round starts."""

from collections.abc import Iterator, Sequence

from apps.engine.checks import Budget, Check, Move, Problem, Reach
from apps.engine.common import teleports
from apps.engine.common.actions import MOVES, Action, Orders
from apps.engine.common.combatant import Combatant
from apps.engine.common.geometry import shown, toward, vector, within
from apps.engine.common.spending import foresee_spending
from apps.engine.common.uses import use_problems
from apps.engine.document import RoundDocument, Rules
from apps.engine.turns.charging import unprepared
from apps.engine.turns.moves import furthest, limit_of, ruled_limit
from apps.engine.turns.slots import Placing, budget, place_steps, waived


def check(document: RoundDocument, fighter_id: str, orders: Orders) -> Check:
    fighter, rules = Combatant.in_document(document, fighter_id), document.rules
    placings = place_steps(document, fighter, orders.plan)
    live = [each for each in placings if not each.action.struck_out]
    moves, too_far = _foresee_moves(fighter, live, rules)
    problems = [problem for each in live for problem in _step_problems(fighter, each, rules)]
    problems += (Problem("too_far", step) for step in too_far)
    problems += use_problems(fighter, (each.action for each in live))
    asked = [each.price for each in live if not (each.obstacle and each.obstacle.why == "conflict")]
    placed = [each.action for each in live if each.obstacle is None]
    spending, shortfalls = foresee_spending(document, fighter_id, placed)
    return Check(
        (*problems, *shortfalls),
        spending=spending,
        budget=Budget(
            full_used=sum(price.full for price in asked),
            full_available=budget(fighter, "full"),
            short_used=sum(price.short for price in asked),
            short_available=budget(fighter, "short"),
            slots={each.action.id: each.price.slot for each in placings},
            moves=moves,
        ),
    )


def _step_problems(fighter: Combatant, placing: Placing, rules: Rules) -> Iterator[Problem]:
    action = placing.action
    if placing.obstacle is not None:
        yield Problem("conflict" if placing.obstacle.why == "conflict" else "over_slots", action.id)
    if action.ruling.waive and rules.mode == "pvp":
        yield Problem("waiver_in_pvp", action.id)
    if not waived(action, rules) and unprepared(fighter, action):
        yield Problem("unprepared", action.id)


def _foresee_moves(
    fighter: Combatant, placings: Sequence[Placing], rules: Rules
) -> tuple[dict[str, Reach], list[str]]:
    """Follow the moves to a point and the teleports. Where others will stand is not known."""
    at = vector(fighter.opening.at)
    moves, too_far = {}, []
    for placing in placings:
        action = placing.action
        if action.routine in MOVES:
            to, reach, falls_short = _foresee_move(fighter, action, at, rules)
            if reach is not None:
                moves[action.id] = reach
        else:
            to, falls_short = teleports.foresee(action, at, waived=waived(action, rules))
        if falls_short:
            too_far.append(action.id)
        if placing.obstacle is None:
            at = to
    return moves, too_far


def _foresee_move(
    fighter: Combatant, action: Action, at: complex, rules: Rules
) -> tuple[complex, Reach | None, bool]:
    step, limit = action.step, ruled_limit(action, fighter, rules)
    if step.to is None and step.metres is None:
        return at, None, False
    goal = at if step.to is None else vector(step.to)
    distance = max(abs(goal - at), step.metres or 0)
    covering: Iterator[Move] = (
        kind for kind in MOVES if within(distance, limit_of(kind, fighter, rules))
    )
    reach = Reach(shown(distance), None if limit is None else shown(limit), next(covering, None))
    falls_short = limit is not None and not within(distance, limit)
    return toward(at, goal, furthest(action, limit)), reach, falls_short
