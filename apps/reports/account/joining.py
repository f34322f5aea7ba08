"""Rulings in fewer lines, for readers who have none of them to undo."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import replace

from apps.reports.account.lines import Line


def without_repeats(account: Sequence[Line], *, edited: Collection[str]) -> list[Line]:
    """An action with a line whose key is among the `edited` may no longer show its faces."""
    edited_steps = {line.step for line in account if line.key in edited}
    return [line for line in account if not line.is_a_repeat or line.step in edited_steps]


def join_rulings(account: Iterable[Line], *, apart: Collection[str]) -> list[Line]:
    """Join those with one subject and one reason, except the lines whose keys are kept `apart`."""
    groups: dict[Hashable, list[Line]] = {}
    for line in account:
        can_join = line.kind == "ruling" and line.key not in apart
        likeness = (line.step, line.response, line.fighters[:1], line.opening, line.ending)
        groups.setdefault(likeness if can_join else line.key, []).append(line)
    return [_joined(lines) if len(lines) > 1 else lines[0] for lines in groups.values()]


def _joined(lines: list[Line]) -> Line:
    first = lines[0]

    def in_one(texts: Iterable[str]) -> str:
        decisions = (each.removeprefix(first.opening).removesuffix(first.ending) for each in texts)
        return first.opening + "; ".join(dict.fromkeys(decisions)) + first.ending

    return replace(
        first,
        text=in_one(line.text for line in lines),
        brief=in_one(line.brief for line in lines),
        fighters=tuple(dict.fromkeys(key for line in lines for key in line.fighters)),
        why=tuple(dict.fromkeys(why for line in lines for why in line.why)),
    )
