from collections.abc import Iterator, Mapping

from apps.engine.checks import Check, Question
from apps.engine.common.actions import Orders
from apps.engine.common.system import NUMBERS, System
from apps.engine.common.world import World
from apps.engine.document import Ability, RoundDocument
from apps.engine.stats import DEFAULT_STATS
from apps.engine.timeline.concentration import check
from apps.engine.timeline.length import play
from apps.engine.timeline.questions import questions


class Timeline(System):
    key = "timeline"
    features = NUMBERS | {"clock", "concentration", "concealment", "responses", "movement"}
    built_in = {"other": Ability(), "wait": Ability(cost=0)}
    stats = frozenset(DEFAULT_STATS)
    movement_clause = "T14"

    def play(self, document: RoundDocument, orders: Mapping[str, Orders]) -> World:
        return play(document, orders, self)

    def check(self, document: RoundDocument, fighter_id: str, orders: Orders) -> Check:
        return check(document, fighter_id, orders)

    def questions(self, world: World, orders: Mapping[str, Orders]) -> Iterator[Question]:
        return questions(world, orders)
