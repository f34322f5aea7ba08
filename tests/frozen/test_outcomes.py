from tests.frozen.files import digest, moved
from tests.frozen.rounds import played_rounds


def test_every_round_ends_as_it_did():
    digests = {name: digest(outcome) for name, (_document, outcome) in played_rounds().items()}

    assert moved("outcomes", digests) == {}
