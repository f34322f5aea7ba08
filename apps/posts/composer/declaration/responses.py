"""A response, which reads as a sentence: if [Bo] [attacks] [me], then [Shield]."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.common.fields import NumberField
from apps.common.text import fold
from apps.engine import limits
from apps.engine.document import Response, Trigger
from apps.posts.composer.declaration.menu import SELF
from apps.posts.composer.declaration.rows import SECTIONS, steps_of, tokens_in
from apps.posts.composer.declaration.sections import MOVE, MovementForm
from apps.posts.composer.declaration.steps import StepForm
from apps.posts.composer.declaration.subform import Subform
from apps.posts.faults import unknown_fighter
from apps.posts.repertoire import takes_a_target
from apps.scenes.models import Fighter

# A circumstance has nobody who does it, so it is chosen in place of the subject.
CIRCUMSTANCE = "other"


class ResponseForm(Subform):
    def build(self) -> None:
        me = (SELF, pgettext("the one who does it", "my fighter"))
        circumstance = (CIRCUMSTANCE, _("something else happens"))
        self.add_fighter(
            "by", pgettext("a response", "If"), blank=_("an opponent"), extra=[me, circumstance]
        )
        is_event = self.entered("by") != CIRCUMSTANCE
        if is_event:
            self._add_event_fields()
        else:
            self.add_text(_("What, in your own words"))
        self._add_rare_fields()

        self.step_list = steps_of(self.token)
        self.move_section = f"{self.token}-{MOVE}"
        # "Whoever set it off" would be the fighter itself, and so no default for an attack.
        has_trigger = is_event and self.entered("by") != SELF
        self.steps = [
            StepForm(self.typed, token, self.menu, has_trigger=has_trigger)
            for token in tokens_in(self.typed, self.step_list)[: limits.MAX_STEPS]
        ]
        self.movement = None
        if self.move_section in self.typed.getlist(SECTIONS):
            self.movement = MovementForm(
                self.typed, self.move_section, self.menu, has_trigger=has_trigger
            )

    def _add_event_fields(self) -> None:
        events = [
            ("attack", pgettext("trigger", "attacks")),
            ("use", pgettext("trigger", "uses an ability")),
            ("hit", pgettext("trigger", "hits")),
            ("miss", pgettext("trigger", "misses")),
            ("within", pgettext("trigger", "comes within")),
        ]
        self.add_switch("event", _("Does what"), events)
        event = self.entered("event")
        if event == "within":
            self.add_metres(_("Distance"))
            return
        if event == "use":
            self.add_choice("ability", _("Ability"), self._every_ability())
        if event != "use" or self._is_aimed(self.entered("ability")):
            self._add_target()

    def _is_aimed(self, ability: str) -> bool:
        """A trigger's target matches only a target that the step names (F2)."""
        entry = self.menu.book.abilities.get(ability)
        return entry is None or takes_a_target(entry.spec)

    def _add_target(self) -> None:
        """Never the one who does it: "if I miss me" would never fire."""
        doer = self.entered("by")
        self.suggest("target", SELF)
        if self.entered("target") == doer:
            self.typed[self.add_prefix("target")] = ""
        targets = [*self.menu.targets, (SELF, pgettext("the one it is done to", "me"))]
        self.add_choice(
            "target",
            _("Target"),
            [(key, name) for key, name in targets if key != doer],
            blank=_("anyone"),
            unknown=unknown_fighter(),
        )

    def _every_ability(self) -> list[tuple[str, str]]:
        entries = self.menu.book.abilities.items()
        current = [(key, entry.name) for key, entry in entries if self.menu.can_watch_for(key)]
        return sorted(current, key=lambda each: fold(each[1]))

    def _add_rare_fields(self) -> None:
        self.add_flag("instead", _("Instead of the rest of my plan"))
        self.fields["times"] = NumberField(
            label=_("Up to how many times"),
            least=1,
            most=limits.MAX_RESPONSES,
            whole=True,
            required=False,
        )
        self.fields["priority"] = NumberField(
            label=_("Priority (above 0 interrupts my plan)"),
            least=-limits.MAX_NUMBER,
            most=limits.MAX_NUMBER,
            whole=True,
            required=False,
        )
        self.rare += ["instead", "times", "priority"]

    @property
    def times(self) -> int:
        return int(self.cleaned_data.get("times") or 1)

    @property
    def does_something(self) -> bool:
        """Dropping the plan is something too."""
        has_steps = any(step.is_step for step in self.steps)
        return has_steps or self.movement is not None or bool(self.entered("instead"))

    def response_of(self, actor: Fighter) -> Response:
        """Without what it then does. The id is only the token."""
        when = self.given(but=self.rare)
        when |= {name: actor.key for name in ("by", "target") if when.get(name) == SELF}
        if when.get("by") == CIRCUMSTANCE:
            when = {"event": "other", "text": when["text"]}
        manner = self.given(but=(*Trigger.model_fields, "times"))
        return Response.model_validate({"id": self.token, "when": when, **manner})
