"""What a ruling or a question is about, in words."""

from django.utils.translation import gettext as _

from apps.reports.declarations import describe_response, describe_step
from apps.resolution.models import Scope
from apps.resolution.playing import Play


def describe_subject(play: Play, scope: str, subject: str) -> str:
    if scope == Scope.ROUND:
        return _("The round")
    if scope == Scope.FIGHTERS:
        return play.names.fighter(subject)
    return describe_declared(play, subject)


def describe_declared(play: Play, subject: str) -> str:
    """A step or a response, by its id."""
    names, declared = play.names, play.declared
    if entry := declared.steps.get(subject):
        return f"{names.fighter(entry.fighter)} · {describe_step(entry.step, names)}"
    if answer := declared.responses.get(subject):
        return f"{names.fighter(answer.fighter)} · {describe_response(answer.response, names)}"
    return _("An action that is no longer declared")
