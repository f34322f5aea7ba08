import pytest
from django.utils import translation

from apps.engine.document import Fighter
from apps.reports.company import initiative_in_words


@pytest.mark.parametrize(
    ("rolls", "language", "words"),
    [
        ((), "en", ""),
        ((7,), "en", "initiative 7"),
        ((7, 5), "ru", "инициатива 7, при равенстве 5"),
        ((7, 5, 2), "it", "iniziativa 7, spareggio 5 / 2"),
    ],
)
def test_the_rolls_after_the_first_are_named_as_tie_breaks(rolls, language, words):
    with translation.override(language):
        assert initiative_in_words(Fighter(initiative=rolls)) == words
