"""What a viewer may see of fighters and results. Each type lists what is allowed, and no more."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from django.utils.translation import pgettext

from apps.campaigns.copy_layout import CopyLayout
from apps.engine.document import Definitions
from apps.engine.document import Fighter as State
from apps.engine.state import is_down
from apps.pictures.faces import Face
from apps.reports.account import Gist, Reason
from apps.reports.company import creature_notes, initiative_in_words
from apps.reports.names import Names
from apps.reports.states import StateSummary, describe_state
from apps.reports.summaries import Distances, describe_deeds, describe_received
from apps.reports.supplies import PoolSummary, describe_items, describe_pools
from apps.reports.times import with_short_times
from apps.ruleset.keys.state import OUTWARD_KEYS
from apps.scenes.account import StoredLine
from apps.scenes.models import Fighter, Result, Round, Side, Whisper
from apps.scenes.viewer import Viewer, names_of, side_name


@dataclass(frozen=True)
class SeenFighter:
    key: str
    name: str
    face: Face
    side: str
    side_name: str
    is_covert: bool
    state: StateSummary
    # These two are empty where the scene hides them.
    pools: tuple[PoolSummary, ...] = ()
    items: tuple[str, ...] = ()
    # Whose creature it is, and on what terms.
    bond: tuple[str, ...] = ()
    # A result has neither, so that it is the same for all the players and is drawn once.
    stats: dict[str, float] = field(default_factory=dict)
    initiative: str = ""

    @property
    def details(self) -> list[str]:
        """All but health that is worth saying of its state."""
        state = self.state
        return [
            *state.conditions,
            *filter(None, [state.charge, state.note]),
            *state.limits,
            *self.bond,
        ]

    @property
    def summary(self) -> str:
        return " · ".join([self.state.health_text, *map(str, self.pools), *self.details])


@dataclass(frozen=True)
class SeenLine:
    key: str
    kind: str
    outcome: str
    text: str
    why: list[Reason]
    # Only masters get such a line at all.
    is_hidden: bool
    # What summaries may take from it: its gist, or else the master's words for what mattered.
    gist: Gist | None = None
    remark: str = ""


@dataclass(frozen=True)
class SeenSummary:
    """The round as it went for one fighter."""

    fighter: SeenFighter
    deeds: list[str]
    received: list[str]
    distances: list[str]

    @property
    def rows(self) -> list[tuple[str, str]]:
        """Labels and their texts, without those that have nothing to say."""
        rows = [
            (pgettext("summary", "Does"), self.deeds),
            (pgettext("summary", "Receives"), self.received),
            (pgettext("summary", "Distances"), self.distances),
        ]
        return [(label, "; ".join(parts)) for label, parts in rows if parts]


@dataclass(frozen=True)
class SeenWhisper:
    recipient: str
    text: str


@dataclass(frozen=True)
class SeenResult:
    round_number: int
    version: int
    narration_html: str
    lines: list[SeenLine]
    fighters: list[SeenFighter]
    next_up: list[str]
    whispers: list[SeenWhisper]
    correction_reason: str
    published_at: datetime
    summaries: list[SeenSummary]
    scene_title: str
    copy_layout: CopyLayout

    @property
    def remarks(self) -> list[str]:
        """They go under no fighter: the master may have reworded a line to hide whose it is."""
        return [line.remark for line in self.lines if line.remark]

    @property
    def is_summed_up(self) -> bool:
        """If not, as in a result that release 0.1.0 stored, only the account says what happened."""
        return any(line.gist or line.remark for line in self.lines)


def see_fighters(
    viewer: Viewer,
    round_: Round,
    states: Mapping[str, State],
    *,
    only: Container[str] | None = None,
) -> list[SeenFighter]:
    """The fighters in `states`, a round's opening or a result's closing, or `only` some by key."""
    names = viewer.names_in(round_)
    return [
        _see_with_numbers(viewer, fighter, states[fighter.key], names)
        for fighter in _present(viewer, round_, states, only)
    ]


def see_states(viewer: Viewer, round_: Round, states: Mapping[str, State]) -> dict[str, State]:
    """The states as a map or a check of a declaration may use them, without what is hidden."""
    seen = {
        fighter.key: states[fighter.key]
        if viewer.commands(fighter)
        else _outward(states[fighter.key], round_.book.definitions)
        for fighter in _present(viewer, round_, states)
    }
    # A document can't name a commander whom it doesn't have.
    return {
        key: state if state.obeys is None or state.obeys in seen else state.without("obeys")
        for key, state in seen.items()
    }


def see_opening(viewer: Viewer, round_: Round) -> dict[str, State]:
    """`see_states` of the round's opening, once for the map, the menu and each fighter's check."""
    for states, seen in viewer.openings:
        if states is round_.states:
            return seen
    seen = see_states(viewer, round_, round_.states)
    viewer.openings.append((round_.states, seen))
    return seen


def see_result(
    viewer: Viewer,
    result: Result,
    whispers: Iterable[Whisper] = (),
    *,
    only: Container[str] | None = None,
) -> SeenResult:
    """With `only`, it describes and sums up no fighters but those."""
    round_, campaign = result.round, viewer.scene.campaign
    fighters = [
        _see_fighter(viewer, fighter, result.states[fighter.key], viewer.names_in(round_))
        for fighter in _present(viewer, round_, result.states, only)
    ]
    lines = _see_lines(viewer, result)
    return SeenResult(
        round_number=round_.number,
        version=result.version,
        narration_html=result.narration_html,
        lines=lines,
        fighters=fighters,
        next_up=_next_up(viewer, result, fighters),
        whispers=[
            SeenWhisper(whisper.recipient.name, whisper.text)
            for whisper in whispers
            if viewer.is_master or viewer.is_member(whisper.recipient_id)
        ],
        correction_reason=result.correction_reason,
        published_at=result.published_at,
        summaries=_summaries(viewer, result, fighters, lines),
        scene_title=viewer.scene.title,
        copy_layout=CopyLayout(campaign.copy_heading, campaign.copy_status_line),
    )


def present_at_the_end(viewer: Viewer, result: Result) -> list[Fighter]:
    return _present(viewer, result.round, result.states)


def seen_to_the_end(viewer: Viewer, result: Result) -> Names:
    """Whom a result's chart and map may draw: not one who slipped out of sight at its end."""
    return names_of(present_at_the_end(viewer, result), result.round, viewer.share_token)


def sees_pictures(viewer: Viewer, result: Result) -> bool:
    """A chart or a map's paths would tell what the master took out of the words.

    Lines about the covert don't count, or the missing picture would tell of them.
    """
    if not result.round.book.system.has("ground"):
        return False
    edited = (line for line in result.lines if line.wording or line.is_hidden)
    return viewer.is_master or not any(_is_in_view(viewer, result.round, line) for line in edited)


def _present(
    viewer: Viewer, round_: Round, states: Mapping[str, State], only: Container[str] | None = None
) -> list[Fighter]:
    return [
        fighter
        for fighter in viewer.fighters_in(round_)
        if only is None or fighter.key in only
        if not states[fighter.key].covert or viewer.commands(fighter)
    ]


def _next_up(viewer: Viewer, result: Result, fighters: list[SeenFighter]) -> list[str]:
    """A creature just summoned is in none of the result's states, so the newest round decides."""
    names = {fighter.key: fighter.name for fighter in fighters}
    newest = viewer.scene.current_round
    for key in set(result.next_up) - result.states.keys():
        newcomer = viewer.fighters.get(key)
        if newcomer and newcomer.is_summoned and newest and viewer.sees(key, newest):
            names[key] = newcomer.name
    return [names[key] for key in result.next_up if key in names]


def _outward(state: State, definitions: Definitions) -> State:
    """What anyone on the field can tell of a fighter."""
    outward = state.without(*state.model_fields_set - OUTWARD_KEYS)
    return outward.model_copy(update={"health": 0}) if is_down(state, definitions) else outward


def _see_fighter(viewer: Viewer, fighter: Fighter, state: State, names: Names) -> SeenFighter:
    side = state.side or Side.NONE
    return SeenFighter(
        key=fighter.key,
        name=fighter.name,
        face=viewer.face(fighter.name, fighter.character, side),
        side=side,
        side_name=side_name(viewer.scene, side),
        is_covert=state.covert,
        state=describe_state(state, names, exact_health=viewer.sees_health(fighter)),
        pools=describe_pools(state, names) if viewer.sees_pools(fighter) else (),
        items=describe_items(state, names) if viewer.sees_items(fighter) else (),
        bond=tuple(creature_notes(state, names)),
    )


def _see_with_numbers(viewer: Viewer, fighter: Fighter, state: State, names: Names) -> SeenFighter:
    sees_stats = names.book.system.has("actions") and viewer.sees_stats(fighter)
    return replace(
        _see_fighter(viewer, fighter, state, names),
        stats=_stats(state, names) if sees_stats else {},
        initiative=initiative_in_words(state) if viewer.commands(fighter) else "",
    )


def _stats(state: State, names: Names) -> dict[str, float]:
    # A maximum belongs to health or to a pool, which a scene may hide on their own.
    maxima = {"max_health", *names.book.rules.pools}
    return {key: value for key, value in state.stats.items() if key not in maxima}


def _shows(viewer: Viewer, round_: Round, line: StoredLine) -> bool:
    if line.is_hidden:
        return viewer.is_master
    return _is_in_view(viewer, round_, line)


def _is_in_view(viewer: Viewer, round_: Round, line: StoredLine) -> bool:
    is_open = not line.reveals or viewer.sees_workings(line.reveals)
    return is_open and all(viewer.sees(key, round_) for key in line.fighters)


def _summaries(
    viewer: Viewer, result: Result, fighters: list[SeenFighter], lines: list[SeenLine]
) -> list[SeenSummary]:
    names = viewer.names_in(result.round)
    gists = [line.gist for line in lines if line.gist]
    states = {each.key: result.states[each.key] for each in present_at_the_end(viewer, result)}
    distances = Distances(states, gists, names)
    about = defaultdict(list)
    for gist in gists:
        for key in {gist.doer, gist.target}:
            about[key].append(gist)
    return [
        SeenSummary(
            fighter,
            deeds=describe_deeds(fighter.key, about[fighter.key], names),
            received=describe_received(fighter.key, about[fighter.key], names),
            distances=distances.describe(fighter.key),
        )
        for fighter in fighters
    ]


def _see_lines(viewer: Viewer, result: Result) -> list[SeenLine]:
    lines = [line for line in result.lines if _shows(viewer, result.round, line)]
    texts = [line.text if viewer.sees_numbers else line.brief for line in lines]
    if result.round.book.system.has("clock"):
        texts = with_short_times(texts)
    return [_see_line(viewer, line, text) for line, text in zip(lines, texts, strict=True)]


def _see_line(viewer: Viewer, line: StoredLine, computed: str) -> SeenLine:
    # The master may have reworded a line to keep its facts back.
    why = () if line.wording and not viewer.is_master else line.why
    return SeenLine(
        key=line.key,
        kind=line.kind,
        outcome=line.outcome,
        text=line.wording or computed,
        why=[reason for reason in why if viewer.sees_workings(reason.reveals)],
        is_hidden=line.is_hidden,
        gist=None if line.is_hidden or line.wording else line.gist,
        remark=line.wording if line.gist and not line.is_hidden else "",
    )
