from datetime import UTC, datetime

import pytest
from django.template import Context, Template
from django.utils import timezone, translation

from apps.accounts.models import User
from apps.common.templatetags.remembering import MOST_CHARACTERS, drawn


def remembering(part):
    source = "{% load remembering %}{% remembered shown=shown %}" + part + "{% endremembered %}"
    template = Template(source)
    return lambda **values: template.render(Context(values))


def test_a_part_is_drawn_once_for_the_same_values():
    draw = remembering("{{ shown|random }}")
    assert len({draw(shown=list(range(10_000))) for _time in range(3)}) == 1


def test_a_part_follows_its_values_and_sees_no_others():
    draw = remembering("{{ shown.note }}{{ secret }}")
    assert draw(shown={"note": "<mine>"}, secret="!") == "&lt;mine&gt;"
    assert draw(shown={"note": ""}, secret="!") == ""
    assert remembering("another part")(shown={"note": ""}) == "another part"


def test_each_language_and_zone_has_its_own():
    draw = remembering('{{ shown|date:"F H" }}')
    noon = datetime(2030, 1, 1, 12, tzinfo=UTC)
    assert draw(shown=noon) == "January 12"
    with translation.override("it"):
        assert draw(shown=noon) == "Gennaio 12"
    with timezone.override("Asia/Tokyo"):
        assert draw(shown=noon) == "January 21"


def test_a_row_is_refused_since_it_may_fetch_more_later():
    with pytest.raises(ValueError, match="only plain data, not User"):
        remembering("{{ shown }}")(shown=User())


def test_a_long_part_is_not_kept():
    drawn.clear()
    text = "a" * (MOST_CHARACTERS + 1)
    assert remembering("{{ shown }}")(shown=text) == text
    assert not drawn
