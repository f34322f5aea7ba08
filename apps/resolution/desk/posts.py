"""What each fighter wrote and declared, and what needs the master's attention in it."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from apps.pictures.faces import Face
from apps.posts.models import Post
from apps.reports.declarations import describe_declaration
from apps.resolution.desk.lines import anchor_of
from apps.resolution.desk.statuses import StatusPicker, status_picker
from apps.resolution.playing import Play
from apps.scenes.models import Fighter
from apps.scenes.waiting import awaited

PROBLEMS = {
    "over_concentration": _("The declaration needs more concentration than there is."),
    "vigilance_without_alert": _("Points in vigilance do nothing without being on guard."),
    "over_slots": _("There are more actions than the turn allows."),
    "conflict": _("Two of the actions exclude each other."),
    "waiver_in_pvp": _("A waiver doesn’t count in PvP."),
    "too_far": _("A move goes beyond its limit."),
    "unprepared": _("An ability isn’t prepared."),
    "no_uses": _("An ability has no uses left."),
    "cooling_down": _("An ability is still cooling down."),
    "no_item": _("An action needs an item that isn’t there, or isn’t in hand."),
    "no_resource": _("An action costs more than is left to pay it with."),
}


@dataclass(frozen=True, slots=True)
class Action:
    text: str
    # Its line in the account, if it has one.
    anchor: str


@dataclass(frozen=True, slots=True)
class Submission:
    """Its parts are worked out on demand, since most redraws leave the posts as they are."""

    play: Play
    fighter: Fighter

    @property
    def post(self) -> Post | None:
        return self.play.posts.get(self.fighter.key)

    @property
    def face(self) -> Face:
        return self.play.names.face(self.fighter.key)

    def actions(self) -> list[Action]:
        return _actions(self.play, self.fighter)

    def statuses(self) -> StatusPicker:
        return status_picker(self.play, self.fighter.key)


@dataclass(frozen=True, slots=True)
class Fault:
    """One problem, and everyone whose declaration has it."""

    text: str
    fighters: list[Fighter]


@dataclass(frozen=True, slots=True)
class Absence:
    """The names of fighters without a post, and what they do instead. No `actions` is nothing."""

    names: list[str]
    actions: tuple[str, ...]


def submissions(play: Play) -> list[Submission]:
    """In the order of turns. Against a clock, players come first: theirs is the prose to read."""
    fighters = [play.fighters[key] for key in play.round.order]
    if play.round.book.system.has("clock"):
        fighters.sort(key=lambda each: each.is_npc)
    return [Submission(play, each) for each in fighters]


def faults(play: Play) -> list[Fault]:
    found = {(problem.code, problem.fighter) for problem in play.outcome.problems}
    every_kind = (
        Fault(str(text), [play.fighters[key] for key in play.round.order if (code, key) in found])
        for code, text in PROBLEMS.items()
    )
    return [fault for fault in every_kind if fault.fighters]


def absences(play: Play) -> list[Absence]:
    alike: dict[tuple[str, ...], list[str]] = {}
    for fighter in awaited(play.round, play.fighters.values(), play.posts):
        actions = tuple(action.text for action in _actions(play, fighter))
        alike.setdefault(actions, []).append(fighter.name)
    return [Absence(names, actions) for actions, names in alike.items()]


def _actions(play: Play, fighter: Fighter) -> list[Action]:
    post = play.posts.get(fighter.key)
    declaration = post.declared if post else play.document.declarations.get(fighter.key)
    if declaration is None:
        return []
    return [
        Action(line.text, anchor_of(f"step:{line.id}") if line.id in play.declared.steps else "")
        for line in describe_declaration(declaration, play.names)
    ]
