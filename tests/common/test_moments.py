from datetime import UTC, datetime

import pytest
from django.utils import timezone, translation

from apps.common.templatetags.common import moment


@pytest.mark.parametrize(
    ("language", "zone", "written"),
    [
        ("en", "Europe/London", "25 December 2026, 22:30"),
        ("it", "Europe/Rome", "25 dicembre 2026, 23:30"),
        ("ru", "Europe/Moscow", "26 декабря 2026, 01:30"),
    ],
)
def test_a_time_is_written_in_the_readers_language_and_zone(language, zone, written):
    with translation.override(language), timezone.override(zone):
        assert f">{written}<" in moment(datetime(2026, 12, 25, 22, 30, tzinfo=UTC))
