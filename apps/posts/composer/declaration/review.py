"""The verdicts on a form's declaration, put beside its rows."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from apps.posts.composer.declaration.form import DeclarationForm
from apps.posts.composer.declaration.gauges import (
    Gauge,
    gauges,
    slot_and_reach,
    supply_gauges,
    uses_left,
)
from apps.posts.composer.declaration.reach import shortfalls
from apps.posts.composer.declaration.steps import StepForm
from apps.posts.composer.declaration.subform import Subform
from apps.posts.faults import Fault, Weight
from apps.posts.models import Post
from apps.posts.services.declaring import Verdict, accept
from apps.posts.step_ids import token_of
from apps.reports.declarations import DeclarationLine, describe_declaration


@dataclass(frozen=True)
class Review:
    # One for each actor, unless the form is blank.
    verdicts: list[Verdict] = field(default_factory=list)
    gauges: tuple[Gauge, ...] = ()
    lines: tuple[DeclarationLine, ...] = ()

    @property
    def is_flagged(self) -> bool:
        return any(verdict.is_flagged for verdict in self.verdicts)

    @property
    def refusal(self) -> str:
        """One that no field shows."""
        return next((verdict.refusal for verdict in self.verdicts if verdict.refusal), "")


def review(form: DeclarationForm, replacing: Mapping[str, Post]) -> Review:
    """Have the declaration judged for each actor, and show it as the first one's."""
    menu = form.menu
    if form.is_blank or not menu.actors:
        return Review()
    verdicts = [
        accept(
            menu.viewer,
            menu.round,
            actor,
            form.declaration_for(actor),
            replacing=replacing.get(actor.key),
        )
        for actor in menu.actors
    ]
    readable = _count_valid(form)
    _show(form, [fault for verdict in verdicts for fault in verdict.faults])
    if _count_valid(form) < readable:
        # A field was refused, so its row no longer counts. The rest is still worth reading back.
        return review(form, replacing)
    first = verdicts[0]
    if first.check is None:
        return Review(verdicts)
    _remark_on_steps(form, first)
    is_worth_reading = first.declaration.model_fields_set or form.is_pass
    lines = describe_declaration(first.declaration, menu.names) if is_worth_reading else []
    return Review(verdicts, (*gauges(first.check), *supply_gauges(first, menu)), tuple(lines))


def warn_of_range(form: DeclarationForm, reviewed: Review) -> None:
    """Apart from `review`, since it may play the round, and only a drawn form shows it."""
    if reviewed.verdicts and not reviewed.refusal:
        first = reviewed.verdicts[0]
        _show(form, shortfalls(form.menu, first.fighter, first.declaration))


def _count_valid(form: DeclarationForm) -> int:
    return sum(subform.is_valid() for subform in form.subforms())


def _show(form: DeclarationForm, faults: list[Fault]) -> None:
    by_token = {subform.token: subform for subform in form.subforms()}
    for fault in faults:
        subform = _at_fault(form, by_token, fault)
        is_said_by_the_button = fault.weight is Weight.REFUSES and not fault.key
        if subform and not is_said_by_the_button:
            subform.show(fault)


def _at_fault(
    form: DeclarationForm, by_token: Mapping[str, Subform], fault: Fault
) -> Subform | None:
    """A response's later copies have no row, and only repeat the first one's faults."""
    if not fault.about:
        return form.investments or form.steps[-1]
    original = fault.about.rpartition("-")[0]
    return by_token.get(token_of(fault.about)) or by_token.get(token_of(original))


def _remark_on_steps(form: DeclarationForm, verdict: Verdict) -> None:
    state = form.menu.states[verdict.fighter.key]
    budget = verdict.check.budget if verdict.check else None
    ids = {token_of(step.id): step.id for step in verdict.declaration.all_steps()}
    for row in form.subforms():
        if not isinstance(row, StepForm):
            continue
        row.remarks = []
        if budget and row.token in ids:
            row.remarks += slot_and_reach(ids[row.token], row.use, budget)
        if entry := form.menu.book.abilities.get(row.use):
            row.remarks += uses_left(row.use, entry.spec, state)
