"""What the master can do with one line of the account."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import pgettext_lazy

from apps.engine.document import BlowRuling
from apps.engine.numbers import round_down
from apps.reports.account import Line
from apps.reports.language import gettext as _
from apps.reports.ruling_keys import WHOLE_ACTION, Aim, aimed
from apps.resolution.blows import BLOW_OUTCOMES, Blows
from apps.resolution.decisions import Decision
from apps.resolution.desk.fragments import Button, opener, submitter
from apps.resolution.forms.blows import address_of
from apps.resolution.hiding import action_mark, blow_mark, marks_on
from apps.resolution.models import Ruling, Scope
from apps.resolution.playing import Play

HALF = 0.5
LABELS = {
    "hit": pgettext_lazy("a ruling", "Hit"),
    "miss": pgettext_lazy("a ruling", "Miss"),
    "half": pgettext_lazy("a ruling", "Half"),
    "fail": pgettext_lazy("a ruling", "Fail"),
    "cancel": pgettext_lazy("a ruling", "Cancel"),
    "undo": pgettext_lazy("a ruling", "Undo"),
    "hide": pgettext_lazy("a line", "Hide"),
    "show": pgettext_lazy("a line", "Show"),
}


@dataclass(frozen=True, slots=True)
class Tools:
    own: SafeString
    # For the whole action, where the line tells only a part of it.
    of_action: SafeString
    # A ruling's, which is there without choosing its line.
    undo: SafeString


class Toolbox:
    def __init__(self, play: Play, marks: Collection[str]) -> None:
        self._play, self._marks = play, marks
        self._rulings = {f"ruling:{each.subject}:{each.key}": each for each in play.rulings}

    @cached_property
    def _labels(self) -> dict[str, str]:
        return {name: str(label) for name, label in LABELS.items()}

    def for_line(self, line: Line, *, is_hidden: bool) -> Tools:
        blows = Blows(self._play, line.step) if line.step else None
        aim = blows.aim_of(line) if blows else WHOLE_ACTION
        is_a_part = blows is not None and blows.are_several and line.kind != "ruling"
        own = [
            *(button.html for button in self._decisions(line, blows, aim)),
            opener(_("Rule…"), _form_for(line, aim)),
            opener(_("Reword…"), f"line/?line={line.key}"),
        ]
        if not is_hidden:
            own.append(self._hiding("hide", blow_mark(line) if is_a_part else line.key))
        elif marks := self._own_marks(line, is_a_part=is_a_part):
            own.append(self._hiding("show", *marks))
        of_action = self._for_action(blows, aim) if blows and is_a_part else ()
        ruling = self._rulings.get(line.key)
        undo = Button(self._labels["undo"], undoing(ruling)).html if ruling else ""
        return Tools(SafeString("".join(own)), SafeString("".join(of_action)), SafeString(undo))

    def _own_marks(self, line: Line, *, is_a_part: bool) -> list[str]:
        """No line of a hidden action can be shown alone."""
        marks = marks_on(line, self._marks)
        is_with_its_action = action_mark(line.step or "") in marks
        return [] if is_with_its_action and (is_a_part or line.kind == "ruling") else marks

    def _for_action(self, blows: Blows, aim: Aim) -> Iterator[str]:
        if aim != WHOLE_ACTION:
            yield from (button.html for button in self._on_blows(blows, WHOLE_ACTION))
            yield self._button("cancel", blows.step, "outcome", "cancelled").html
            yield opener(_("Rule…"), address_of(blows.step, WHOLE_ACTION))
        mark = action_mark(blows.step)
        yield self._hiding("show" if mark in self._marks else "hide", mark)

    def _decisions(self, line: Line, blows: Blows | None, aim: Aim) -> Iterator[Button]:
        if blows is None or line.kind == "ruling":
            return
        if aim != WHOLE_ACTION:
            yield from self._on_blows(blows, aim)
        elif line.key == f"step:{blows.step}":
            yield from self._on_a_step(blows)

    def _on_a_step(self, blows: Blows) -> Iterator[Button]:
        step = blows.step
        played = self._play.outcome.steps[step]
        if played.why in ("ruling", "not_triggered"):
            return
        if played.outcome in BLOW_OUTCOMES:
            yield from self._on_blows(blows, WHOLE_ACTION)
        elif played.outcome == "done" and is_rewritable(self._play, step):
            yield self._button("fail", step, "outcome", "miss")
        yield self._button("cancel", step, "outcome", "cancelled")

    def _on_blows(self, blows: Blows, aim: Aim) -> Iterator[Button]:
        """Only those that would change something."""
        landed = blows.landed(aim)
        for outcome in ("hit", "miss"):
            if any(each.outcome != outcome for each in landed):
                yield self._button(outcome, blows.step, aimed(aim, "outcome"), outcome)
        harmful = (each for each in landed if each.damage and each.damage.total)
        halvings = {_halving(blows.ruling_on(each)) for each in harmful}
        if len(halvings) == 1 and (halving := halvings.pop()):
            key, value = halving
            yield self._button("half", blows.step, aimed(aim, key), value)

    def _button(self, name: str, step: str, key: str, value: object) -> Button:
        return Button(self._labels[name], str(Decision(Scope.STEPS, step, {key: value})))

    def _hiding(self, name: str, *marks: str) -> str:
        return submitter(self._labels[name], "hiding", name, " ".join(marks))


def _halving(ruling: BlowRuling) -> tuple[str, float] | None:
    """A factor does nothing to damage that the master has fixed, so that is halved itself."""
    if ruling.damage is not None:
        return "damage", round_down(ruling.damage * HALF)
    return None if ruling.factor == HALF else ("factor", HALF)


def undoing(ruling: Ruling) -> str:
    return str(Decision(ruling.scope, ruling.subject, undone=(ruling.key,)))


def is_rewritable(play: Play, step: str) -> bool:
    """Whether the step has an ability. The other built-in steps can only change their slot."""
    use = play.declared.steps[step].step.use
    return use == "other" or use in play.document.abilities


def _form_for(line: Line, aim: Aim) -> str:
    if line.step:
        return address_of(line.step, aim)
    if line.response:
        return f"rule/{Scope.RESPONSES}/{line.response}/"
    if line.fighters:
        return f"rule/{Scope.FIGHTERS}/{line.fighters[0]}/"
    return f"rule/{Scope.ROUND}/"
