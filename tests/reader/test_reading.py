import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apps.reader import read_post
from apps.reader.reading import Likeness, Step
from tests.reader.casts import cast, read
from tests.reader.scoring import FITTED, UNSEEN, score


def test_the_sample_posts_are_read_well():
    total = score(FITTED)
    assert total.found >= 0.93
    assert total.wrong <= 0.02


def test_the_unseen_posts_are_read_no_worse_than_the_docs_say():
    total = score(UNSEEN)
    assert total.wanted == 199
    assert total.right >= 167
    assert total.filled - total.right <= 5


@pytest.mark.parametrize(
    "name",
    [
        "Долохова",
        "Антонина",
        "До\u00adло\u200bхова",
        "Дoлoxoвa",
        "Доло́хова",
        "[u]Дол[/u]охова",
        "Долхова",
    ],
)
def test_a_name_is_found_however_written_and_its_words_are_given(name):
    text = f"[color=red]Тишина.[/color] Бросаю огненный шар в {name}. Всё."
    (find,) = read_post(text, cast("ru")).sure
    assert find.item == Step("fire", "foe")
    assert find.span.of(text).startswith("Бросаю огненный шар в ")
    written = [(each.key, each.span.of(text)) for each in find.names]
    assert written == [("fire", "огненный шар"), ("foe", name.removeprefix("[u]"))]


def test_a_typo_is_marked_as_one():
    (find,) = read_post("[Stupfey on Crane]", cast("en")).sure
    assert [name.likeness for name in find.names] == [Likeness.MISTYPED, Likeness.EXACT]


def test_the_doubtful_is_only_offered():
    reading = read_post("I cast Stupefy at the rat.", cast("en"))
    assert (reading.sure, [find.item for find in reading.doubtful]) == ((), [Step("stun")])


def test_a_name_inside_a_longer_word_is_none():
    assert read("I raise my windshield and cast a shield-shaped shadow.", "en") == ""


PIECES = """Stupefy Shield Crane Bram Ada rat if attacks not , . : → — 2 m x toward back away keep
accuracy + [ ] [quote] [/quote] [spoiler] [i] [/i] " < > OOC: and then dodge Протего если
\u00ad ² ﷺ"""


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from([*PIECES.split(), "\n"]), max_size=25).map(" ".join),
    st.sampled_from(["timeline", "turns"]),
)
def test_any_text_is_read_and_no_ally_is_attacked(text, system):
    reading = read_post(text, cast("en", system))
    for find in reading.sure + reading.doubtful:
        assert find.span.of(text).strip()
        assert find.item not in (Step("stun", "ally"), Step("stun", "me"))


def work_of(text):
    """The calls that reading makes, to Python's functions and to C's."""
    calls = 0

    def count(*_event):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        read_post(text, cast("en"))
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    "piece",
    [
        "Stupefy Crane ",
        "if Crane, ",
        "run to Bram, ",
        "[quote][",
        "[b]a\u00ad[/b]",
        "1) Shield\n",
        "+2 accuracy ",
    ],
)
def test_work_grows_in_step_with_the_text(piece):
    read_post(piece, cast("en"))
    assert work_of(piece * 360) < 3.3 * work_of(piece * 120)


def test_the_command_answers_each_line_without_django():
    post = {
        "language": "en",
        "system": "timeline",
        "fighters": {"a": {"name": "Ada", "side": "a"}, "b": {"name": "Bo", "side": "b"}},
        "abilities": {"bolt": {"name": "Bolt", "kind": "attack"}},
        "actor": "a",
        "text": "Ada throws a bolt.",
    }
    lines = [json.dumps(post), "{", json.dumps(post | {"actor": "c"})]
    program = "import sys; sys.modules['django'] = None; from config.cli import main; main()"
    run = subprocess.run(
        [sys.executable, "-c", program, "read_post", "--lines"],
        input="\n".join(lines),
        capture_output=True,
        text=True,
        check=True,
    )
    good, broken, stranger = map(json.loads, run.stdout.splitlines())
    assert good["declaration"] == {"steps": [{"use": "bolt", "target": "b"}]}
    assert good["sources"][0]["words"] == "Ada throws a bolt"
    assert "Invalid JSON" in broken["error"]
    assert "not one of the fighters" in stranger["error"]
