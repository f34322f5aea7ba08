"""The account's lines as the master works on them."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.reports.account import Line
from apps.reports.names import Names
from apps.resolution.decisions import Decision
from apps.resolution.desk.fragments import Button, tools_of, why_of
from apps.resolution.manuscripts import hidden_lines
from apps.resolution.models import Manuscript, Ruling, Scope
from apps.resolution.playing import Play

BLOW_OUTCOMES = ("hit", "miss", "blocked")


@dataclass(frozen=True, slots=True)
class DeskLine:
    key: str
    anchor: str
    classes: str
    text: str
    why: SafeString
    wording: str
    is_hidden: bool
    tools: SafeString


def desk_lines(
    play: Play, account: list[Line], manuscript: Manuscript, rules_url: str
) -> list[DeskLine]:
    labels = _labels()
    rulings = {f"ruling:{each.subject}:{each.key}": each for each in play.rulings}
    hidden = hidden_lines(manuscript, account)
    lines = []
    for line in account:
        edit = manuscript.edit_of(line.key)
        buttons = _buttons(play, line, rulings.get(line.key), labels)
        forms = {
            f"rule/{_subject(line)}/": labels["rule"],
            f"line/?line={line.key}": labels["reword"],
        }
        lines.append(
            DeskLine(
                key=line.key,
                anchor=anchor_of(line.key),
                classes=classes_of(line, play.names),
                text=line.text,
                why=why_of(line, rules_url),
                wording=edit.wording,
                is_hidden=line.key in hidden,
                tools=tools_of(buttons, forms),
            )
        )
    return lines


def anchor_of(line_key: str) -> str:
    return "line-" + line_key.replace(":", "-").replace(".", "-")


def classes_of(line: Line, names: Names) -> str:
    side = names.side(line.fighters[0]) if line.fighters else "none"
    return " ".join(
        [line.kind, line.outcome, f"side-{side}", *(f"of-{key}" for key in line.fighters)]
    )


def undoing(ruling: Ruling) -> str:
    return str(Decision(ruling.scope, ruling.subject, undone=(ruling.key,)))


def _labels() -> dict[str, str]:
    return {
        "hit": pgettext("a ruling", "Hit"),
        "miss": pgettext("a ruling", "Miss"),
        "fail": pgettext("a ruling", "Fail"),
        "cancelled": pgettext("a ruling", "Cancel"),
        "undo": pgettext("a ruling", "Undo"),
        "rule": _("Rule…"),
        "reword": _("Reword…"),
    }


def _buttons(play: Play, line: Line, ruling: Ruling | None, labels: dict[str, str]) -> list[Button]:
    if ruling:
        return [Button(labels["undo"], undoing(ruling))]
    # The first line of a step speaks for all its blows.
    if line.key != f"step:{line.step}" or line.step is None:
        return []
    step = line.step
    return [
        Button(labels[name], str(Decision(Scope.STEPS, step, {"outcome": outcome})))
        for name, outcome in _other_outcomes(play, step)
    ]


def _other_outcomes(play: Play, step: str) -> list[tuple[str, str]]:
    """The forced outcomes that would change something, each with its button's name."""
    played = play.outcome.steps[step]
    if played.outcome in BLOW_OUTCOMES:
        return [(each, each) for each in ("hit", "miss", "cancelled") if each != played.outcome]
    if played.why in ("ruling", "not_triggered"):
        return []
    can_fail = played.outcome == "done" and is_rewritable(play, step)
    return [("fail", "miss")] * can_fail + [("cancelled", "cancelled")]


def is_rewritable(play: Play, step: str) -> bool:
    """Whether the step has an ability. The other built-in steps can only change their slot."""
    use = play.declared.steps[step].step.use
    return use == "other" or use in play.document.abilities


def _subject(line: Line) -> str:
    """What the line’s "Rule…" is about, such as "steps/a1"."""
    if line.step:
        return f"{Scope.STEPS}/{line.step}"
    if line.response:
        return f"{Scope.RESPONSES}/{line.response}"
    if line.fighters:
        return f"{Scope.FIGHTERS}/{line.fighters[0]}"
    return str(Scope.ROUND)
