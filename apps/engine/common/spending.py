"""What a declaration would take from pools and items, as far as its own steps tell (G3, G4)."""

from collections import Counter
from collections.abc import Iterable, Sequence

from apps.engine import formulas
from apps.engine.checks import Problem, ProblemCode, Spending, Supply
from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.costs import pay, price, unpayable
from apps.engine.common.log import Log
from apps.engine.document import RoundDocument
from apps.engine.numbers import clamp, tidy


def foresee_spending(
    document: RoundDocument,
    fighter_id: str,
    plan: Sequence[Action],
    responses: Iterable[Sequence[Action]] = (),
) -> tuple[Spending | None, list[Problem]]:
    """A response is at fault only if it can be paid for neither before the plan nor after it."""
    if not document.rules.pools and not document.items:
        return None, []

    def shortfalls(*actions: Action) -> list[Problem]:
        return _shortfalls(Combatant.in_document(document, fighter_id), actions)

    problems = shortfalls(*plan)
    for response in responses:
        after_plan = {each.step for each in shortfalls(*plan, *response)}
        problems += [each for each in shortfalls(*response) if each.step in after_plan]
    return _spending(Combatant.in_document(document, fighter_id), plan), problems


def _spending(fighter: Combatant, plan: Iterable[Action]) -> Spending:
    pools: dict[str, float] = {}
    items: Counter[str] = Counter()
    for action in plan:
        for pool, cost in price(action).items():
            pools[pool] = tidy(pools.get(pool, 0) + cost)
        items.update(action.ability.consumes)
        if action.ability.hands_over:
            items.update(set(action.step.items))
    return Spending(
        pools={pool: Supply(cost, _left(fighter, pool)) for pool, cost in sorted(pools.items())},
        items={item: Supply(n, fighter.inventory.count(item)) for item, n in sorted(items.items())},
    )


def _left(fighter: Combatant, pool: str) -> float:
    return min(fighter.pools[pool], fighter.maximum(pool))


def _shortfalls(fighter: Combatant, actions: Iterable[Action]) -> list[Problem]:
    fighter.pools = {pool: _left(fighter, pool) for pool in fighter.pools}
    problems = []
    for action in actions:
        if obstacle := unpayable(fighter, action):
            code: ProblemCode = "no_item" if obstacle.item else "no_resource"
            problems.append(Problem(code, action.id, pool=obstacle.pool, item=obstacle.item))
            continue
        pay(Log(), fighter, action)
        if not action.fails:
            _foresee_effects(fighter, action)
    return problems


def _foresee_effects(fighter: Combatant, action: Action) -> None:
    """Dice are taken at their best, so that no step is faulted that might be paid for."""
    ability, inventory = action.ability, fighter.inventory
    inventory.ready(action.step.items, ability.readies)
    if action.target in (None, fighter.id) or fighter.id in action.targets:
        for pool, amount in sorted(ability.restores.items()):
            gain = _at_best(amount, fighter, action)
            fighter.pools[pool] = tidy(clamp(fighter.pools[pool] + gain, 0, fighter.maximum(pool)))
    elif ability.hands_over:
        for item in filter(inventory.count, set(action.step.items)):
            inventory.take(item, 1)


def _at_best(amount: float | str, fighter: Combatant, action: Action) -> float:
    if not isinstance(amount, str):
        return amount
    formula = formulas.parse(amount)
    values = {name: fighter.read(name, action.spent).value for name in formula.names}
    return formulas.example(formula, values).most
