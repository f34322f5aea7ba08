"""The sections of a declaration that unfold when asked for."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.common.fields import NumberField
from apps.engine import limits
from apps.engine.document import Declaration, Movement
from apps.posts.composer.declaration.subform import Subform
from apps.reports.movement import COMPASS, PACES

MOVE, INVEST, STANCE = "move", "invest", "stance"
# In the order of `COMPASS`.
HEADINGS = {
    "e": [1, 0],
    "ne": [1, 1],
    "n": [0, 1],
    "nw": [-1, 1],
    "w": [-1, 0],
    "sw": [-1, -1],
    "s": [0, -1],
    "se": [1, -1],
}
EXACT_HEADING = "exact"


class MovementForm(Subform):
    def build(self) -> None:
        ways = [
            ("toward", _("toward someone")),
            ("keep", _("keep a distance from someone")),
            ("away", _("away from someone")),
            ("to", _("to a point")),
            ("direction", _("in a direction")),
        ]
        self.add_switch("way", _("Where"), ways)
        way = self.entered("way")
        if way in ("toward", "keep", "away"):
            self.add_fighter("whom", pgettext("a move's fighter", "Who"))
        if way == "keep":
            self.add_metres(_("Distance"))
        if way == "direction":
            headings = [*zip(HEADINGS, COMPASS, strict=True), (EXACT_HEADING, _("by x and y"))]
            self.add_choice("heading", _("Direction"), headings)
            if self.entered("heading") == EXACT_HEADING:
                self.add_coordinates()
        if way == "to":
            self.add_point()
        if way in ("toward", "away", "direction"):
            # Not "metres", which would inherit the distance to keep.
            self.add_metres(_("At most"), name="limit", required=False)
        self.add_switch("pace", _("Pace"), list(PACES.items()))

    def is_off_the_map(self) -> bool:
        return "heading" in self.fields

    def clean(self) -> None:
        offsets = [self.cleaned_data.get(axis) for axis in "xy"]
        if self.is_off_the_map() and offsets == [0, 0]:
            self.add_error("x", _("A direction needs an x or a y other than 0."))

    def movement(self) -> Movement:
        cleaned = self.cleaned_data
        values = {} if cleaned["pace"] == "normal" else {"pace": cleaned["pace"]}
        if cleaned.get("limit") is not None:
            values["metres"] = cleaned["limit"]
        match cleaned["way"]:
            case "keep":
                values |= {"keep": cleaned["metres"], "from": cleaned["whom"]}
            case "toward" | "away" as way:
                values[way] = cleaned["whom"]
            case "direction":
                values["direction"] = HEADINGS.get(cleaned["heading"]) or self.point()
            case "to":
                values["to"] = self.point()
        return Movement.model_validate(values)


class InvestmentsForm(Subform):
    def build(self) -> None:
        for skill in self.menu.skills:
            self.fields[skill] = NumberField(
                label=capfirst(self.menu.names.stat(skill)),
                least=0,
                most=limits.MAX_NUMBER,
                whole=True,
                required=False,
            )

    def declared(self) -> Declaration:
        invested = {skill: points for skill, points in self.cleaned_data.items() if points}
        return Declaration(invest=invested) if invested else Declaration()


class StanceForm(Subform):
    def build(self) -> None:
        skills = [(skill, self.menu.names.stat(skill)) for skill in ("stealth", "sneaking")]
        self.add_choice(
            "conceal",
            _("Conceal my intent by"),
            [*skills, ("both", _("whichever is higher"))],
            blank=_("no concealment"),
        )
        self.add_flag("alert", _("On guard: watching for an attack, or hunting the attacker"))

    def declared(self) -> Declaration:
        return Declaration.model_validate(self.given())
