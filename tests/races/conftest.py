import pytest

from tests.fights import make_duel


@pytest.fixture
def duel(transactional_db, settings, tmp_path):
    """Committed, so that other connections see it. Round 1 is published."""
    settings.RATE_LIMITS, settings.MEDIA_ROOT = {}, tmp_path
    duel = make_duel()
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.publish()
    return duel
