"""Warning of a planned action that won't reach, by playing the plan with everyone else still."""

from math import dist

from django.utils.translation import gettext as _

from apps import engine
from apps.campaigns.rulebook import guide_length
from apps.common.types import Json
from apps.posts.composer.declaration.options import Options
from apps.reports import phrases
from apps.scenes.documents import document_among
from apps.scenes.models import Fighter


def shortfalls(options: Options, actor: Fighter, declaration: Json) -> dict[str, str]:
    """The warnings by step id. Only a target that starts out of range costs a play."""
    if not any(_starts_too_far(options, actor, step) for step in declaration.get("steps", [])):
        return {}
    document = document_among(options.book, options.states, {actor.key: declaration})
    guide = guide_length(options.book)
    if options.has_turns:
        words = _("Out of reach unless the target comes closer: %(far)s away, range %(range)s.")
    else:
        document["rulings"] = {"length": guide}
        words = _(
            "Out of reach unless the target comes closer: after %(time)s it is still %(far)s "
            "away, range %(range)s."
        )
    warnings = {}
    for event in engine.resolve(document)["events"]:
        if event["code"] == "step_cancelled" and event["why"] == "out_of_range":
            warnings[event["step"]] = words % {
                "time": phrases.seconds(guide),
                "far": phrases.metres(event["needed"]),
                "range": phrases.metres(event["available"]),
            }
    return warnings


def _starts_too_far(options: Options, actor: Fighter, step: Json) -> bool:
    reach = options.names.spec(step["use"]).get("range")
    target = options.states.get(step.get("target", ""))
    aim = target["at"] if target else step.get("to")
    if reach is None or aim is None:
        return False
    return bool(dist(options.states[actor.key]["at"], aim) > reach)
