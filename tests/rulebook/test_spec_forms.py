import pytest

from apps.campaigns.models import System
from apps.campaigns.rulebook import copy_rulebook
from apps.campaigns.starter import STARTING_POINTS, install_library
from apps.engine.document import Ability, Condition
from apps.rulebook.forms import AbilitySpecForm, ConditionSpecForm
from tests.factories import CampaignFactory
from tests.rulebook.forms import as_shown

pytestmark = pytest.mark.django_db


def book_of(starting_point):
    point = STARTING_POINTS[starting_point]
    campaign = CampaignFactory(system=point.system)
    install_library(campaign, point.library)
    return copy_rulebook(campaign)


def send(form_class, book, spec, prefix=None, **typed):
    data = as_shown(form_class(book=book, spec=spec, prefix=prefix), **typed)
    form = form_class(data, book=book, spec=spec, prefix=prefix)
    form.is_valid()
    return form


@pytest.mark.parametrize("starting_point", STARTING_POINTS)
def test_saving_any_starter_entry_untouched_changes_nothing(starting_point):
    book = book_of(starting_point)
    for kind, form_class in [("abilities", AbilitySpecForm), ("conditions", ConditionSpecForm)]:
        for entry in book[kind].values():
            form = send(form_class, book, entry["spec"])
            read = form_class.model.model_validate
            assert form.errors == {}
            assert read(form.spec).model_dump() == read(entry["spec"]).model_dump()


@pytest.mark.parametrize(
    ("form_class", "model"), [(AbilitySpecForm, Ability), (ConditionSpecForm, Condition)]
)
def test_every_key_of_the_engine_has_a_field(form_class, model):
    forms = [form_class(book=book_of(each), spec={}) for each in STARTING_POINTS]
    names = {name for form in forms for name in form.fields}
    # A key with parts has a field for each, such as `focus_damage`.
    parts = names - set(model.model_fields)
    covered = names | {
        key for key in model.model_fields for part in parts if part.startswith(f"{key}_")
    }
    assert set(model.model_fields) - covered == set()


def test_the_other_systems_keys_are_not_shown_and_are_kept():
    turns_keys = {"slot": "free", "preparation": 2, "focus": {"damage": 1, "turns": 3}}
    form = send(AbilitySpecForm, book_of(System.TIMELINE), turns_keys, time="0,35")

    assert "slot" not in form.fields
    assert form.spec == turns_keys | {"time": 0.35}


def test_house_rules_are_read_as_typed():
    typed = {"kind": "attack", "damage_dice": "1к6−3", "blows": "2", "tags": "SPELL;  dark  art,"}
    scaling = {"scaling_1_stat": "strength", "scaling_1_per": "5"}

    form = send(AbilitySpecForm, book_of(System.TURNS), {}, **typed, **scaling)

    assert form.spec == {
        "kind": "attack",
        "damage_dice": "1d6-3",
        "blows": 2,
        "tags": ["spell", "dark art"],
        "scaling": [{"to": "damage", "stat": "strength", "per": 5}],
    }


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("time", "0", "from 0.01 to 3600"),
        ("range", "NaN", "Enter a number"),
        ("heal", "9" * 14, "from 0 to 1000000"),
        ("blows", "1.5", "whole number"),
        ("damage", "3", "Only an attack"),
        ("flight_time", "1", "not both"),
        ("accuracy_dice", "2x6", "Write dice like"),
        ("accuracy_dice", "500d6", "from 1 to 100"),
        ("tags", "a\0b", "Null characters"),
        ("tags", "x" * 101, "too long"),
        ("applies_0_condition", "elsewhere", "valid choice"),
        ("applies_0_rounds", "0", "from 1 to"),
        ("scaling_0_per", "0", "from 0.001 to"),
    ],
)
def test_a_bad_value_is_explained_beside_its_field(field, typed, message):
    spec = {"flight_speed": 5}
    form = send(AbilitySpecForm, book_of(System.TIMELINE), spec, **{field: typed})

    assert list(form.errors) == [field]
    assert message in form.errors[field][0]
    assert form.spec == spec


def test_only_healing_grows_where_there_is_no_attack():
    book, row = book_of(System.TURNS), {"scaling_0_stat": "strength"}

    assert "only its healing" in send(AbilitySpecForm, book, {}, **row).non_field_errors()[0]
    assert send(AbilitySpecForm, book, {}, **row, scaling_0_to="heal").errors == {}


def test_changes_name_what_differs_even_where_it_goes_back_to_the_default():
    book = book_of(System.TIMELINE)
    bolt = book["abilities"]["bolt"]["spec"]

    form = send(AbilitySpecForm, book, bolt, "as", **{"as-cost": "", "as-range": ""})

    assert form.changes == {"cost": 1, "range": None}


def test_a_retired_condition_is_offered_only_where_it_is_in_use():
    book = book_of(System.TIMELINE)
    book["conditions"]["stunned"]["retired"] = True
    stun = book["abilities"]["stun"]["spec"]

    assert send(AbilitySpecForm, book, stun).spec["applies"][0]["condition"] == "stunned"
    assert "Stunned" not in str(AbilitySpecForm(book=book, spec={}))


def test_modifiers_are_added_removed_and_need_an_amount():
    book, spec = book_of(System.TURNS), {"modifiers": {"evasion": -2}}
    added = {"modifiers_0_stat": "", "modifiers_1_stat": "full"}

    assert list(send(ConditionSpecForm, book, spec, **added).errors) == ["modifiers_1_amount"]
    form = send(ConditionSpecForm, book, spec, **added, modifiers_1_amount="−1")
    assert form.spec == {"modifiers": {"full": -1}}
