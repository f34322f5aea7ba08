"""The engine's word on a declaration, put beside the fields. It knows only what the writer may."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps import engine
from apps.common.types import Json
from apps.engine.checks import Check, Problem
from apps.posts.composer.declaration import wording
from apps.posts.composer.declaration.form import DeclarationForm
from apps.posts.composer.declaration.options import Options
from apps.posts.composer.declaration.part import Part
from apps.posts.composer.declaration.reach import shortfalls
from apps.posts.composer.declaration.steps import StepForm
from apps.reports.declarations import DeclarationLine, describe_declaration
from apps.scenes.documents import document_among
from apps.scenes.models import Fighter
from apps.scenes.pruning import is_wasted


@dataclass(frozen=True)
class Review:
    # By fighter key, as is `flagged`: those whose declaration breaks a rule.
    declarations: Mapping[str, Json]
    flagged: frozenset[str] = frozenset()
    gauges: tuple[wording.Gauge, ...] = ()
    lines: tuple[DeclarationLine, ...] = ()
    # Set if the engine can't play it at all, so that it can't be sent even flagged.
    refusal: str = ""


def check(options: Options, actor: Fighter, declaration: Json) -> Check:
    document = document_among(options.book, options.states, {actor.key: declaration})
    return engine.check(document, actor.key)


def review(form: DeclarationForm) -> Review:
    """Check the declaration for each actor, and show it as the first one's."""
    options = form.options
    declarations = {actor.key: form.declaration_for(actor) for actor in options.actors}
    if form.is_blank or not options.actors:
        return Review(declarations)
    try:
        checks = {each.key: check(options, each, declarations[each.key]) for each in options.actors}
    except engine.DocumentError:
        return Review(declarations, refusal=_("These actions don’t fit the rule book. Change one."))
    for actor in options.actors:
        _place_problems(form, actor, checks[actor.key])
    first = options.actors[0]
    _remark_on_steps(form, first, checks[first.key])
    declared = declarations[first.key]
    return Review(
        declarations,
        flagged=frozenset(key for key, result in checks.items() if result.breaks_rules),
        gauges=wording.gauges(checks[first.key]),
        lines=(*describe_declaration(declared, options.names),) if declared or form.is_pass else (),
    )


def warn_of_range(form: DeclarationForm, reviewed: Review) -> None:
    """Apart from `review`, since it may play the round, and only a drawn form shows it."""
    if reviewed.refusal or not form.options.actors:
        return
    actor = form.options.actors[0]
    if warnings := shortfalls(form.options, actor, reviewed.declarations[actor.key]):
        for step in form.steps:
            if warning := warnings.get(form.id_of(step, actor)):
                step.problems.append((warning, True))


def _place_problems(form: DeclarationForm, actor: Fighter, result: Check) -> None:
    if not result.problems:
        return
    parts = {form.id_of(part, actor): part for part in form.parts()}
    for problem in result.problems:
        part = _at_fault(form, parts, problem)
        remark = (wording.problem(problem, result), problem.warning)
        if part and remark not in part.problems:
            part.problems.append(remark)


def _at_fault(form: DeclarationForm, parts: Mapping[str, Part], problem: Problem) -> Part | None:
    """A response's later copies have no row, and only repeat the first one's problems."""
    if culprit := problem.step or problem.response:
        return parts.get(culprit) or parts.get(culprit.rpartition("-")[0])
    return form.investments or form.steps[-1]


def _remark_on_steps(form: DeclarationForm, actor: Fighter, result: Check) -> None:
    states = form.options.states
    state, budget = states[actor.key], result.budget
    for part in form.parts():
        if isinstance(part, StepForm):
            part.remarks = []
            if budget:
                part.remarks += wording.slot_and_reach(form.id_of(part, actor), part.use, budget)
            part.remarks += wording.uses_left(part.use, form.options.names.spec(part.use), state)
            if (
                part.is_step
                and part.is_valid()
                and is_wasted(part.to_json(), form.options.book, states)
            ):
                part.problems.append((_("This target is already down."), True))
