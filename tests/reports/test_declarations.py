import pytest
from django.utils import translation

from apps.engine.document import Declaration, Step
from apps.reports.declarations import describe_declaration, describe_step
from tests.reports.books import NAMES


def texts(declaration):
    return [
        line.text for line in describe_declaration(Declaration.model_validate(declaration), NAMES)
    ]


def response(key, when, use="shield", **more):
    return {"id": key, "when": when, "steps": [{"id": f"{key}-1", "use": use}], **more}


@pytest.mark.parametrize(
    ("step", "text"),
    [
        ({"use": "bolt", "target": "bo"}, "Bolt at Bo"),
        ({"use": "bolt", "target": "bo", "also": ["cy"]}, "Bolt at Bo, Cy"),
        ({"use": "bolt", "target": "lurker"}, "Bolt at someone"),
        ({"use": "bolt", "target": "trigger"}, "Bolt at whoever set it off"),
        (
            {"use": "bolt", "target": "bo", "fallback": "cy", "claims_unnoticed": True},
            "Bolt at Bo (if the target is down: Cy, claimed to be unnoticeable)",
        ),
        ({"use": "mend", "target": "bo", "text": "gently"}, "Mend on Bo: “gently”"),
        ({"use": "blink", "to": [0, -2.5]}, "Blink to (0, −2.5)"),
        ({"use": "other", "text": "kick\nthe door"}, "“kick the door”"),
        ({"use": "wait", "seconds": 1.5}, "Wait 1.5 s"),
        ({"use": "walk", "toward": "bo", "metres": 4}, "Walk toward Bo (up to 4 m)"),
        ({"use": "run", "away": "bo", "medium": "air"}, "Run away from Bo (flying)"),
        ({"use": "step", "to": [1, 2]}, "Step to (1, 2)"),
        ({"use": "charge", "for": "flame"}, "Arcane focus (Flame)"),
        ({"use": "charge", "for": "meteor"}, "Preparation turn (Meteor)"),
        ({"use": "k3y"}, "Unknown ability"),
    ],
)
def test_a_step_reads_as_words(step, text):
    assert describe_step(Step(id="s", **step), NAMES) == text


def test_an_empty_declaration_is_a_pass():
    assert [
        line.kind for line in describe_declaration(Declaration(invest={"evasion": 0}), NAMES)
    ] == ["pass"]


def test_every_key_of_a_declaration_is_told():
    declaration = {
        "steps": [{"id": "a", "use": "bolt", "target": "bo"}],
        "movement": {"keep": 5, "from": "bo", "pace": "careful"},
        "invest": {"evasion": 1, "accuracy": 2},
        "alert": True,
        "conceal": "both",
        "responses": [
            response(
                "r",
                {"event": "within", "metres": 2},
                movement={"direction": [0, -1]},
                priority=0,
                instead=True,
            )
        ],
    }
    assert texts(declaration) == [
        "Bolt at Bo",
        "Keep 5 m from Bo (careful pace)",
        "Points invested: accuracy +2, evasion +1",
        "On guard",
        "Conceals intent: stealth, sneaking",
        "If an opponent is within 2 m, then Shield, move south (instead of the plan, priority 0)",
    ]


def test_copies_of_a_response_merge_unless_another_fires_between_them():
    when = {"event": "attack", "by": "bo", "target": "ada"}
    responses = [
        response(*each) for each in [("a", when), ("b", when), ("c", when, "mend"), ("d", when)]
    ]
    assert texts({"responses": responses}) == [
        "If Bo attacks Ada, then Shield (up to 2 times)",
        "If Bo attacks Ada, then Mend",
        "If Bo attacks Ada, then Shield",
    ]


def test_a_point_stays_readable_with_decimal_commas():
    with translation.override("ru"):
        assert "(1,5; 2)" in describe_step(Step(id="s", use="blink", to=(1.5, 2)), NAMES)
