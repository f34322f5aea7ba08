"""The whole declaration: from its rows and sections to a part of a round document."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from apps.common.types import Json
from apps.engine import limits
from apps.posts.composer.declaration import rows
from apps.posts.composer.declaration.options import PASS, SELF, Options
from apps.posts.composer.declaration.part import Part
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
from apps.scenes.models import Fighter


class DeclarationForm:
    def __init__(
        self, data: QueryDict, options: Options, *, stored_ids: Mapping[str, str] | None = None
    ) -> None:
        self.options = options
        self._stored_ids = stored_ids or {}
        if not rows.tokens_in(data, rows.PLAN):
            rows.add_row(data, rows.PLAN)
        plan = rows.tokens_in(data, rows.PLAN)
        responses = [] if options.has_turns else rows.tokens_in(data, rows.RESPONSES)
        sections = [] if options.has_turns else data.getlist(rows.SECTIONS)

        self.steps = [StepForm(data, token, options) for token in plan[: limits.MAX_STEPS]]
        self.responses = [
            ResponseForm(data, token, options) for token in responses[: limits.MAX_RESPONSES]
        ]
        self.movement = MovementForm(data, MOVE, options) if MOVE in sections else None
        self.investments = InvestmentsForm(data, INVEST, options) if INVEST in sections else None
        self.stance = StanceForm(data, STANCE, options) if STANCE in sections else None
        self._is_too_long = len(plan) > limits.MAX_STEPS or len(responses) > limits.MAX_RESPONSES
        self._check_as_a_whole()

    def parts(self) -> Iterator[Part]:
        yield from self.steps
        yield from filter(None, (self.movement, self.investments, self.stance))
        for response in self.responses:
            yield from filter(None, (response, *response.steps, response.movement))

    def is_valid(self) -> bool:
        return all(part.is_valid() for part in self.parts())

    @cached_property
    def is_blank(self) -> bool:
        """Nothing has been chosen, not even a pass."""
        has_plan = any(step.use for step in self.steps)
        return not (has_plan or self.responses or self.movement or self._postures())

    @property
    def is_pass(self) -> bool:
        return any(step.use == PASS for step in self.steps)

    def has_room_for_steps(self) -> bool:
        return len(self.steps) < limits.MAX_STEPS

    def has_room_for_responses(self) -> bool:
        return len(self.responses) < limits.MAX_RESPONSES

    def id_of(self, part: Part, actor: Fighter) -> str:
        deed: Json = {}
        if isinstance(part, StepForm) and part.is_step and part.is_valid():
            deed = _as(actor, part.to_json())
        for response in self.responses:
            if part in (response, *response.steps) and response.is_valid():
                deed["when"] = _as(actor, response.to_json()["when"])
        name = rows.name_of(part.token, deed)
        return self._stored_ids.get(name) or f"{actor.key}-{name}"

    def declaration_for(self, actor: Fighter) -> Json:
        """What has been filled in properly so far, so that it can be checked while typing."""
        declaration = self._deeds(self, actor) | self._postures()
        responses = [
            copy
            for response in self.responses
            if response.is_valid()
            for copy in self._copies(response, actor)
        ]
        return declaration | {"responses": responses} if responses else declaration

    def _postures(self) -> Json:
        filled = (part for part in (self.investments, self.stance) if part and part.is_valid())
        return {key: value for part in filled for key, value in part.to_json().items()}

    def _deeds(self, owner: "DeclarationForm | ResponseForm", actor: Fighter) -> Json:
        deeds: Json = {}
        if steps := [step for step in owner.steps if step.is_step and step.is_valid()]:
            deeds["steps"] = [
                {"id": self.id_of(step, actor)} | _as(actor, step.to_json()) for step in steps
            ]
        if owner.movement and owner.movement.is_valid():
            deeds["movement"] = owner.movement.to_json()
        return deeds

    def _copies(self, form: ResponseForm, actor: Fighter) -> Iterator[Json]:
        """A response fires once, so "up to three times" is three of them (T11)."""
        first: Json = {"id": self.id_of(form, actor)} | form.to_json() | self._deeds(form, actor)
        first["when"] = _as(actor, first["when"])
        yield first
        for number in range(2, form.times + 1):
            yield numbered_copy(first, number)

    def _check_as_a_whole(self) -> None:
        tokens = [part.token for part in self.parts()]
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


def numbered_copy(response: Json, number: int) -> Json:
    copy = response | {"id": f"{response['id']}-{number}"}
    if "steps" in response:
        copy["steps"] = [step | {"id": f"{step['id']}-{number}"} for step in response["steps"]]
    return copy


def _as(actor: Fighter, part: Json) -> Json:
    return part | {name: actor.key for name in ("by", "target") if part.get(name) == SELF}


def _require(step: StepForm, message: str) -> None:
    step.add_error("use", ValidationError(message, code="required"))
