"""The attacks of a round that are made in the open, and so can be answered (G8)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from apps.engine.document import Declaration, Step
from apps.engine.references import named
from apps.engine.threats import threatened_by
from apps.reports.names import DeclaredAttack
from apps.scenes.models import Round

# By the id of their step.
Attacks = dict[str, DeclaredAttack]


def open_attacks(round_: Round, declarations: Mapping[str, Declaration | None]) -> Attacks:
    """Those that anyone on the field may know of: not sealed, covert or concealed.

    It is the same for every reader, so a defence that names one tells no secret.
    """
    if round_.scene.is_sealed and not round_.is_published:
        return {}
    return {
        attack.step.id: attack
        for key in round_.order
        if key not in round_.covert and (declaration := declarations.get(key))
        for attack in _attacks_by(key, declaration, round_)
    }


def posted_attacks(round_: Round) -> Attacks:
    """`open_attacks`, from the stored posts."""
    stored = round_.posts.filter(fighter__isnull=False).values_list("fighter__key", "declaration")
    return open_attacks(round_, {key: Declaration.model_validate(each) for key, each in stored})


def coming_at(fighters: Iterable[str], attacks: Attacks, round_: Round) -> list[DeclaredAttack]:
    keys, states, definitions = set(fighters), round_.states, round_.book.definitions
    return [
        attack
        for attack in attacks.values()
        if keys & threatened_by(attack.step, attack.attacker, states, definitions)
    ]


def _attacks_by(attacker: str, declaration: Declaration, round_: Round) -> Iterator[DeclaredAttack]:
    if declaration.conceal and not round_.states[attacker].revealed:
        return
    steps = [step for step in declaration.steps if _is_an_open_attack(step, round_)]
    totals, so_far = Counter(step.use for step in steps), Counter[str]()
    for step in steps:
        so_far[step.use] += 1
        yield DeclaredAttack(attacker, step, so_far[step.use] if totals[step.use] > 1 else None)


def _is_an_open_attack(step: Step, round_: Round) -> bool:
    ability = round_.book.definitions.abilities.get(step.use)
    is_secret = step.claims_unnoticed or named("fighter", step).intersection(round_.covert)
    return ability is not None and ability.is_attack and not is_secret
