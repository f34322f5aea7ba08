"""Between the reader of pasted posts and the composer: the fight going in, a declaration out."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from apps import reader
from apps.common import lengths
from apps.engine import limits
from apps.engine.document import Declaration, Movement, Response, Step, Trigger
from apps.posts.composer.attack import AttackForm
from apps.posts.composer.declaration.menu import Menu
from apps.posts.repertoire import takes_a_point, takes_a_target
from apps.posts.step_ids import new_token
from apps.reader import reading
from apps.reader.cast import Language
from apps.reader.vocabulary import VOCABULARIES
from apps.ruleset.book import AbilityEntry, Book
from apps.scenes.models import Fighter


def cast_of(menu: Menu, actor: Fighter) -> reader.Cast:
    """Only the fighters in the writer's view, so that a reading gives no secret away."""
    terrain = menu.names.terrain
    cast = reader.Cast(
        language=_known(menu.viewer.scene.campaign.language),
        system="turns" if menu.has("turn_order") else "timeline",
        fighters={
            each.key: reader.Fighter(
                each.name, "foes" if actor.opposes(each) else "own", tuple(each.aliases)
            )
            for each in (*menu.everyone, actor)
        },
        abilities=_abilities(menu.abilities),
        actor=actor.key,
        step_metres=menu.book.rules.step_metres,
        walk_metres=menu.book.rules.walk_metres,
        at=menu.states[actor.key].at,
        landmarks={each.name: each.at for each in terrain.landmarks},
        centre_of_cell=terrain.point_named,
        others_abilities=_abilities(
            {key: entry for key, entry in menu.book.abilities.items() if menu.can_watch_for(key)}
        ),
        items={key: (entry.name,) for key, entry in menu.items.items()},
        skills=_stats(menu.skills, menu.book),
        pools=_stats(menu.book.rules.pools, menu.book),
        has_fallbacks=menu.book.rules.fallback_targets,
        attacks={
            key: reader.Attack(attack.attacker, attack.step.use, attack.number)
            for key, attack in menu.attacks.items()
        },
    )
    return replace(cast, in_feet=True, from_feet=lengths.to_metres) if lengths.in_feet() else cast


def cast_of_attack(form: AttackForm, language: str) -> reader.Cast:
    """Before the fight there are no sides, so anyone may be the target."""
    return reader.Cast(
        language=_known(language),
        system="turns" if form.book.system.has("turn_order") else "timeline",
        fighters={
            each.key: reader.Fighter(each.name, each.key, tuple(each.aliases))
            for each in (*form.targets.values(), form.attacker)
        },
        abilities=_abilities(form.abilities),
        actor=form.attacker.key,
        pools=_stats(form.book.rules.pools, form.book),
    )


def _known(spoken: str) -> Language:
    return next((language for language in VOCABULARIES if language == spoken), "en")


def _stats(keys: Iterable[str], book: Book) -> dict[str, tuple[str, ...]]:
    return {key: (book.stat_name(key),) for key in keys}


def _abilities(entries: Mapping[str, AbilityEntry]) -> dict[str, reader.Ability]:
    return {key: reader_ability(entry) for key, entry in entries.items()}


def reader_ability(entry: AbilityEntry) -> reader.Ability:
    spec = entry.spec
    return reader.Ability(
        entry.name,
        spec.kind,
        tuple(entry.aliases),
        most_targets=spec.max_targets if takes_a_target(spec) or spec.covers else 0,
        takes_a_point=takes_a_point(spec) or spec.teleports,
        takes_items=bool(spec.readies or spec.hands_over),
        spends=spec.spend is not None,
        covers=spec.covers,
    )


def declaration_of(finds: Iterable[reader.Find], menu: Menu) -> Declaration:
    """Less what the form has no place for, such as points in a skill that this game lacks."""
    items = [find.item for find in finds]
    responses = [item for item in items if isinstance(item, reading.Response)]
    return Declaration(
        steps=_steps(item for item in items if isinstance(item, reading.Step)),
        responses=tuple(_response(each, menu) for each in responses[: limits.MAX_RESPONSES]),
        movement=_movement(next((i for i in items if isinstance(i, reading.Movement)), None)),
        invest={
            item.skill: item.points
            for item in items
            if isinstance(item, reading.Investment) and item.skill in menu.skills
        },
        alert=reading.OnGuard() in items,
    )


def _steps(steps: Iterable[reading.Step]) -> tuple[Step, ...]:
    return tuple(map(_step, list(steps)[: limits.MAX_STEPS]))


def _step(step: reading.Step) -> Step:
    fields = vars(step) | {"id": new_token(), "for": step.charged, "charged": None}
    return Step.model_validate({name: value for name, value in fields.items() if value})


def _response(response: reading.Response, menu: Menu) -> Response:
    when = vars(response.when) | {"text": (response.when.text or "")[: limits.MAX_TEXT_LENGTH]}
    # "If attacked" is about the writer's own fighter, as a new response in the form is.
    actor = menu.actors[0].key
    if when["event"] in ("attack", "hit", "miss") and when["by"] != actor:
        when["target"] = when["target"] or actor
    return Response(
        id=new_token(),
        when=Trigger.model_validate({name: value for name, value in when.items() if value}),
        steps=_steps(response.steps),
        movement=_movement(response.movement),
    )


def _movement(movement: reading.Movement | None) -> Movement | None:
    if movement and movement.to:
        return Movement(to=movement.to)
    if movement is None or movement.fighter is None:
        return None
    if movement.way == "keep":
        return Movement.model_validate({"keep": movement.metres, "from": movement.fighter})
    limit = {"metres": movement.metres} if movement.metres else {}
    return Movement.model_validate({movement.way: movement.fighter, **limit})
