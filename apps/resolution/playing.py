"""Playing a round as it stands. Nothing here writes, so it needs no lock."""

from dataclasses import dataclass
from functools import cached_property

from apps import engine
from apps.common.types import Json
from apps.posts.models import Post
from apps.posts.selectors import action_posts
from apps.reports.declared import Declared
from apps.reports.names import Names
from apps.resolution.models import Ruling
from apps.resolution.rulings import fitting_rulings, rulings_document
from apps.scenes.documents import round_document, strings_in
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
    document: Json
    outcome: Json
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
        return bool(engine.resolve(published.document) != published.outcome)

    def ruled(self, scope: str, subject: str = "") -> Json:
        """The rulings that stand on one subject, by key."""
        return {
            ruling.key: ruling.value
            for ruling in self.rulings
            if ruling.subject == subject and ruling.scope == scope
        }

    def latest_reason(self, scope: str, subject: str = "") -> str:
        own = (each for each in reversed(self.rulings) if each.place[:2] == (scope, subject))
        return next((each.reason for each in own if each.reason), "")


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
            document = corrects.document
        else:
            document, dropped = _declared_document(round_, fighters, posts, thoroughly)
        document = _with_abilities_of(rulings, document, round_)
        fitting = fitting_rulings(rulings, document, thoroughly=thoroughly)
        places = {ruling.place for ruling in fitting}
        lapsed = [ruling for ruling in rulings if ruling.place not in places]
        document = {**document, "rulings": rulings_document(fitting)}
        outcome = engine.resolve(document)
        return Play(round_, fighters, posts, document, outcome, fitting, lapsed, dropped, corrects)

    try:
        return play(thoroughly=False)
    except engine.DocumentError:
        # Rare: an edit pulled the ground from under a step or a ruling, or a limit is passed.
        return play(thoroughly=True)


def _with_abilities_of(rulings: list[Ruling], document: Json, round_: Round) -> Json:
    """A document has only the abilities in use, and a ruling on a closing state can name more."""
    book = round_.rulebook["abilities"]
    named = strings_in([ruling.value for ruling in rulings])
    more = {key: book[key]["spec"] for key in named if key in book}
    return {**document, "abilities": more | document["abilities"]}


def _declared_document(
    round_: Round, fighters: dict[str, Fighter], posts: dict[str, Post], thoroughly: bool
) -> tuple[Json, list[Dropped]]:
    defaults = round_.defaults
    if round_.is_open:
        # A preview shows what closing now would bring.
        defaults = {key: fighter.standing_default for key, fighter in fighters.items()}
    declared = defaults | {key: post.declaration for key, post in posts.items()}
    in_order = {fighters[key]: declared[key] for key in round_.order if declared.get(key)}
    declarations, dropped = prune(round_, in_order, thoroughly=thoroughly)
    return round_document(round_, declarations), dropped
