"""Two masters at once: the ledger counts each fight once, whoever comes first."""

import pytest

from apps.campaigns.rulebook import book_of
from apps.scenes.ledger.present import present_state
from apps.scenes.ledger.rewards import Reward
from apps.scenes.services.fights import end_fight
from tests.races.interleaving import interleaver
from tests.scenes.keeping import hit_bo, rematch


@pytest.mark.parametrize(("is_the_same", "health", "evasion"), [(True, 6, 4), (False, 2, 5)])
def test_two_endings_at_once(duel, is_the_same, health, evasion):
    other, bo = duel, duel.bo.character
    if not is_the_same:
        other = rematch(duel)
        hit_bo(other)

    def end_and_look(fight):
        rewards = {bo: [Reward("stats", "evasion", 1)]}
        end_fight(fight.scene, fight.master, kept=["health"], rewards=rewards)
        state = present_state(bo, book_of(duel.campaign))
        return state.health, state.stats["evasion"]

    with interleaver() as racing:
        tries = racing.tries(lambda: end_and_look(duel), lambda: end_and_look(other), step=3)
        # The later of the two sees both.
        assert {min(first, second) for _gap, first, second in tries} == {(health, evasion)}
