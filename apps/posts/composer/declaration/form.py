"""The whole declaration, read from its rows and sections. `accept` is what judges it."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from apps.engine import limits
from apps.engine.document import Declaration, Response, Step, Trigger
from apps.engine.systems import Feature
from apps.posts.composer.declaration import rows
from apps.posts.composer.declaration.incoming import Incoming, incoming
from apps.posts.composer.declaration.maps import ReachMap, reach_map
from apps.posts.composer.declaration.menu import PASS, Menu
from apps.posts.composer.declaration.responses import ResponseForm
from apps.posts.composer.declaration.sections import (
    INVEST,
    MOVE,
    STANCE,
    InvestmentsForm,
    MovementForm,
    StanceForm,
)
from apps.posts.composer.declaration.steps import StepForm
from apps.posts.composer.declaration.subform import Subform
from apps.posts.services.declaring import most_steps
from apps.posts.step_ids import ids_by_name, name_of
from apps.scenes.models import Fighter

# Of steps, in the plan and all the responses together. Each row is drawn at every live check.
MOST_ROWS = 60
_NEEDS: Mapping[str, Feature] = {MOVE: "movement", INVEST: "concentration", STANCE: "concealment"}


class DeclarationForm:
    def __init__(self, data: QueryDict, menu: Menu, *, stored: Declaration | None = None) -> None:
        """What is still the same as in the `stored` declaration keeps its id."""
        self.menu = menu
        self.stored = stored
        self._stored_ids = ids_by_name(stored) if stored else {}
        if not rows.tokens_in(data, rows.PLAN):
            rows.add_row(data, rows.PLAN)
        plan = rows.tokens_in(data, rows.PLAN)
        responses = rows.tokens_in(data, rows.RESPONSES) if menu.has("responses") else []
        offered = {section for section, feature in _NEEDS.items() if menu.has(feature)}
        unfolded = offered.intersection(data.getlist(rows.SECTIONS))
        self.folded = offered - unfolded

        # One row more than may be posted, so that the usual refusal can say how many that is.
        rows_left = min(MOST_ROWS, max(most_steps(menu), len(self._stored_ids)) + 1)
        planned = plan[: min(rows_left, limits.MAX_STEPS)]
        shown = responses[: min(rows_left - len(planned), limits.MAX_RESPONSES)]
        self.steps = [StepForm(data, token, menu) for token in planned]
        was_trimmed = rows.trim_responses(data, shown, room=rows_left - len(planned))
        self.responses = [ResponseForm(data, token, menu) for token in shown]
        self.movement = MovementForm(data, MOVE, menu) if MOVE in unfolded else None
        self.investments = InvestmentsForm(data, INVEST, menu) if INVEST in unfolded else None
        self.stance = StanceForm(data, STANCE, menu) if STANCE in unfolded else None
        self._is_too_long = was_trimmed or planned != plan or shown != responses
        self._check_it_can_be_read()

    def subforms(self) -> Iterator[Subform]:
        yield from self.steps
        yield from filter(None, (self.movement, self.investments, self.stance))
        for response in self.responses:
            yield from filter(None, (response, *response.steps, response.movement))

    def is_valid(self) -> bool:
        return all(subform.is_valid() for subform in self.subforms())

    @cached_property
    def is_blank(self) -> bool:
        """Nothing has been chosen, not even a pass."""
        has_plan = any(step.use for step in self.steps)
        return not (has_plan or self.responses or self.movement or self._postures())

    @property
    def is_pass(self) -> bool:
        return any(step.use == PASS for step in self.steps)

    def map(self) -> ReachMap | None:
        """Of the planned actions that have no map of their own."""
        reaches = [step.reach() for step in self.steps if not step.has_point()]
        return reach_map(self.menu, shown) if (shown := list(filter(None, reaches))) else None

    def incoming(self) -> list[Incoming]:
        """None are listed for a fighter that has nothing to meet them with."""
        menu = self.menu
        if not (menu.actors and menu.defences):
            return []
        return incoming(menu, self.declaration_for(menu.actors[0]))

    def has_room_for_steps(self) -> bool:
        return len(self.steps) < limits.MAX_STEPS

    def has_room_for_responses(self) -> bool:
        return self.menu.has("responses") and len(self.responses) < limits.MAX_RESPONSES

    def declaration_for(self, actor: Fighter) -> Declaration:
        """What has been filled in properly so far, so that it can be checked while typing."""
        keys = self._deeds(self, actor) | self._postures()
        filled = (response for response in self.responses if response.is_valid())
        if responses := tuple(copy for each in filled for copy in self._copies(each, actor)):
            keys["responses"] = responses
        return Declaration(**keys)

    def _postures(self) -> dict[str, Any]:
        filled = (each for each in (self.investments, self.stance) if each and each.is_valid())
        declared = [section.declared() for section in filled]
        return {key: value for each in declared for key, value in each.given().items()}

    def _deeds(
        self, owner: "DeclarationForm | ResponseForm", actor: Fighter, when: Trigger | None = None
    ) -> dict[str, Any]:
        """The keys that a plan and a response have in common."""
        deeds: dict[str, Any] = {}
        steps = [row.step_of(actor) for row in owner.steps if row.is_step and row.is_valid()]
        if steps:
            deeds["steps"] = tuple(
                step.model_copy(update={"id": self._id(actor, step.id, step, when)})
                for step in steps
            )
        if owner.movement and owner.movement.is_valid():
            deeds["movement"] = owner.movement.movement()
        return deeds

    def _copies(self, form: ResponseForm, actor: Fighter) -> Iterator[Response]:
        """A response fires once, so "up to three times" is three of them (T11)."""
        bare = form.response_of(actor)
        keys = {"id": self._id(actor, form.token, None, bare.when)}
        first = bare.model_copy(update=keys | self._deeds(form, actor, bare.when))
        yield first
        for number in range(2, form.times + 1):
            yield numbered_copy(first, number)

    def _id(self, actor: Fighter, token: str, step: Step | None, when: Trigger | None) -> str:
        name = name_of(token, step, when)
        return self._stored_ids.get(name) or f"{actor.key}-{name}"

    def _check_it_can_be_read(self) -> None:
        tokens = [subform.token for subform in self.subforms()]
        if self._is_too_long or len(set(tokens)) < len(tokens):
            self.steps[-1].add_error("use", _("The list of actions was too long, or damaged."))
        if self.is_blank:
            _require(self.steps[0], _("Choose an action, or “Pass” to do nothing."))
        copies = 0
        for response in self.responses:
            if response.steps and not response.does_something:
                _require(response.steps[0], _("Choose what to do then, or remove the response."))
            copies += response.times if response.is_valid() else 0
            if copies > limits.MAX_RESPONSES:
                message = _("At most %(most)s responses fit a round, counting each time.")
                response.add_error("times", message % {"most": limits.MAX_RESPONSES})


def numbered_copy(response: Response, number: int) -> Response:
    keys: dict[str, Any] = {"id": f"{response.id}-{number}"}
    if response.steps:
        keys["steps"] = tuple(
            step.model_copy(update={"id": f"{step.id}-{number}"}) for step in response.steps
        )
    return response.model_copy(update=keys)


def _require(step: StepForm, message: str) -> None:
    step.add_error("use", ValidationError(message, code="required"))
