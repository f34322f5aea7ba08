from typing import get_args, get_type_hints

import pytest

from apps.engine.document import Declaration, Fighter, RoundDocument, Rulings
from apps.engine.document.values import Id, Model, Refers
from apps.engine.references import named, references

# These ids define something, or are free words. Every other one must say what it refers to.
REFER_TO_NOTHING = {
    "Ability.tags",
    "Condition.forbids",
    "Fighter.side",
    "Response.id",
    "RoundDocument.abilities",
    "RoundDocument.conditions",
    "RoundDocument.fighters",
    "RoundDocument.items",
    "Rules.damage_types",
    "Rulings.responses",
    "Rulings.steps",
    "Step.id",
}


def plain_ids(hint, place):
    arguments = get_args(hint)
    if hint is Id:
        yield place
    elif isinstance(hint, type) and issubclass(hint, Model):
        hints = get_type_hints(hint, include_extras=True)
        for name in hint.model_fields:
            yield from plain_ids(hints[name], f"{hint.__name__}.{name}")
    elif not any(isinstance(each, Refers) for each in arguments):
        for each in arguments:
            yield from plain_ids(each, place)


def test_every_id_says_what_it_refers_to():
    assert set(plain_ids(RoundDocument, "")) == REFER_TO_NOTHING


def test_a_declaration_names_whom_it_aims_at_and_not_whom_its_text_spells():
    declaration = Declaration.model_validate(
        {
            "steps": [{"id": "di", "use": "bolt", "target": "bo", "also": ["cy"], "text": "ed"}],
            "responses": [
                {
                    "id": "r",
                    "when": {"event": "use", "ability": "hex", "by": "fay"},
                    "steps": [{"id": "s", "use": "ward", "target": "trigger"}],
                    "movement": {"keep": 2, "from": "gus"},
                }
            ],
        }
    )

    assert named("fighter", declaration) == {"bo", "cy", "fay", "gus"}
    assert named("ability", declaration) == {"bolt", "hex", "ward"}


@pytest.mark.parametrize(
    ("model", "value", "expected"),
    [
        (
            Fighter,
            {"charging": {"for": "hex", "turns": 1}},
            ("ability", "hex", ("charging", "for")),
        ),
        (Fighter, {"conditions": {"wet": None}}, ("condition", "wet", ("conditions", "wet"))),
        (
            Rulings,
            {"steps": {"s": {"as": {"removes": ["wet"]}}}},
            ("condition", "wet", ("steps", "s", "as", "removes", 0)),
        ),
    ],
)
def test_a_reference_knows_its_place(model, value, expected):
    assert list(references(model.model_validate(value))) == [expected]
