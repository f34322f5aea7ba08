"""A round's opening: the latest result before it, with the master's adjustments replayed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from apps import engine
from apps.engine.document import Fighter as State
from apps.engine.document import StateChange
from apps.engine.lineup import behind_owners, remaining
from apps.engine.state import changed, within_bounds
from apps.scenes.models import Adjustment, AdjustmentKind, Fighter, Result, Round
from apps.scenes.order import with_newcomer


def rebuild_opening(round_: Round) -> None:
    replay = _replayed(round_)
    round_.states = remaining({key: replay.state_of(key) for key in replay.order})
    round_.order = replay.order
    # With those who left, since one who leaves unseen stays unseen.
    round_.covert = sorted({*covert_in(replay.states), *replay.gone_unseen})
    round_.order = order_of_play(round_)
    round_.save(update_fields=["opening", "order", "covert"])


def order_of_play(round_: Round) -> list[str]:
    """The round's order, once the rule book has had its say."""
    if not round_.scene.rule_system.has("initiative"):
        return list(round_.order)
    return engine.turn_order(round_.book.document(round_.states, {}, order=round_.order))


def covert_in(states: Mapping[str, State]) -> list[str]:
    return sorted(key for key, state in states.items() if state.covert)


def latest_result(round_: Round) -> Result | None:
    return round_.results.order_by("-version").first()


def pass_first_place(order: list[str], covert: list[str]) -> list[str]:
    """The covert are passed over: an order that seemed not to change would betray them."""
    first = next((place for place, key in enumerate(order) if key not in covert), 0)
    return order[first + 1 :] + order[: first + 1]


def state_on_leaving(fighter: Fighter) -> State | None:
    """None only for an imported fighter whose leaving is not on the record."""
    left = Adjustment.objects.filter(fighter=fighter, kind=AdjustmentKind.LEFT).last()
    replay = _replayed(left.round) if left else None
    return replay.state_of(fighter.key) if replay and fighter.key in replay.states else None


def come_back(left: State, entering: State) -> State:
    """As it left, but for its sheet and how it enters. A charge is not held through an absence."""
    entrance = StateChange(
        side=entering.side,
        at=entering.at,
        covert=entering.covert,
        stats=entering.stats,
        charging=None,
    )
    back = changed(left, entrance)
    # Its keeper may have come back too, as a new fighter.
    bond = {"owner": entering.owner, "obeys": entering.obeys} if entering.owner else {}
    return back.model_copy(update=bond)


@dataclass
class _Replay:
    round: Round
    # With those who leave in this round.
    states: dict[str, State] = field(default_factory=dict)
    order: list[str] = field(default_factory=list)
    # The covert fighters who left in earlier rounds.
    gone_unseen: set[str] = field(default_factory=set)
    # The key under which each player's character left in this round, by the character's id.
    _just_left: dict[int | None, str] = field(default_factory=dict)

    def state_of(self, key: str) -> State:
        """Bounded only now, since a later adjustment may have raised the maximum again."""
        return within_bounds(self.states[key], self.round.book.definitions)

    def apply(self, adjustment: Adjustment) -> None:
        fighter = adjustment.fighter
        if fighter is None:
            places = {key: place for place, key in enumerate(adjustment.reordering.order)}
            self.order.sort(key=lambda key: places.get(key, len(places)))
            return
        match adjustment.kind:
            case AdjustmentKind.JOINED:
                self._join(fighter, adjustment.first_state)
            case AdjustmentKind.CHANGED if fighter.key in self.states:
                self.states[fighter.key] = changed(self.states[fighter.key], adjustment.change)
            case AdjustmentKind.LEFT if fighter.key in self.order:
                self.order.remove(fighter.key)
                if fighter.is_one_of_a_kind:
                    self._just_left[fighter.character_id] = fighter.key

    def _join(self, fighter: Fighter, state: State) -> None:
        # A correction may have changed how it left since it came back.
        if fighter.is_one_of_a_kind and (earlier := self._just_left.pop(fighter.character_id, "")):
            state = come_back(self.state_of(earlier), state)
        self.states[fighter.key] = state
        self.order = with_newcomer(fighter.key, self.states, self.order)


def _replayed(round_: Round) -> _Replay:
    replay = _inherited(round_)
    for adjustment in round_.adjustments.select_related("fighter"):
        replay.apply(adjustment)
    return replay


def _inherited(round_: Round) -> _Replay:
    previous = round_.scene.rounds.filter(number=round_.number - 1).first()
    result = latest_result(previous) if previous else None
    if previous is None or result is None:
        return _Replay(round_)
    order = list(previous.order)
    if round_.scene.passes_first_place:
        order = behind_owners(pass_first_place(order, previous.covert), result.states)
    states = {key: _as_if_staying(state) for key, state in result.states.items()}
    return _Replay(round_, states, order, set(previous.covert) - set(previous.order))


def _as_if_staying(state: State) -> State:
    """Only an adjustment takes a fighter out, so that a master can undo it."""
    if state.stays == 0:
        state = state.without("stays")
    return state.without("fled") if state.fled else state
