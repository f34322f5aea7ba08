"""The parts of a Timeline declaration that unfold when asked for."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.common.fields import NumberField
from apps.common.types import Json
from apps.engine import limits
from apps.engine.stats import DEFAULT_SKILLS
from apps.posts.composer.declaration.part import Part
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
# To go toward someone is to keep this many metres from them, as a move does in Turns (A6).
AT_ARMS_LENGTH = 1


class MovementForm(Part):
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
            self.add_metres(_("Distance, m"))
        if way == "direction":
            headings = [*zip(HEADINGS, COMPASS, strict=True), (EXACT_HEADING, _("by x and y"))]
            self.add_choice("heading", _("Direction"), headings)
        if way == "to" or (way == "direction" and self.entered("heading") == EXACT_HEADING):
            self.add_point()
        self.add_switch("pace", _("Pace"), list(PACES.items()))

    def is_off_the_map(self) -> bool:
        return "heading" in self.fields

    def clean(self) -> None:
        offsets = [self.cleaned_data.get(axis) for axis in "xy"]
        if self.is_off_the_map() and offsets == [0, 0]:
            self.add_error("x", _("A direction needs an x or a y other than 0."))

    def to_json(self) -> Json:
        cleaned = self.cleaned_data
        pace = {} if cleaned["pace"] == "normal" else {"pace": cleaned["pace"]}
        match cleaned["way"]:
            case "toward":
                return pace | {"keep": AT_ARMS_LENGTH, "from": cleaned["whom"]}
            case "keep":
                return pace | {"keep": cleaned["metres"], "from": cleaned["whom"]}
            case "away":
                return pace | {"away": cleaned["whom"]}
            case "direction":
                return pace | {"direction": HEADINGS.get(cleaned["heading"]) or self.point()}
        return pace | {"to": self.point()}


class InvestmentsForm(Part):
    def build(self) -> None:
        book = self.options.book
        for skill in book["rules"].get("skills", DEFAULT_SKILLS):
            if skill not in book.get("retired_stats", []):
                self.fields[skill] = NumberField(
                    label=capfirst(self.options.names.stat(skill)),
                    least=0,
                    most=limits.MAX_NUMBER,
                    whole=True,
                    required=False,
                )

    def to_json(self) -> Json:
        invested = {skill: points for skill, points in self.cleaned_data.items() if points}
        return {"invest": invested} if invested else {}


class StanceForm(Part):
    def build(self) -> None:
        skills = [(skill, self.options.names.stat(skill)) for skill in ("stealth", "sneaking")]
        self.add_choice(
            "conceal",
            _("Conceal my intent by"),
            [*skills, ("both", _("whichever is higher"))],
            blank=_("no concealment"),
        )
        self.add_flag("alert", _("On guard: watching for an attack, or hunting the attacker"))

    def to_json(self) -> Json:
        return self.given("conceal", "alert")
