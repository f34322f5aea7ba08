"""Playing a round as it stands. Nothing here writes, so it needs no lock."""

from collections import defaultdict
from dataclasses import dataclass

from django.utils.functional import cached_property
from pydantic import ValidationError

from apps import engine
from apps.common.types import Json
from apps.engine.document import Declaration, RoundDocument, StepRuling
from apps.engine.events import AttackLanded
from apps.posts.models import Post
from apps.posts.selectors import action_posts
from apps.reports.declared import Declared
from apps.reports.names import Names
from apps.reports.ruling_keys import WHOLE_ACTION, Aim, split_key
from apps.resolution.models import Ruling
from apps.resolution.rulings import fitting_rulings, with_rulings
from apps.scenes.models import Fighter, Result, Round
from apps.scenes.openings import latest_result
from apps.scenes.pruning import Dropped, prune
from apps.scenes.selectors import fighters_of
from apps.scenes.viewer import names_of


@dataclass(frozen=True)
class Play:
    """A round with its outcome, as of `round.version`. For masters' eyes only."""

    round: Round
    fighters: dict[str, Fighter]
    posts: dict[str, Post]
    document: RoundDocument
    outcome: engine.Outcome
    # The rulings in the document, and those left out of it, such as one about a step that is gone.
    rulings: list[Ruling]
    lapsed: list[Ruling]
    dropped: list[Dropped]
    # The published result that this play would correct, if there is one.
    corrects: Result | None = None

    @cached_property
    def names(self) -> Names:
        return names_of(list(self.fighters.values()), self.round)

    @cached_property
    def declared(self) -> Declared:
        return Declared(self.document)

    @cached_property
    def blows(self) -> dict[str | None, list[AttackLanded]]:
        """By step."""
        blows = defaultdict(list)
        for blow in self.outcome.events_of(AttackLanded):
            blows[blow.step].append(blow)
        return dict(blows)

    @property
    def edition(self) -> int:
        """The version that its result would have."""
        return self.corrects.version + 1 if self.corrects else 1

    @property
    def has_newer_rules(self) -> bool:
        """Whether rules corrected since the published result make its round come out otherwise."""
        published = self.corrects
        if published is None or published.engine_revision >= engine.REVISION:
            return False
        return bool(engine.play(published.round_document).to_json() != published.outcome)

    def step_ruling(self, step: str) -> StepRuling:
        return self.document.rulings.steps.get(step) or StepRuling()

    def ruled(self, scope: str, subject: str = "") -> Json:
        """The rulings that stand on one subject, by key, as a form starts from them."""
        return {
            ruling.key: ruling.value
            for ruling in self.rulings
            if ruling.subject == subject and ruling.scope == scope
        }

    def latest_reason(self, scope: str, subject: str = "", aim: Aim = WHOLE_ACTION) -> str:
        own = (each for each in reversed(self.rulings) if each.place[:2] == (scope, subject))
        return next(
            (each.reason for each in own if each.reason and split_key(each.key)[0] == aim), ""
        )


def play_round(round_: Round) -> Play:
    return play_with(round_, list(round_.rulings.all()))


def play_with(round_: Round, rulings: list[Ruling]) -> Play:
    """Play the round under these rulings, which need not be saved."""
    fighters = fighters_of(round_.scene)
    posts = action_posts(round_)
    corrects = latest_result(round_) if round_.is_published else None

    def play(*, thoroughly: bool) -> Play:
        dropped: list[Dropped] = []
        if corrects:
            document = corrects.round_document
        else:
            document, dropped = _declared_document(round_, fighters, posts, thoroughly)
        fitting = fitting_rulings(rulings, document, round_.book, thoroughly=thoroughly)
        places = {ruling.place for ruling in fitting}
        lapsed = [ruling for ruling in rulings if ruling.place not in places]
        document = with_rulings(document, fitting, round_.book)
        outcome = engine.play(document)
        return Play(round_, fighters, posts, document, outcome, fitting, lapsed, dropped, corrects)

    try:
        return play(thoroughly=False)
    except (engine.DocumentError, ValidationError):
        # Rare: an edit pulled the ground from under a step or a ruling, or a limit is passed.
        return play(thoroughly=True)


def _declared_document(
    round_: Round, fighters: dict[str, Fighter], posts: dict[str, Post], thoroughly: bool
) -> tuple[RoundDocument, list[Dropped]]:
    declared: dict[str, Declaration | None] = dict(round_.declared_defaults)
    if round_.is_open:
        # A preview shows what closing now would bring.
        declared = {key: fighter.declared_by_default for key, fighter in fighters.items()}
    declared |= {key: post.declared for key, post in posts.items()}
    in_order = {
        fighters[key]: declaration
        for key in round_.order
        if (declaration := declared.get(key)) and declaration.model_fields_set
    }
    declarations, dropped = prune(round_, in_order, thoroughly=thoroughly)
    document = round_.book.document(
        round_.states, declarations, order=round_.order, seed=round_.seed
    )
    return document, dropped
