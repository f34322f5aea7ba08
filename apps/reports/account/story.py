"""An account while it is being written: the drafts of its lines, and what was declared."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from django.utils.functional import cached_property

from apps.engine import Outcome
from apps.engine.document import Declaration, RoundDocument
from apps.engine.document.values import Model
from apps.engine.events import Event, PoolChanged
from apps.engine.references import references
from apps.reports import phrases
from apps.reports.account.lines import Gist, Line, LineKind, Reason, Reveals
from apps.reports.declared import Declared
from apps.reports.idle import idle_rulings
from apps.reports.names import Names


@dataclass(slots=True, kw_only=True)
class Draft:
    """A line that reads `time · subject: part, part`. It names fighters through `name` alone."""

    key: str
    kind: LineKind
    place: float
    names: Names
    # The steps that a player has attached a roll to.
    attached_steps: frozenset[str] = frozenset()
    time: float | None = None
    subject: str = ""
    step: str | None = None
    response: str | None = None
    target: str | None = None
    blow: int = 1
    outcome: str = ""
    masters_only: bool = False
    reveals: Reveals = ""
    is_a_repeat: bool = False
    # Stands in for the parts while there are none.
    otherwise: str = ""
    # Follows the parts.
    ending: str = ""
    # The blow's accuracy and damage, where the line states them, for its rolls to add up to.
    totals: dict[str, float] = field(default_factory=dict)
    fighters: list[str] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)
    brief_parts: list[str] = field(default_factory=list)
    why: dict[str, Reason] = field(default_factory=dict)
    gist: Gist | None = None

    def involve(self, fighter: str) -> None:
        if fighter not in self.fighters:
            self.fighters.append(fighter)

    def involve_those_in(self, value: Model) -> None:
        for each in references(value):
            if each.kind == "fighter":
                self.involve(each.key)

    def name(self, fighter: str) -> str:
        self.involve(fighter)
        return self.names.fighter(fighter)

    def say(self, text: str, brief: str | None = None) -> None:
        self.parts.append(text)
        self.brief_parts.append(text if brief is None else brief)

    def say_once(self, text: str) -> None:
        if text not in self.parts:
            self.say(text)

    def judge(self, verdict: str, *notes: str) -> None:
        """Put how the action ended into the gist."""
        if self.gist:
            self.gist = replace(self.gist, verdict=verdict, notes=tuple(filter(None, notes)))

    def affect(self, fighter: str, effect: str) -> None:
        """Put what came to the target, or else to the doer, into the gist."""
        if self.gist and fighter == self.gist.target:
            self.gist = replace(self.gist, effects=(*self.gist.effects, effect))
        elif self.gist:
            self.gist = replace(self.gist, on_doer=(*self.gist.on_doer, effect))

    def affect_health(self, fighter: str, amount: float) -> None:
        if self.gist and fighter == self.gist.target:
            self.gist = replace(self.gist, health=self.gist.health + amount)
        else:
            self.affect(fighter, phrases.health_change(amount))

    def say_deed(self, text: str) -> None:
        """For a line about one fighter, whose name and this text make a sentence."""
        self.say(text)
        self.gist = Gist(doer=self.fighters[0], action="", target=self.fighters[0], effects=(text,))

    def because(self, text: str, rule: str, reveals: Reveals = "") -> None:
        self.why[text] = Reason(text, rule, reveals)

    def finished(self) -> Line:
        opening = "" if self.time is None else f"{phrases.seconds(self.time)} · "
        if self.subject:
            opening += f"{self.subject}: "
        return Line(
            key=self.key,
            kind=self.kind,
            text=opening + (phrases.listed(self.parts) or self.otherwise) + self.ending,
            brief=opening + (phrases.listed(self.brief_parts) or self.otherwise) + self.ending,
            fighters=tuple(self.fighters),
            step=self.step,
            response=self.response,
            target=self.target,
            blow=self.blow,
            outcome=self.outcome,
            masters_only=self.masters_only,
            reveals=self.reveals,
            why=tuple(self.why.values()),
            gist=self._gist_that_matters(),
            is_a_repeat=self.is_a_repeat,
            opening=opening,
            ending=self.ending,
        )

    def _gist_that_matters(self) -> Gist | None:
        """An area's opening line leaves it to the blows, unless it has effects of its own."""
        gist = self.gist
        return gist if gist and (self.outcome or gist.health or gist.effects) else None


class Story:
    def __init__(
        self,
        document: RoundDocument,
        outcome: Outcome,
        names: Names,
        reasons: Mapping[tuple[str, str], str],
        attached: Mapping[tuple[str, str], int],
    ) -> None:
        self.document = document
        self.outcome = outcome
        self.names = names
        self.reasons = reasons
        self.attached = attached
        self._attached_steps = frozenset(step for step, _key in attached)
        self.declared = Declared(document)
        self.idle_rulings = idle_rulings(document, outcome)
        # The position of the event being told, which is where its line goes.
        self.place = 0
        self.drafts: dict[str, Draft] = {}
        self.by_step: dict[str, list[Draft]] = {}

    def add(self, key: str, kind: LineKind, event: Event | None = None) -> Draft:
        """Begin a line. One that repeats a key, such as a second fall, gets a number."""
        unique, count = key, 1
        while unique in self.drafts:
            count += 1
            unique = f"{key}:{count}"
        draft = self.drafts[unique] = Draft(
            key=unique,
            kind=kind,
            place=self.place,
            names=self.names,
            attached_steps=self._attached_steps,
        )
        if event:
            draft.time = event.time
        return draft

    def about(self, event: Event, topic: str, kind: LineKind = "state") -> Draft:
        """Begin a line about the event's own fighter, and nobody else."""
        draft = self.add(f"{topic}:{event.fighter}", kind, event)
        draft.subject = draft.name(event.fighters[0])
        return draft

    def declaration_of(self, event: Event) -> Declaration:
        return self.document.declarations.get(event.fighters[0]) or Declaration()

    def of_step(self, step: str | None) -> Draft | None:
        drafts = self.by_step.get(step or "")
        return drafts[0] if drafts else None

    def of_blow(self, step: str | None, target: str, blow: int) -> Draft | None:
        drafts = self.by_step.get(step or "", [])
        return next((each for each in drafts if (each.target, each.blow) == (target, blow)), None)

    def of_effect(self, step: str | None, fighter: str) -> Draft | None:
        """The line of that step on which its effect on `fighter` is best told."""
        drafts = self.by_step.get(step or "", [])
        aimed = [each for each in drafts if each.target == fighter]
        if not aimed:
            # An area's opening line comes first, and depends on nobody being seen.
            aimed = [each for each in drafts if each.fighters[0] == fighter]
            return next((each for each in aimed if each.outcome not in {"miss", "blocked"}), None)
        return next((each for each in reversed(aimed) if each.outcome == "hit"), aimed[-1])

    @cached_property
    def absorbing(self) -> Mapping[tuple[str | None, str | None, int], list[str]]:
        """The pools that took a blow's damage, by its step, its target and its number (G3)."""
        pools: dict[tuple[str | None, str | None, int], list[str]] = {}
        for event in self.outcome.events_of(PoolChanged):
            for change in event.changes:
                if change.cause == "absorbed":
                    blow = change.step, event.fighter, change.blow
                    pools.setdefault(blow, []).append(event.pool)
        return pools

    def is_public(self, fighter: str) -> bool:
        """Whether naming the fighter in passing keeps a line within everyone's sight."""
        return fighter in self.names.fighters and not self.ends_covert(fighter)

    def ends_covert(self, fighter: str) -> bool:
        return fighter in self.outcome.fighters and self.outcome.fighters[fighter].covert

    def lines(self) -> list[Line]:
        return [each.finished() for each in sorted(self.drafts.values(), key=lambda d: d.place)]
