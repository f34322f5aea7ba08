"""A declaration read back in plain words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from apps.engine.document import Declaration, Response, Step, Trigger
from apps.reports import phrases, places
from apps.reports.language import format_number, ngettext, one_language
from apps.reports.language import gettext as _
from apps.reports.movement import MOVES, describe_move, describe_movement
from apps.reports.names import Names


@dataclass(frozen=True)
class DeclarationLine:
    text: str
    kind: Literal["step", "movement", "investment", "stance", "response", "pass", "intent"]
    id: str | None = None


@one_language()
def describe_declaration(declaration: Declaration, names: Names) -> list[DeclarationLine]:
    if not names.book.system.has("actions"):
        text = _("Intent: %(text)s") % {"text": declaration.intent}
        return [DeclarationLine(text, "intent")] if declaration.intent else []
    lines = [
        DeclarationLine(describe_step(step, names), "step", step.id) for step in declaration.steps
    ]
    if movement := declaration.movement:
        text = phrases.capitalised(describe_movement(movement, names))
        lines.append(DeclarationLine(text, "movement"))
    if invested := {key: points for key, points in declaration.invest.items() if points}:
        text = _("Points invested: %(skills)s") % {"skills": phrases.stat_changes(invested, names)}
        lines.append(DeclarationLine(text, "investment"))
    lines += [DeclarationLine(text, "stance") for text in _stances(declaration, names)]
    lines += [
        DeclarationLine(describe_response(first, names, 1 + len(rest)), "response", first.id)
        for first, *rest in _copies(declaration.responses)
    ]
    return lines or [DeclarationLine(_("Does nothing this round"), "pass")]


def describe_step(step: Step, names: Names) -> str:
    text = _aimed(step, names) if step.target else describe_action(step, names)
    notes = [names.item(item) for item in step.items]
    if step.spend is not None and (spend := names.definition(step.use).spend):
        notes.append(f"{names.stat(spend.pool)}: {format_number(step.spend)}")
    if step.answers:
        attacks = phrases.listed(describe_answer(each, names) for each in step.answers)
        notes.append(_("only against: %(attacks)s") % {"attacks": attacks})
    if step.fallback:
        notes.append(_("if the target is down: %(name)s") % {"name": names.fighter(step.fallback)})
    if step.claims_unnoticed:
        notes.append(_("claimed to be unnoticeable"))
    text = phrases.with_notes(text, notes)
    if step.text and step.use != "other":
        return f"{text}: {phrases.quoted(step.text)}"
    return text


def describe_answer(answer: str, names: Names) -> str:
    """One of a defence's `answers`: an attacker, or one of its attacks."""
    attacker = names.attacker(answer)
    attack = None if answer == attacker else names.attacks().get(answer)
    if attack is None:
        return names.fighter(attacker)
    text = f"{names.fighter(attacker)} · {names.ability(attack.step.use)}"
    return text if attack.number is None else f"{text} #{attack.number}"


def describe_action(step: Step, names: Names) -> str:
    """What the step does, whoever it is aimed at."""
    use = step.use
    if use in MOVES:
        return describe_move(step, names)
    if use == "other" and step.text:
        return phrases.quoted(step.text)
    if use == "wait" and step.seconds:
        return _("Wait %(time)s") % {"time": phrases.seconds(step.seconds)}
    name = names.ability(use, step.charged)
    if step.charged:
        return f"{name} ({names.ability(step.charged)})"
    if step.to is None:
        return name
    values = {"ability": name, "point": places.goal(step.to, names)}
    if names.definition(use).teleports:
        return _("%(ability)s to %(point)s") % values
    return _("%(ability)s at the point %(point)s") % values


def describe_response(response: Response, names: Names, copies: int = 1) -> str:
    deeds = [describe_step(step, names) for step in response.steps]
    if response.movement:
        deeds.append(describe_movement(response.movement, names))
    sentence = _("If %(trigger)s, then %(actions)s") % {
        "trigger": describe_trigger(response.when, names),
        "actions": phrases.listed(deeds) or _("do nothing"),
    }
    return phrases.with_notes(sentence, _response_notes(response, copies))


def describe_trigger(when: Trigger, names: Names) -> str:
    event = when.event
    if event == "other":
        return phrases.quoted(when.text) if when.text else _("the master says so")
    values = {
        "actor": names.fighter(when.by) if when.by else _("an opponent"),
        "target": names.fighter(when.target) if when.target else _("anyone"),
    }
    match event:
        case "attack":
            return _("%(actor)s attacks %(target)s") % values
        case "hit":
            return _("%(actor)s hits %(target)s") % values
        case "miss":
            return _("%(actor)s misses %(target)s") % values
        case "within":
            values["distance"] = phrases.metres(when.metres or 0)
            return _("%(actor)s is within %(distance)s") % values
    values["ability"] = names.ability(when.ability or "")
    if when.target:
        return _("%(actor)s uses %(ability)s on %(target)s") % values
    return _("%(actor)s uses %(ability)s") % values


def _aimed(step: Step, names: Names) -> str:
    targets = phrases.listed(map(names.fighter, [step.target, *step.also]))
    values = {"ability": describe_action(step, names), "target": targets}
    if names.definition(step.use).is_attack:
        return _("%(ability)s at %(target)s") % values
    return _("%(ability)s on %(target)s") % values


def _stances(declaration: Declaration, names: Names) -> Iterator[str]:
    if declaration.alert:
        yield _("On guard")
    if conceal := declaration.conceal:
        skills = ["stealth", "sneaking"] if conceal == "both" else [conceal]
        yield _("Conceals intent: %(skills)s") % {"skills": phrases.listed(map(names.stat, skills))}


def _response_notes(response: Response, copies: int) -> Iterator[str]:
    if response.instead:
        yield _("instead of the plan")
    if response.priority is not None:
        yield _("priority %(number)s") % {"number": format_number(response.priority)}
    if copies > 1:
        yield ngettext("up to %(count)d time", "up to %(count)d times", copies) % {"count": copies}


def _copies(responses: Iterable[Response]) -> list[list[Response]]:
    """Group the copies. Another answer to the same trigger parts them, as it fires in between."""
    groups: list[list[Response]] = []
    for response in responses:
        last = next((each for each in reversed(groups) if each[0].when == response.when), [])
        if last and _without_ids(last[0]) == _without_ids(response):
            last.append(response)
        else:
            groups.append([response])
    return groups


def _without_ids(response: Response) -> Response:
    steps = tuple(step.model_copy(update={"id": ""}) for step in response.steps)
    return response.model_copy(update={"id": "", "steps": steps})
