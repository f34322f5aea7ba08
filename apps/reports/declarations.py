"""A declaration read back in plain words. It works on plain JSON, as threads show many at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from apps.campaigns.rulebook import is_attack
from apps.common.types import Json
from apps.reports import phrases
from apps.reports.language import format_number, ngettext, one_language
from apps.reports.language import gettext as _
from apps.reports.movement import MOVES, describe_move, describe_movement
from apps.reports.names import Names


@dataclass(frozen=True)
class DeclarationLine:
    text: str
    kind: Literal["step", "movement", "investment", "stance", "response", "pass"]
    id: str | None = None


@one_language()
def describe_declaration(declaration: Json, names: Names) -> list[DeclarationLine]:
    lines = [
        DeclarationLine(describe_step(step, names), "step", step.get("id"))
        for step in declaration.get("steps", ())
    ]
    if movement := declaration.get("movement"):
        text = phrases.capitalised(describe_movement(movement, names))
        lines.append(DeclarationLine(text, "movement"))
    if invested := {key: points for key, points in declaration.get("invest", {}).items() if points}:
        text = _("Points invested: %(skills)s") % {"skills": phrases.stat_changes(invested, names)}
        lines.append(DeclarationLine(text, "investment"))
    lines += [DeclarationLine(text, "stance") for text in _stances(declaration, names)]
    lines += [
        DeclarationLine(describe_response(first, names, 1 + len(rest)), "response", first.get("id"))
        for first, *rest in _copies(declaration.get("responses", ()))
    ]
    return lines or [DeclarationLine(_("Does nothing this round"), "pass")]


def describe_step(step: Json, names: Names) -> str:
    text = _aimed(step, names) if step.get("target") else describe_action(step, names)
    notes = []
    if step.get("fallback"):
        notes.append(
            _("if the target is down: %(name)s") % {"name": names.fighter(step["fallback"])}
        )
    if step.get("claims_unnoticed"):
        notes.append(_("claimed to be unnoticeable"))
    text = phrases.with_notes(text, notes)
    if step.get("text") and step["use"] != "other":
        return f"{text}: {phrases.quoted(step['text'])}"
    return text


def describe_action(step: Json, names: Names) -> str:
    """What the step does, whoever it is aimed at."""
    use = step["use"]
    if use in MOVES:
        return describe_move(step, names)
    if use == "other" and step.get("text"):
        return phrases.quoted(step["text"])
    if use == "wait" and step.get("seconds"):
        return _("Wait %(time)s") % {"time": phrases.seconds(step["seconds"])}
    name = names.ability(use, step.get("for"))
    if step.get("for"):
        return f"{name} ({names.ability(step['for'])})"
    if step.get("to") is None:
        return name
    values = {"ability": name, "point": phrases.point(step["to"])}
    if names.spec(use).get("teleports"):
        return _("%(ability)s to %(point)s") % values
    return _("%(ability)s at the point %(point)s") % values


def describe_response(response: Json, names: Names, copies: int = 1) -> str:
    deeds = [describe_step(step, names) for step in response.get("steps", ())]
    if response.get("movement"):
        deeds.append(describe_movement(response["movement"], names))
    sentence = _("If %(trigger)s, then %(actions)s") % {
        "trigger": describe_trigger(response["when"], names),
        "actions": phrases.listed(deeds) or _("do nothing"),
    }
    return phrases.with_notes(sentence, _response_notes(response, copies))


def describe_trigger(when: Json, names: Names) -> str:
    event = when["event"]
    if event == "other":
        return phrases.quoted(when["text"]) if when.get("text") else _("the master says so")
    values = {
        "actor": names.fighter(when["by"]) if when.get("by") else _("an opponent"),
        "target": names.fighter(when["target"]) if when.get("target") else _("anyone"),
    }
    match event:
        case "attack":
            return _("%(actor)s attacks %(target)s") % values
        case "hit":
            return _("%(actor)s hits %(target)s") % values
        case "miss":
            return _("%(actor)s misses %(target)s") % values
        case "within":
            values["distance"] = phrases.metres(when.get("metres") or 0)
            return _("%(actor)s is within %(distance)s") % values
    values["ability"] = names.ability(when.get("ability") or "")
    if when.get("target"):
        return _("%(actor)s uses %(ability)s on %(target)s") % values
    return _("%(actor)s uses %(ability)s") % values


def _aimed(step: Json, names: Names) -> str:
    targets = phrases.listed(map(names.fighter, [step["target"], *step.get("also", ())]))
    values = {"ability": describe_action(step, names), "target": targets}
    if is_attack(names.spec(step["use"])):
        return _("%(ability)s at %(target)s") % values
    return _("%(ability)s on %(target)s") % values


def _stances(declaration: Json, names: Names) -> Iterator[str]:
    if declaration.get("alert"):
        yield _("On guard")
    if conceal := declaration.get("conceal"):
        skills = ["stealth", "sneaking"] if conceal == "both" else [conceal]
        yield _("Conceals intent: %(skills)s") % {"skills": phrases.listed(map(names.stat, skills))}


def _response_notes(response: Json, copies: int) -> Iterator[str]:
    if response.get("instead"):
        yield _("instead of the plan")
    if response.get("priority") is not None:
        yield _("priority %(number)s") % {"number": format_number(response["priority"])}
    if copies > 1:
        yield ngettext("up to %(count)d time", "up to %(count)d times", copies) % {"count": copies}


def _copies(responses: list[Json]) -> list[list[Json]]:
    """Group the copies. Another answer to the same trigger parts them, as it fires in between."""
    groups: list[list[Json]] = []
    for response in responses:
        last = next((each for each in reversed(groups) if each[0]["when"] == response["when"]), [])
        if last and _without_ids(last[0]) == _without_ids(response):
            last.append(response)
        else:
            groups.append([response])
    return groups


def _without_ids(response: Json) -> Json:
    steps = [step | {"id": None} for step in response.get("steps", ())]
    return response | {"id": None, "steps": steps}
