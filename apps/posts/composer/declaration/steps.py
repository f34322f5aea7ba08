"""One action of a plan or of a response."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.common.fields import NumberField
from apps.engine import limits
from apps.engine.document import Ability, Step
from apps.posts.composer.declaration.finding import FIND, found_actions
from apps.posts.composer.declaration.incoming import add_answers_field
from apps.posts.composer.declaration.maps import Reach
from apps.posts.composer.declaration.menu import CHARGE, PASS
from apps.posts.composer.declaration.points import POINT_FIELDS, point_typed
from apps.posts.composer.declaration.reach import move_limit
from apps.posts.composer.declaration.rows import PLAN
from apps.posts.composer.declaration.subform import Subform
from apps.posts.composer.declaration.supplies import add_supply_fields
from apps.posts.faults import too_many_targets, unknown_fighter, unusable_ability
from apps.posts.repertoire import is_area, takes_a_point, takes_a_target
from apps.reports.movement import MEDIA, MOVES
from apps.reports.terrain import Point
from apps.ruleset.describe import ability_facts
from apps.scenes.models import Fighter

AT_A_POINT = "point"


class StepForm(Subform):
    # From the engine's check: the slot that it takes, a move's length, the uses left.
    remarks: Sequence[str] = ()

    def build(self) -> None:
        actions = found_actions(self)
        self.use = self.entered("use")
        self.add_choice(
            "use",
            _("Action"),
            [*actions, *self._pass()],
            blank=_("Choose an action…"),
            unknown=unusable_ability(),
        )
        if self.use in self.menu.abilities:
            self._add_ability_fields(self.menu.abilities[self.use].spec)
        elif self.use in MOVES and self.menu.has("moves"):
            self._add_move_fields()
        elif self.use == "wait":
            self.fields["seconds"] = NumberField(
                label=_("Seconds"), least=limits.MIN_STEP_SECONDS, most=limits.MAX_SECONDS
            )
        elif self.use == "other":
            self.add_text(_("What happens, for the master to judge"))
            self.add_fighter("target", _("Target"), blank=pgettext("target", "nobody"))
            self.rare.append("target")
        if self.menu.takes_answers(self.use):
            add_answers_field(self)

    def _pass(self) -> list[tuple[str, str]]:
        is_alone = self.typed.getlist(PLAN) == [self.token]
        return [(PASS, _("Pass: do nothing"))] if is_alone or self.use == PASS else []

    def _add_ability_fields(self, spec: Ability) -> None:
        self._add_target(spec)
        is_at_point = takes_a_point(spec) and self.entered("target") == AT_A_POINT
        if is_at_point or spec.teleports:
            self.add_point()
        if takes_a_target(spec) and not is_at_point:
            self._add_spare_targets(spec)
        add_supply_fields(self, spec)
        if self.menu.can_go_unnoticed(spec):
            self.add_flag("claims_unnoticed", _("It can’t be noticed (the master decides)"))
            self.rare.append("claims_unnoticed")

    def _add_target(self, spec: Ability) -> None:
        menu = self.menu
        spot = [(AT_A_POINT, _("a point on the map"))] if takes_a_point(spec) else []
        if spec.is_attack:
            self.add_fighter("target", _("Target"), extra=spot)
        elif spec.commands:
            creature = menu.creatures[0] if len(menu.creatures) == 1 else ""
            self.add_fighter("target", _("Whom to command"), extra=spot, likely=creature)
        elif spec.hands_over:
            self.add_fighter("target", _("To whom"), extra=spot, likely=menu.sole_ally)
        elif spec.covers:
            nobody = pgettext("target", "nobody")
            self.add_fighter("target", _("Whom to cover"), blank=nobody, likely=menu.sole_ally)
        elif takes_a_target(spec):
            self.add_fighter("target", _("Target"), blank=pgettext("target", "myself"), extra=spot)
        elif spot:
            self.add_choice("target", _("Where"), spot, blank=_("where I stand"))

    def _add_spare_targets(self, spec: Ability) -> None:
        others = [each for each in self.menu.targets if each[0] != self.entered("target")]
        if spec.max_targets > 1 and others:
            self.add_ticks("also", _("Also"), self.menu.targets, unknown=unknown_fighter())
        if self.menu.takes_fallback(spec) and others:
            self.add_choice(
                "fallback",
                _("If the target is down"),
                self.menu.targets,
                blank=pgettext("target", "nobody"),
                unknown=unknown_fighter(),
            )
            self.rare.append("fallback")

    def _add_move_fields(self) -> None:
        ways = [("toward", _("toward someone")), ("away", _("away from someone"))]
        self.add_switch("way", _("Where"), [*ways, ("to", _("to a point"))])
        if self.entered("way") == "to":
            self.add_point()
        else:
            self.add_fighter("whom", pgettext("a move's fighter", "Who"))
        self.add_metres(_("At most"), required=False)
        media = [(key, name) for key, name in MEDIA.items() if name]
        self.add_choice("medium", _("How"), media, blank=pgettext("way of moving", "on foot"))
        self.rare += ["metres", "medium"]

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        target = cleaned.get("target")
        if cleaned.get("fallback") == target:
            cleaned.pop("fallback", None)
        cleaned["also"] = [key for key in cleaned.get("also", []) if key != target]
        if len(cleaned["also"]) >= limits.MAX_TARGETS:
            # No step can even hold so many.
            self.add_error("also", too_many_targets(self.menu.abilities[self.use].spec.max_targets))
        return cleaned

    @property
    def is_step(self) -> bool:
        """A row that is still empty, or a pass, declares nothing."""
        return self.use not in ("", PASS)

    def facts(self) -> list[str]:
        entry = self.menu.abilities.get(self.use.removeprefix(CHARGE))
        facts = ability_facts(entry.spec, self.menu.round.book) if entry else []
        return [fact for fact in facts if fact not in self.remarks]

    def reach(self) -> Reach | None:
        menu, name = self.menu, self.menu.names.ability(self.use)
        if not (menu.actors and menu.has("ground")):
            return None
        if self.use in MOVES and menu.has("moves"):
            return Reach(name, move_limit(menu, menu.actors[0], self.use))
        spec = menu.names.definition(self.use)
        distance = spec.teleport_range if spec.teleports else spec.range
        if not is_area(spec):
            return Reach(name, distance) if distance else None
        return Reach(name, distance, spec.radius, self._aim(spec))

    def _aim(self, spec: Ability) -> Point | None:
        if self.has_point():
            return point_typed(self)
        unless_chosen = "" if spec.is_attack else self.menu.actors[0].key
        target = self.menu.states.get(self.entered("target") or unless_chosen)
        return target.at if target else None

    def description(self) -> str:
        entry = self.menu.abilities.get(self.use)
        return entry.description if entry else ""

    def step_of(self, actor: Fighter) -> Step:
        """A field that is named as a key of `Step` gives that key. The id is only the token."""
        values = self.given(but=("way", "whom", *POINT_FIELDS, FIND))
        if self.use.startswith(CHARGE):
            values |= {"use": "charge", "for": self.use.removeprefix(CHARGE)}
        if values.get("target") == AT_A_POINT:
            del values["target"]
        elif "also" in values:
            values.setdefault("target", actor.key)
        if self.has_point():
            values["to"] = self.point()
        if "whom" in self.fields:
            values[self.cleaned_data["way"]] = self.cleaned_data["whom"]
        return Step.model_validate({"id": self.token, **values})
