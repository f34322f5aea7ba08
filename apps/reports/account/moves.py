"""Where fighters went."""

import math
from itertools import pairwise

from apps.engine import events
from apps.engine.systems import SYSTEMS
from apps.reports import phrases, places
from apps.reports.account.effects import tell_effect
from apps.reports.account.formulas import explain_working, tell_throws
from apps.reports.account.lines import Gist
from apps.reports.account.story import Story
from apps.reports.language import gettext as _
from apps.reports.terrain import Point


def tell_move(story: Story, event: events.Moved) -> None:
    went = f"{phrases.metres(event.metres)}, {_route(story, event.origin, event.to)}"
    text = went if event.metres else _("stays put")
    short = _ending_at(story, event.to, phrases.metres(round(event.metres, 1)))
    draft = tell_effect(story, event, text, short)
    if event.limit is not None:
        text = _("This move can cover up to %(distance)s.")
        draft.because(text % {"distance": phrases.metres(event.limit)}, event.rule)


def tell_teleport(story: Story, event: events.Teleported) -> None:
    text = _("teleports %(route)s") % {"route": _route(story, event.origin, event.to)}
    short = _ending_at(story, event.to, phrases.metres(_straight(event.origin, event.to)))
    draft = tell_effect(story, event, text, short)
    if event.fell_short:
        draft.because(_("The goal was too far, so the teleport stopped short of it."), "H5")


def tell_push(story: Story, event: events.Pushed) -> None:
    words = _("push: %(distance)s") if event.metres >= 0 else _("pull: %(distance)s")
    text = words % {"distance": phrases.metres(abs(event.metres))}
    draft = tell_effect(story, event, f"{text}, {_route(story, event.origin, event.to)}", text)
    draft.because(_("A push goes straight away from the user. A pull stops 1 m short."), event.rule)
    if working := event.working:
        tell_throws(draft, _("push"), [working])
        explain_working(draft, _("push"), working, math.trunc(working.uncut))


def tell_path(story: Story, event: events.PathTravelled) -> None:
    """Timeline's free movement. Moves in Turns, and teleports, are told with their steps."""
    bounds = pairwise([0, *event.jumps, len(event.points)])
    stretches = [event.points[start:end] for start, end in bounds if end - start > 1]
    walked = sum(math.dist(*leg) for each in stretches for leg in pairwise(each))
    if not SYSTEMS[story.document.rules.system].has("movement") or round(walked, 1) == 0:
        return
    routes = (_route(story, each[0], each[-1]) for each in stretches if len(set(each)) > 1)
    draft = story.about(event, "path", "movement")
    draft.time = None
    draft.say(_("moves %(route)s") % {"route": phrases.listed(routes)})
    draft.say(phrases.metres(round(walked, 1)), brief="")
    # The length of the way would tell the fighter's speed, which its two ends don't.
    if away := sum(_straight(each[0], each[-1]) for each in stretches):
        moved = _("moves by %(distance)s") % {"distance": phrases.metres(away)}
        moved = _ending_at(story, stretches[-1][-1], moved)
        mover = event.fighters[0]
        draft.gist = Gist(doer=mover, action="", target=mover, effects=(moved,))
    draft.because(_("Movement is free, and goes on beside all actions."), event.rule)


def _ending_at(story: Story, end: Point, move: str) -> str:
    """A summary gives no coordinates, but names the landmark that was reached."""
    if beside := places.beside(end, story.names):
        return _("%(move)s, now %(beside)s") % {"move": move, "beside": beside}
    return move


def _straight(origin: Point, to: Point) -> float:
    return round(math.dist(origin, to), 1)


def _route(story: Story, origin: Point, to: Point) -> str:
    return f"{places.position(origin, story.names)} → {places.position(to, story.names)}"
