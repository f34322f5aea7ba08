"""Which lines of the account the players don't get.

The master hides a line, a blow or a whole action. Each has a mark, which is a key among the
manuscript's edits. A blow's doesn't depend on which of the action's lines comes first.
"""

from collections import defaultdict
from collections.abc import Collection

from apps.reports.account import Line
from apps.reports.ruling_keys import split_key
from apps.resolution.models import Manuscript


def action_mark(step: str) -> str:
    return f"action:{step}"


def blow_mark(line: Line) -> str:
    if line.step and line.target and line.outcome in {"hit", "miss", "blocked"}:
        return f"blow:{line.step}:{line.target}:{line.blow}"
    return line.key


def marks_on(line: Line, marks: Collection[str]) -> list[str]:
    """Those of the `marks` that hide the line."""
    own = [line.key, blow_mark(line), *([action_mark(line.step)] if line.step else [])]
    return [mark for mark in dict.fromkeys(own) if mark in marks]


def marks_in(manuscript: Manuscript) -> set[str]:
    return {key for key, edit in manuscript.edits.items() if edit.hidden}


def hidden_lines(manuscript: Manuscript, account: Collection[Line]) -> set[str]:
    marks = marks_in(manuscript)
    hidden = {line.key for line in account if line.masters_only or marks_on(line, marks)}
    return hidden | hidden_along(hidden, account)


def hidden_along(hidden: Collection[str], account: Collection[Line]) -> set[str]:
    """The keys of the rulings that would give those lines away."""
    if not hidden:
        return set()
    of_step: dict[str | None, list[Line]] = defaultdict(list)
    for line in account:
        if line.kind != "ruling":
            of_step[line.step].append(line)
    # A response that was never set off is told only by its steps.
    shown = {line.response for line in account if line.kind != "ruling" and line.key not in hidden}

    def gives_away(ruling: Line) -> bool:
        if ruling.response and ruling.response not in shown:
            return True
        if ruling.step:
            return _tells_of_hidden_blows(ruling, of_step[ruling.step], hidden)
        return f"response:{ruling.response}" in hidden

    return {line.key for line in account if line.kind == "ruling" and gives_away(line)}


def _tells_of_hidden_blows(ruling: Line, lines: list[Line], hidden: Collection[str]) -> bool:
    """It does if all that it bears on is hidden, or if only hidden lines name whom it names."""
    aim, _key = split_key(ruling.key.removeprefix(f"ruling:{ruling.step}:"))
    picked = [line for line in lines if aim.picks(line.target, line.blow)] or lines
    if picked and all(line.key in hidden for line in picked):
        return True
    named = {key for line in lines if line.key not in hidden for key in line.fighters}
    kept_back = {key for line in lines for key in line.fighters} - named
    return not kept_back.isdisjoint(ruling.fighters)
