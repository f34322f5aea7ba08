import pytest
from django.core.exceptions import ValidationError
from django.utils import translation

from apps.common.fields import NumberField
from apps.common.numbers import format_number, parse_number
from apps.common.templatetags.common import facts


@pytest.mark.parametrize(
    ("typed", "number"),
    [("0,35", 0.35), ("0.35", 0.35), ("−2", -2), (" 1\u00a0200 ", 1200), ("+ 3", 3), (",5", 0.5)],
)
def test_numbers_are_read_as_people_type_them(typed, number):
    assert parse_number(typed) == number


@pytest.mark.parametrize("typed", ["NaN", "inf", "1e400", "9" * 400, "1,2,3", "1_0", "\x00", "-"])
def test_anything_else_is_not_a_number(typed):
    with pytest.raises(ValidationError, match="Enter a number"):
        NumberField(least=0, most=10).clean(typed)


def test_a_field_names_its_bounds():
    with pytest.raises(ValidationError, match="from −1 to 10"):
        NumberField(least=-1, most=10).clean("11")


@pytest.mark.parametrize(("language", "written"), [("en", "−0.5"), ("ru", "−0,5"), ("it", "−0,5")])
def test_numbers_are_written_for_the_language(language, written):
    with translation.override(language):
        assert format_number(-0.5) == written


def test_zeros_are_dropped_only_after_the_point():
    assert [format_number(each) for each in (100, 1.50, -0.0001)] == ["100", "1.5", "0"]


def test_a_fact_keeps_its_unit_on_the_same_line():
    listed = ["takes 0.5 s", "летит 20 м/с", "2 more"]
    assert facts(listed) == "takes 0.5\u00a0s · летит 20\u00a0м/с · 2 more"
