"""Every rule of what may be declared. Nothing is stored that `accept` hasn't passed.

It knows only what the writer may, so a verdict gives no secret away.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from django.utils.translation import gettext as _
from pydantic import ValidationError

from apps import engine
from apps.campaigns.models import Member
from apps.common.errors import RefusedError
from apps.common.types import Json
from apps.engine.checks import Check
from apps.engine.document import Declaration, Response
from apps.engine.reading.shape import place_of
from apps.engine.references import references
from apps.posts import faults
from apps.posts.faults import Fault, Weight
from apps.posts.locks import only_defends
from apps.posts.models import Post
from apps.posts.repertoire import Repertoire
from apps.posts.step_ids import ids_in, with_ids
from apps.posts.step_rules import doubts_about, refusals_of
from apps.scenes.defences import is_defence
from apps.scenes.documents import replaced
from apps.scenes.models import Fighter, Round
from apps.scenes.viewer import Viewer

MOST_STEPS_IN_A_DECLARATION = 100
MOST_STEPS_IN_A_ROUND = 2000


@dataclass(frozen=True)
class Verdict:
    fighter: Fighter
    declaration: Declaration
    faults: tuple[Fault, ...] = ()
    # What it takes, if the engine can play it.
    check: Check | None = None
    is_flagged: bool = False
    # It replaces the post that started the fight, and has that attack no longer.
    drops_the_attack: bool = False

    @classmethod
    def unchanged(cls, fighter: Fighter, post: Post) -> Self:
        """Posted actions stand while only the text is edited, whatever has happened since."""
        return cls(fighter, post.declared or Declaration(), is_flagged=post.is_flagged)

    @property
    def refusal(self) -> str:
        """Why it can't be posted even flagged, or "" if it can."""
        return next((each.text for each in self.faults if each.weight is Weight.REFUSES), "")

    def enforce(self) -> None:
        if self.refusal:
            raise RefusedError(self.refusal)


def accept(
    viewer: Viewer,
    round_: Round,
    fighter: Fighter,
    declaration: Declaration | Json,
    *,
    replacing: Post | None = None,
) -> Verdict:
    """Judge a declaration. As JSON it may leave out its ids. `replacing` is the fighter's post."""
    if reason := why_not_theirs(viewer.member, round_, fighter):
        return Verdict(fighter, Declaration(), (Fault(reason),))
    if not isinstance(declaration, Declaration):
        try:
            declaration = Declaration.model_validate(with_ids(declaration, fighter.key))
        except ValidationError as invalid:
            return Verdict(fighter, Declaration(), (_malformed(invalid),))
    repertoire = Repertoire(viewer, round_, [fighter])
    if replacing and only_defends(replacing, fighter, round_, declaration):
        return _judge_defences(repertoire, fighter, declaration)
    verdict = _judge(repertoire, fighter, declaration)
    if replacing and replacing.attacks and repertoire.has("actions"):
        return _hold_to_the_opening_attack(verdict, repertoire, replacing)
    return verdict


def why_not_theirs(by: Member, round_: Round, fighter: Fighter) -> str:
    """Why the member can declare nothing for this fighter, or "" if they can."""
    name = {"name": fighter.name}
    if fighter.key not in round_.opening:
        return _("%(name)s is no longer in the fight.") % name
    if not by.is_master and fighter.controller_id != by.pk:
        return _("%(name)s is now played by someone else.") % name
    return ""


def _judge(repertoire: Repertoire, fighter: Fighter, declaration: Declaration) -> Verdict:
    if refusals := tuple(_refusals(repertoire, fighter, declaration)):
        return Verdict(fighter, declaration, refusals)
    document = repertoire.book.document(repertoire.states, {fighter.key: declaration})
    try:
        check = engine.check(document, fighter.key)
    except engine.DocumentError:
        unplayable = Fault(_("These actions don’t fit the rule book. Change one."))
        return Verdict(fighter, declaration, (unplayable,))
    state = repertoire.states[fighter.key]
    found = [faults.fault_of(each, check, state, repertoire.book) for each in check.problems]
    for step in declaration.all_steps():
        found += doubts_about(step, fighter, repertoire)
    is_flagged = any(each.weight is Weight.FLAGS for each in found)
    return Verdict(fighter, declaration, tuple(found), check, is_flagged)


def _judge_defences(repertoire: Repertoire, fighter: Fighter, declaration: Declaration) -> Verdict:
    """The other steps were accepted once, and can't be mended now, so none of them is refused."""
    lapsed = {fault.about for fault in _refusals(repertoire, fighter, declaration)}
    steps = tuple(
        step
        for step in declaration.steps
        if step.id not in lapsed or is_defence(step.use, repertoire.book)
    )
    verdict = _judge(repertoire, fighter, replaced(declaration, steps=steps))
    return replace(verdict, declaration=declaration)


def _refusals(
    repertoire: Repertoire, fighter: Fighter, declaration: Declaration
) -> Iterator[Fault]:
    steps = list(declaration.all_steps())
    if len(steps) + len(declaration.responses) > (most := most_steps(repertoire)):
        message = _("In a fight of this size, a post holds at most %(most)s actions and responses.")
        yield Fault(message % {"most": most})
        return
    for step in steps:
        yield from refusals_of(step, fighter, repertoire)
    for response in declaration.responses:
        yield from _in_trigger(repertoire, response)
    for reference in references(declaration):
        if reference.kind == "fighter" and reference.key not in repertoire.states:
            about = _id_along(declaration, reference.path)
            yield Fault(faults.unknown_fighter(), about=about)
    if not set(declaration.invest) <= set(repertoire.skills):
        yield Fault(_("Points can’t be invested in that."), key="invest")
    if _takes_anothers_id(repertoire.round, fighter, declaration):
        yield Fault(_("One of these actions has the id of another fighter’s."))


def most_steps(repertoire: Repertoire) -> int:
    """Each fighter has an even share of the round's, so that nobody can use up another's."""
    return min(MOST_STEPS_IN_A_DECLARATION, MOST_STEPS_IN_A_ROUND // max(len(repertoire.states), 1))


def _in_trigger(repertoire: Repertoire, response: Response) -> Iterator[Fault]:
    when = response.when
    if when.ability is not None and not repertoire.can_watch_for(when.ability):
        yield Fault(faults.unusable_ability(), about=response.id, key="ability")
    if when.target is not None and when.target == when.by:
        message = _("This response would never be set off: its target is the one who acts.")
        yield Fault(message, about=response.id, key="target")


def _id_along(declaration: Declaration, path: tuple[str | int, ...]) -> str:
    """Of the step or response in which a reference stands."""
    match path:
        case ("steps", int(step), *_rest):
            return declaration.steps[step].id
        case ("responses", int(response), "steps", int(step), *_rest):
            return declaration.responses[response].steps[step].id
        case ("responses", int(response), *_rest):
            return declaration.responses[response].id
    return ""


def _takes_anothers_id(round_: Round, fighter: Fighter, declaration: Declaration) -> bool:
    """A round's ids must differ. Those that start with the fighter's own key need no look."""
    unmarked = {each for each in ids_in(declaration) if not each.startswith(f"{fighter.key}-")}
    if not unmarked:
        return False
    if any(each.partition("-")[0] in round_.opening for each in unmarked):
        return True
    others = round_.scene.fighters.exclude(pk=fighter.pk)
    theirs = [
        *round_.posts.filter(fighter__in=others).values_list("declaration", flat=True),
        *others.values_list("standing_default", flat=True),
    ]
    declared = map(Declaration.model_validate, filter(None, theirs))
    return any(unmarked.intersection(ids_in(each)) for each in declared)


def _hold_to_the_opening_attack(verdict: Verdict, repertoire: Repertoire, post: Post) -> Verdict:
    """The post that started the fight stays an attack (C2), unless the master has a hand in it."""
    viewer, specs = repertoire.viewer, repertoire.book.definitions.abilities
    attacked = {key for key in repertoire.states if viewer.fighters[key].name == post.attacks}
    for step in verdict.declaration.steps:
        is_attack = step.use == "other" or (step.use in specs and specs[step.use].is_attack)
        if is_attack and attacked.intersection((step.target, *step.also)):
            return verdict
    if viewer.is_master or post.is_sent_back or not attacked:
        return replace(verdict, drops_the_attack=True)
    message = _("This post started the fight, so its actions must keep an attack on %(name)s.")
    return replace(verdict, faults=(*verdict.faults, Fault(message % {"name": post.attacks})))


def _malformed(invalid: ValidationError) -> Fault:
    error = invalid.errors()[0]
    message = _("These actions can’t be read. At %(place)s: %(reason)s")
    return Fault(message % {"place": place_of(error["loc"]), "reason": error["msg"]})
