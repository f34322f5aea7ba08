"""What each fighter did and met in a round, as far as the reader may see it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from apps.engine import Outcome, events
from apps.engine.document import RoundDocument
from apps.reports import phrases
from apps.reports.declarations import describe_action
from apps.reports.declared import Declared
from apps.reports.language import format_number
from apps.reports.language import gettext as _
from apps.reports.names import Names
from apps.reports.outcomes import CANCELLATIONS, OUTCOMES, comparison_sign

CHARTED = (
    events.StepStarted,
    events.StepDone,
    events.StepFailed,
    events.StepCancelled,
    events.AttackLanded,
    events.AttackFoundNobody,
    events.ResponseFired,
    events.Fell,
)


@dataclass(frozen=True, slots=True)
class Mark:
    """Something that happened at one moment. `kind` is one of `charts.marks.SHAPES`."""

    kind: str
    time: float
    text: str


@dataclass(slots=True)
class ChartedStep:
    """A step. In Timeline it has a `start` if it began. Its `results` are its blows, or its end."""

    action: str
    target: str
    is_response: bool
    start: float | None = None
    end: float = 0
    results: list[Mark] = field(default_factory=list)

    @property
    def label(self) -> str:
        return f"{self.action} → {self.target}" if self.target else self.action

    @property
    def is_lost(self) -> bool:
        return any(result.kind == "cancelled" for result in self.results)

    @property
    def text(self) -> str:
        results = "; ".join(result.text for result in self.results)
        return f"{self.label}: {results}" if results else self.label


@dataclass(slots=True)
class Track:
    """`moments` are what befell the fighter: its reactions, the hits that it took, its fall."""

    steps: dict[str, ChartedStep] = field(default_factory=dict)
    moments: list[Mark] = field(default_factory=list)


class Tracks:
    def __init__(
        self, document: RoundDocument, outcome: Outcome, names: Names, *, shows_numbers: bool
    ) -> None:
        self.by_fighter = {key: Track() for key in names.fighters if key in document.fighters}
        self._names = names
        self._declared = Declared(document)
        self._shows_numbers = shows_numbers
        for event in self._visible(outcome):
            if isinstance(event, events.StepEvent):
                self._add_step_event(event)
            else:
                self._add_moment(event)

    def _visible(self, outcome: Outcome) -> Iterator[events.Event]:
        for event in outcome.events:
            if not isinstance(event, CHARTED):
                continue
            # A fall is about its fighter alone, whoever brought it about.
            involved = event.fighters[:1] if isinstance(event, events.Fell) else event.fighters
            if all(fighter in self.by_fighter for fighter in involved):
                yield event

    def _add_moment(self, event: events.Event) -> None:
        moments = self.by_fighter[event.fighters[0]].moments
        if isinstance(event, events.ResponseFired):
            moments.append(Mark("trigger", event.time or 0, _("a response is set off")))
        else:
            moments.append(Mark("down", event.time or 0, _("goes down")))

    def _add_step_event(self, event: events.StepEvent) -> None:
        if not (step := self._step(event)):
            return
        time = event.time or 0
        match event:
            case events.StepStarted():
                step.start, step.end = time, event.ends
            case events.AttackLanded():
                self._add_blow(step, event)
            case events.StepCancelled():
                step.end = min(step.end, time)
                step.results.append(Mark("cancelled", time, str(CANCELLATIONS[event.why])))
            case events.AttackFoundNobody():
                step.results.append(Mark("miss", time, _("nobody is caught")))
            case _:
                kind = "done" if isinstance(event, events.StepDone) else "failed"
                step.end = time
                step.results.append(Mark(kind, time, str(OUTCOMES[kind])))

    def _step(self, event: events.StepEvent) -> ChartedStep | None:
        key = event.step or ""
        entry = self._declared.steps[key]
        if not all(each in self.by_fighter for each in entry.guides):
            return None
        steps = self.by_fighter[entry.fighter].steps
        if key not in steps:
            several = entry.step.also or self._declared.radius(key) is not None
            aimed = event.target != entry.fighter and not several
            target = self._names.fighters.get(event.target or "", "") if aimed else ""
            steps[key] = ChartedStep(
                describe_action(entry.step, self._names), target, bool(entry.response)
            )
        return steps[key]

    def _add_blow(self, step: ChartedStep, blow: events.AttackLanded) -> None:
        time, text = blow.time or 0, str(OUTCOMES[blow.outcome])
        if self._shows_numbers and blow.decided_by == "comparison" and blow.outcome != "blocked":
            accuracy, evasion = map(format_number, (blow.accuracy.total, blow.evasion.total))
            compared = f"{accuracy} {comparison_sign(blow)} {evasion}"
            text = phrases.with_notes(text, [blow.degree or "", compared])
        moments = self.by_fighter[blow.target].moments
        if self._shows_numbers and blow.defended and blow.reaction and blow.reaction.at is not None:
            moments.append(Mark("reaction", blow.reaction.at, _("reacts to an attack")))
        if blow.outcome == "hit":
            moments.append(Mark("struck", time, _("takes a hit")))
        if blow.damage and blow.damage.total:
            text += f", {phrases.health_change(-blow.damage.total)}"
        if not step.target:
            text = f"{self._names.fighter(blow.target)}: {text}"
        step.results.append(Mark(blow.outcome, time, text))
