"""What happened, as plain sentences for a master to rewrite. None declines a name."""

from collections.abc import Sequence

from apps.reports import phrases
from apps.reports.account import Gist
from apps.reports.language import gettext as _
from apps.reports.names import Names
from apps.reports.summaries import effects_of


def sentence(run: Sequence[Gist], outcomes: Sequence[str], names: Names) -> str:
    """For gists that have one matter, with the outcome of each one's line."""
    first = run[0]
    values = {
        "actor": names.fighter(first.doer),
        "target": names.fighter(first.target),
        "action": phrases.in_quotes(first.action),
    }
    effects = effects_of(run)
    notes = [note for each in run for note in each.notes]
    if not first.action:
        return f"{values['actor']} {phrases.listed(effects)}."
    if set(outcomes) <= {"cancelled", "failed"}:
        opening = _("%(actor)s tries %(action)s, but nothing comes of it")
        notes = [first.verdict] if "cancelled" in outcomes else []
    else:
        opening = _opening(first, outcomes)
    text = phrases.with_notes(opening % values, dict.fromkeys(notes))
    if effects:
        text += f": {phrases.listed(effects)}"
    if on_doer := [effect for each in run for effect in each.on_doer]:
        text += f"; {values['actor']}: {phrases.listed(on_doer)}"
    return f"{text}."


def _opening(gist: Gist, outcomes: Sequence[str]) -> str:
    if not gist.doer:
        return _("%(target)s feels the effect of %(action)s")
    if "hit" in outcomes:
        return _("%(actor)s hits %(target)s with %(action)s")
    if "blocked" in outcomes:
        return _("%(actor)s uses %(action)s, but %(target)s blocks it")
    if gist.target == gist.doer:
        return _("%(actor)s uses %(action)s")
    if "miss" in outcomes:
        return _("%(actor)s misses %(target)s with %(action)s")
    return _("%(actor)s uses %(action)s on %(target)s")
