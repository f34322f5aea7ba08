"""The short form. The lines are model-written and model-labelled."""

import re
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import pytest
from django.utils import translation

from apps.engine.document import Declaration, Movement, Response, Step, Trigger
from apps.reader import read_post, read_short_form
from apps.reports.declarations import describe_declaration
from apps.reports.terrain import Terrain
from tests.reader.casts import brief
from tests.reader.declaring import Declarer, fight, meaning

ROUNDS = 25
SYSTEMS = ("timeline", "turns")


@pytest.mark.parametrize("awkward", [False, True], ids=["plain", "awkward"])
@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("language", ["en", "ru", "it"])
def test_what_the_thread_writes_is_read_back_the_same(language, system, awkward):
    for seed in range(ROUNDS):
        random = Random(f"{language} {system} {awkward} {seed}")
        with translation.override(language):
            names, cast = fight(random, language, system, awkward=awkward)
            declared = Declarer(random, system).declaration()
            lines = [line.text for line in describe_declaration(declared, names)]
        numbered = [f"{number}) {line}" for number, line in enumerate(lines, 1)]
        text = random.choice(["\n", "; "]).join(random.choice([lines, numbered]))

        form = read_short_form(text, cast)

        assert [(each.span.of(text), each.fault) for each in form.unread] == []
        assert meaning(form.declaration) == meaning(declared), text


def test_the_random_declarations_use_every_key():
    """So a new key can't be left without a written form."""
    drawn = [Declarer(Random(n), each).declaration() for each in SYSTEMS for n in range(100)]
    responses = [response for each in drawn for response in each.responses]
    parts = {
        Declaration: drawn,
        Step: [step for each in drawn for step in each.all_steps()],
        Movement: [each.movement for each in drawn if each.movement],
        Response: responses,
        Trigger: [each.when for each in responses],
    }
    unused = {
        key
        for model, found in parts.items()
        for key in model.model_fields
        if not any(getattr(each, key) for each in found)
    }
    # An intent is free text already.
    assert unused == {"intent"}


def plain(language, system="timeline", **changes):
    with translation.override(language):
        names, cast = fight(Random(), language, system, awkward=False)
    landmarks, cells = dict.fromkeys(cast.landmarks, (8, 1)), {"c4": (8, 1)}
    cast = replace(cast, at=(0, 0), landmarks=landmarks, centre_of_cell=cells.get, **changes)
    return replace(names, terrain=Terrain()), cast


def in_english(text, language, system="timeline", **changes):
    form = read_short_form(text, plain(language, system, **changes)[1])
    assert [(each.span.of(text), each.fault) for each in form.unread] == []
    lines = describe_declaration(form.declaration, plain("en", system)[0])
    return "; ".join(line.text for line in lines)


@pytest.mark.parametrize(
    ("language", "spellings", "meant"),
    [
        (
            "ru",
            "1) Огненный шар → Долохов|ОГНЕННЫЙ ШАР -> долохов|1. огненным шаром по Долохову"
            "|- шар => Антонин|Огненый шар в Долохва|огнен. шар > Долох|• «Огненный шар» — Долохов."
            "|Заявка: шар в Антонина",
            "Fire Bolt at Victor Crane",
        ),
        (
            "ru",
            "если атакуют → Скачок к воротам|Если меня атакуют, то скачок (8; 1)",
            "If an opponent attacks Ada Finch, then Blink to (8, 1)",
        ),
        (
            "ru",
            "точность +2|+2 к точности|2 очка в точность|точн+2",
            "Points invested: accuracy +2",
        ),
        ("ru", "к воротам|иду к старым воротам|отступаю к воротам", "Move to (8, 1)"),
        (
            "ru",
            "Разряд → Скелет 2, мана 3|разряд по скелету 2 (3 маны)",
            "Surge at Rat 2 (mana: 3)",
        ),
        ("en", "to the gate|move to old gate|go → (8, 1)|to C4", "Move to (8, 1)"),
        ("en", "away from Crane 5 m|back 5m from crane", "Move away from Victor Crane (up to 5 m)"),
        ("en", "Heal x2|heal; heal|1) Heal 2) Heal|Heal, then Heal", "Heal; Heal"),
        (
            "en",
            "(1) Heal|#1 Heal|№ 1. Heal|1° Heal|1: Heal|1/ Heal|1 - Heal|a) Heal|б) Heal|II. Heal"
            "|① Heal|use Heal|I cast Heal",
            "Heal",
        ),
        (
            "en",
            "away from Crane 10'|back 10 ft from Crane",
            "Move away from Victor Crane (up to 3.05 m)",
        ),
        ("it", "mi avvicino a Niccolò|avanti verso D'Arco", "Move toward Victor Crane"),
        ("en", "pass|Does nothing this round", "Does nothing this round"),
        ("it", "Bomba sul cancello|bomba → (8; 1)", "Bomb at the point (8, 1)"),
        ("it", "Raffica > Ratto 1 e Ratto 2|rafica su ratto 1, ratto 2", "Volley at Rat 1, Rat 2"),
        (
            "it",
            "se mi attaccano → Palla di Fuoco|Se vengo attaccata, palla di fuoco sull'attaccante",
            "If an opponent attacks Ada Finch, then Fire Bolt at whoever set it off",
        ),
    ],
)
def test_it_forgives(language, spellings, meant):
    read = {text: in_english(text, language) for text in spellings.split("|")}
    assert read == dict.fromkeys(read, meant)


def test_in_turns_a_move_is_as_long_as_its_way():
    read = in_english("to the gate; toward Crane 2 m", "en", "turns")
    assert read == "Run to (8, 1); Step toward Victor Crane (up to 2 m)"


def test_bare_numbers_and_points_follow_the_campaigns_unit():
    text = "Blink (10, 0); away from Crane 20; if anyone is within 2 m, Heal"
    declared = read_short_form(text, plain("en", in_feet=True)[1]).declaration
    lengths = declared.steps[0].to, declared.movement.metres, declared.responses[0].when.metres
    assert lengths == ((3.048, 0), 6.096, 2)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("Dance a jig", "unknown"),
        ("Fire Bolt at Zed", "unknown"),
        ("Fire Bolt at Rat", "ambiguous"),
        ("Blink at Crane", "unknown"),
        ("Fire Bolt", "nobody"),
        ("Heal x51", "impossible"),
        ("Wait 0 s", "impossible"),
        ("Heal, " * 200 + "Heal", "impossible"),
    ],
)
def test_a_line_that_is_not_read_is_named_and_the_rest_stands(line, fault):
    text = f"1) Parry\n2) {line}\n3) on guard"
    form = read_short_form(text, plain("en")[1])
    assert [(each.span.of(text), each.fault) for each in form.unread] == [(line, fault)]
    assert meaning(form.declaration) == {"steps": ({"use": "parry"},), "alert": True}


def test_in_a_post_exact_entries_and_loose_ones_keep_their_order():
    text = "Ada waits.\n1) Surge → Crane (mana 4); I quickly hurl a Bomb at Rat 1; jig; Heal"
    reading = read_post(text, plain("en")[1])
    assert [brief(find.item) for find in reading.sure] == ["surge foe", "bomb rat1", "heal"]
    assert reading.sure[0].exact.steps[0].spend == 4
    assert [span.of(text) for span in reading.unread] == ["jig"]


@pytest.mark.parametrize(
    ("language", "story", "goes"),
    [
        ("en", "Ada runs to the gate.", True),
        ("ru", "Вера отступает к воротам.", True),
        ("it", "Ada corre verso il cancello.", True),
        ("en", "Ada looks to the gate.", False),
        ("en", "Crane runs to the gate.", False),
        ("ru", "Вера не бежит к воротам.", False),
    ],
)
def test_a_story_may_lead_to_a_landmark(language, story, goes):
    for system in SYSTEMS:
        found = read_post(story, plain(language, system)[1]).sure
        assert [find.item.to for find in found] == [(8, 1)] * goes


@pytest.mark.parametrize("story", ["Вера бросила в Долохова Разряд.", "бросил Разряд в Долохова"])
def test_a_verb_that_names_another_ability_is_no_second_step(story):
    cast = plain("ru")[1]
    throw = replace(cast.abilities["bolt"], name="Бросок")
    reading = read_post(story, replace(cast, abilities={**cast.abilities, "throw": throw}))
    assert [brief(find.item) for find in reading.sure + reading.doubtful] == ["surge foe"]


@pytest.mark.parametrize(
    "story", ["Ada jumps to her feet and moves 10 feet away from Crane.", "1) Away from Crane 10'"]
)
def test_a_post_may_count_in_feet(story):
    [find] = read_post(story, plain("en")[1]).sure
    assert brief(find.item) == "away foe 3.048"


def test_every_entry_in_the_manual_is_read():
    manual = (Path(__file__).parents[2] / "docs" / "short-form.md").read_text(encoding="utf-8")
    tables = re.findall(r"^\| (.+?) \| English .*\n.*\n((?:\|.*\n)+)", manual, re.MULTILINE)
    assert [title for title, _rows in tables] == ["To say", "In Timeline", "In Turns"]
    for (_title, rows), systems in zip(tables, [SYSTEMS, ["timeline"], ["turns"]], strict=True):
        for row, system in product(rows.splitlines(), systems):
            for language, text in zip(["en", "ru", "it"], re.findall("`(.+?)`", row), strict=True):
                form = read_short_form(text, plain(language, system)[1])
                assert [entry.fault for entry in form.entries] == [None], text
