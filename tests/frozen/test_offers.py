"""Each release's list in `offers` is never written again."""

import inspect
import json
import pkgutil

import pytest
from django.apps import apps

from tests.frozen import offering

RELEASES = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in offering.OFFERS.glob("*.json")
}


def offered(kind):
    entries = {
        key: value
        for release in RELEASES.values()
        for key, value in release.items()
        if key.startswith(f"{kind} ")
    }
    assert entries
    return entries


@pytest.mark.parametrize(
    ("kind", "present"),
    [
        ("command", offering.commands),
        ("setting", offering.settings),
        ("route", offering.routes),
        ("model", offering.models),
    ],
)
def test_it_is_still_there(kind, present):
    assert offered(kind).keys() - set(present()) == set()


def test_every_field_of_a_model_is_still_an_attribute():
    fields = [key.removeprefix("field ").rpartition(".") for key in offered("field")]

    assert [each for each in fields if not hasattr(apps.get_model(each[0]), each[2])] == []


def test_every_name_is_still_there_and_takes_the_same_calls():
    faults = []
    for key, parameters in offered("name").items():
        try:
            thing = pkgutil.resolve_name(key.removeprefix("name "))
            if parameters is not None:
                check_calls(inspect.signature(thing), parameters)
        except (ImportError, AttributeError, TypeError) as error:
            faults.append(f"{key}({parameters}): {error}")

    assert faults == []


def check_calls(signature, parameters):
    """Try the shortest and the longest call that the release took, by place and by name."""
    before, _star, after = parameters.partition("*")
    placed = [each for each in before.split(", ") if each]
    named = [each for each in after.split(", ")[1:] if not each.startswith("**")]
    required = [each for each in placed + named if not each.endswith("=")]
    signature.bind(**dict.fromkeys(required))
    placed, named = ([each.rstrip("=") for each in names] for names in (placed, named))
    bound = signature.bind(*placed, **dict.fromkeys(named))
    if any(bound.arguments.get(name) != name for name in placed):
        raise TypeError("its arguments have changed places")


@pytest.mark.parametrize(
    "changed",
    [
        lambda by, scene, *, reason="": None,
        lambda scene, by, more, *, reason="": None,
        lambda scene, by, *, reason: None,
        lambda scene, by, *, why="": None,
        lambda scene, *, by, reason="": None,
    ],
)
def test_a_change_that_breaks_a_call_is_noticed(changed):
    with pytest.raises(TypeError):
        check_calls(inspect.signature(changed), "scene, by, *, reason=")
