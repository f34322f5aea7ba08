import pytest
from django.utils import translation

from apps.reports.account import join_rulings, write_account
from tests.frozen.files import digest, moved
from tests.frozen.rounds import played_rounds
from tests.reports.books import names_of


def published(document, outcome):
    """What a result stores of each line."""
    lines = join_rulings(write_account(document, outcome, names_of(document)), apart=set())
    return [
        [line.key, line.kind, line.outcome, line.fighters, line.text, line.brief]
        + [[why.text, why.rule, why.reveals] for why in line.why]
        for line in lines
    ]


@pytest.mark.parametrize("language", ["en", "it", "ru"])
def test_every_round_is_told_as_it_was(language):
    with translation.override(language):
        digests = {name: digest(published(*round_)) for name, round_ in played_rounds().items()}

    assert moved(f"accounts-{language}", digests) == {}
