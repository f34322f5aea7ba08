import json

import pytest

from apps.engine import Outcome, play
from apps.engine.reading import read_document
from tests.engine.random_rounds import random_round


@pytest.mark.parametrize("seed", range(20))
def test_a_stored_outcome_reads_back_the_same(seed):
    outcome = play(read_document(random_round(seed)))

    read = Outcome.model_validate(json.loads(json.dumps(outcome.to_json())))

    assert read == outcome
    assert read.to_json() == outcome.to_json()
