from xml.etree import ElementTree

import pytest

from apps import engine
from apps.reports.charts import round_chart
from apps.reports.charts.labels import short_names
from apps.reports.names import Names
from tests.reports.books import names_of
from tests.reports.rounds import duel, step

BOLT = step("a1", "bolt", "bo")


def chart_of(document, *, without=(), **options):
    names = names_of(document, without=without)
    return round_chart(document, engine.resolve(document), names, **options)


def as_text(figure):
    tracks = ElementTree.fromstring(figure).find("figcaption/details")[1]
    return {track.find("b").text: [item.text for item in track.find("ul")] for track in tracks}


def test_a_timeline_has_flights_reactions_and_interruptions():
    shield = {
        "id": "r",
        "when": {"event": "attack"},
        "priority": 1,
        "steps": [step("b2", "shield")],
    }
    figure = chart_of(duel(ada=[BOLT], bo={"steps": [step("b1", "ritual")], "responses": [shield]}))
    assert as_text(figure) == {
        "Ada": ["0 s – 1 s · Bolt → Bo: miss (3 < 4)"],
        "Bo": [
            "0 s · a response is set off",
            "0 s – 0.5 s · Ritual: interrupted",
            "0.5 s · reacts to an attack",
            "0.5 s – 0.7 s · Shield: done",
        ],
    }
    legend = ElementTree.fromstring(figure).find("ul")
    assert {"".join(item.itertext()) for item in legend} == {
        "miss", "cancelled", "in flight", "response set off", "response", "reaction",
    }  # fmt: skip


def test_hidden_numbers_take_the_reactions_with_them():
    figure = chart_of(duel(ada=[BOLT]), shows_numbers=False)
    assert as_text(figure) == {"Ada": ["0 s – 1 s · Bolt → Bo: miss"], "Bo": ["no actions"]}
    assert "reaction" not in figure


def test_turns_are_in_their_order():
    document = duel("turns", ada=[BOLT], bo=[step("b1", "defend")]) | {"order": ["bo", "ada"]}
    assert list(as_text(chart_of(document)).items()) == [
        ("Bo", ["Defend: done"]),
        ("Ada", ["Bolt → Bo: miss (3 < 4)"]),
    ]


@pytest.mark.parametrize("system", ["timeline", "turns"])
def test_a_hidden_fighter_changes_nothing(system):
    fireball = [step("a1", "fireball", to=[10, 0])]
    lurker = {"al": {"at": [11, 0], "covert": True, "npc": True}}
    with_lurker = duel(system, ada=fireball, al=[step("l1", "mend", "bo")], others=lurker)
    assert chart_of(with_lurker, without=["al"]) == chart_of(duel(system, ada=fireball))


@pytest.mark.parametrize("system", ["timeline", "turns"])
def test_names_and_free_text_stay_text(system):
    document = duel(system, ada=[step("a1", "other", "bo", text="<img>")])
    names = Names({"ada": "<img>", "bo": '"<img>&'}, names_of(document).book, {"ada": '"><img>'})
    figure = round_chart(document, engine.resolve(document), names)
    assert "<img" not in figure
    assert list(as_text(figure)) == ["<img>", '"<img>&']


def test_labels_keep_to_their_bars_or_stand_beside_them_and_widen_the_clock():
    figure = ElementTree.fromstring(chart_of(duel(ada=[BOLT, step("a2", "shield")])))

    def ends(shape):
        left, width = (float(shape.get(name).rstrip("%")) for name in ("x", "width"))
        return pytest.approx((left, left + width), abs=0.02)

    bolt, shield = figure.findall(".//g[@class='bar']")
    assert ends(bolt.find("foreignObject")) == ends(bolt.find("rect")).expected
    assert ends(shield.find("foreignObject")) == (ends(shield.find("rect")).expected[1], 100)
    assert int(figure.find(".//div[@class='clock cramped']/svg").get("width")) > 200


def test_a_long_name_is_shortened_to_a_word_that_tells_it_from_the_others():
    names = ["Old Tom", "Anna Karenina-Oblonskaya", "Anna Pavlovna Scherer", "Drowned ferryman 2"]
    short = short_names([*names, "Drowned ferryman 3", "von der Tann und Roon"])
    assert list(short.values()) == [
        *("Old Tom", "Karenina", "Pavlovna"),
        *("Drowned 2", "Drowned 3", "Tann"),
    ]
