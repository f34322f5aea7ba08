"""One action of a plan or of a response."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from apps.campaigns.descriptions import describe_ability
from apps.campaigns.rulebook import is_attack, reaches_others
from apps.common.fields import NumberField
from apps.common.types import Json
from apps.engine import limits
from apps.posts.composer.declaration.options import CHARGE, PASS, SELF
from apps.posts.composer.declaration.part import Part, unknown_fighter
from apps.posts.composer.declaration.rows import PLAN
from apps.reports.movement import MEDIA, MOVES

AT_A_POINT = "point"


def takes_a_target(spec: Json) -> bool:
    return is_attack(spec) or _is_area(spec) or reaches_others(spec)


def _is_area(spec: Json) -> bool:
    return spec.get("radius") is not None and not spec.get("teleports")


class StepForm(Part):
    # From the engine's check: the slot that it takes, a move's length, the uses left.
    remarks: Sequence[str] = ()

    def build(self) -> None:
        self.use = self.entered("use")
        self.add_choice(
            "use",
            _("Action"),
            [*self.options.actions, *self._pass()],
            blank=_("Choose an action…"),
            unknown=_("That ability can’t be used here. Choose another."),
        )
        if self.use in self.options.abilities:
            self._add_ability_fields(self.options.abilities[self.use]["spec"])
        elif self.use in MOVES and self.options.has_turns:
            self._add_move_fields()
        elif self.use == "wait":
            self.fields["seconds"] = NumberField(
                label=_("Seconds"), least=limits.MIN_STEP_SECONDS, most=limits.MAX_SECONDS
            )
        elif self.use == "other":
            self.add_text(_("What happens, for the master to judge"))
            self.add_fighter("target", _("Target"), blank=pgettext("target", "nobody"))
            self.rare.append("target")

    def _pass(self) -> list[tuple[str, str]]:
        is_alone = self.typed.getlist(PLAN) == [self.token]
        return [(PASS, _("Pass: do nothing"))] if is_alone or self.use == PASS else []

    def _add_ability_fields(self, spec: Json) -> None:
        is_area = _is_area(spec)
        spot = [(AT_A_POINT, _("a point on the map"))] if is_area else []
        if is_attack(spec):
            self.add_fighter("target", _("Target"), extra=spot)
        elif takes_a_target(spec):
            self.add_fighter("target", _("Target"), blank=pgettext("target", "myself"), extra=spot)
        is_at_point = is_area and self.entered("target") == AT_A_POINT
        if is_at_point or spec.get("teleports"):
            self.add_point()
        if "target" in self.fields and not is_at_point:
            self._add_spare_targets(spec)
        if is_attack(spec) and not self.options.has_turns:
            self.add_flag("claims_unnoticed", _("It can’t be noticed (the master decides)"))
            self.rare.append("claims_unnoticed")

    def _add_spare_targets(self, spec: Json) -> None:
        others = [each for each in self.options.targets if each[0] != self.entered("target")]
        if spec.get("max_targets", 1) > 1 and others:
            self.add_ticks("also", _("Also"), self.options.targets, unknown=unknown_fighter())
        if is_attack(spec) and self.options.book["rules"].get("fallback_targets") and others:
            self.add_choice(
                "fallback",
                _("If the target is down"),
                self.options.targets,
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
        self.add_metres(_("At most, m"), required=False)
        media = [(key, name) for key, name in MEDIA.items() if name]
        self.add_choice("medium", _("How"), media, blank=pgettext("way of moving", "on foot"))
        self.rare += ["metres", "medium"]

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        target = cleaned.get("target")
        if cleaned.get("fallback") == target:
            cleaned.pop("fallback", None)
        if also := [key for key in cleaned.pop("also", []) if key != target]:
            cleaned["also"] = also
            most = self.options.abilities[self.use]["spec"]["max_targets"]
            if len(also) >= most:
                message = ngettext(
                    "This ability takes at most %(count)d target.",
                    "This ability takes at most %(count)d targets.",
                    most,
                )
                self.add_error("also", message % {"count": most})
        return cleaned

    @property
    def is_step(self) -> bool:
        """A row that is still empty, or a pass, declares nothing."""
        return self.use not in ("", PASS)

    def facts(self) -> list[str]:
        entry = self.options.abilities.get(self.use.removeprefix(CHARGE))
        facts = describe_ability(entry["spec"], self.options.book) if entry else []
        return [fact for fact in facts if fact not in self.remarks]

    def description(self) -> str:
        entry = self.options.abilities.get(self.use)
        return entry["description"] if entry else ""

    def to_json(self) -> Json:
        if self.use.startswith(CHARGE):
            return {"use": "charge", "for": self.use.removeprefix(CHARGE)}
        step = self.given("use", "target", "also", "fallback", "claims_unnoticed")
        step |= self.given("text", "seconds", "metres", "medium")
        if step.get("target") == AT_A_POINT:
            del step["target"]
        elif "also" in step and "target" not in step:
            step["target"] = SELF
        if self.has_point():
            step["to"] = self.point()
        if "whom" in self.fields:
            step[self.cleaned_data["way"]] = self.cleaned_data["whom"]
        return step
