import pytest

from apps.engine import dice, resolve
from tests.engine.books import document, steps

pytestmark = [pytest.mark.clause("H4")]

AXE = {"use": "axe", "target": "bo"}
ONE_TWO = steps(AXE, AXE)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("2d6+1", "2d6+1"),
        ("2D6", "2d6"),
        ("1к20", "1d20"),
        ("3Д8", "3d8"),
        ("d6", "1d6"),
        ("1d6−3", "1d6-3"),
        ("2d4+-1", "2d4-1"),
        (" 2 d 6\u00a0+ 0 ", "2d6"),
        ("100d1000-10000", "100d1000-10000"),
    ],
)
def test_dice_are_read_as_people_type_them(typed, read):
    assert str(dice.parse(typed)) == read


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *[(text, "unreadable") for text in ("", "6", "2d", "2d6+", "2d6*2", "1d6+1d4", "٢d6")],
        ("0d6", "count"),
        ("101d6", "count"),
        ("1d1", "sides"),
        ("1d1001", "sides"),
        ("1d6+10001", "bonus"),
        ("9" * 50 + "d6", "too_long"),
    ],
)
def test_dice_that_cannot_be_used_say_why(typed, code):
    with pytest.raises(dice.DiceError) as raised:
        dice.parse(typed)

    assert raised.value.code == code


def test_every_face_comes_up_about_as_often():
    faces = [face for seed in range(12) for face in dice.parse("100d6").roll(seed)]

    assert sorted(set(faces)) == [1, 2, 3, 4, 5, 6]
    assert all(150 < faces.count(face) < 250 for face in set(faces))


def play(system, plan=ONE_TWO, **more):
    axe = {"kind": "attack", "slot": "free", "time": 0.1, "blows": 2, "damage": 1}
    axe |= {"accuracy_dice": "3d1000", "damage_dice": "3d1000-1"}
    sturdy = {"stats": {"max_health": 100_000}}
    own = {"abilities": {"axe": axe}, "fighters": {"bo": sturdy, "cy": sturdy}, "order": None}
    return resolve(document(system, declarations={"ada": {"steps": plan}}, **own, **more))


def rolls(outcome, step):
    events = outcome["events"]
    return [each for each in events if each["code"] == "dice_rolled" and each["step"] == step]


def faces(outcome, step="a2"):
    return [tuple(each["faces"]) for each in rolls(outcome, step)]


@pytest.mark.parametrize("system", ["timeline", "turns"])
class TestRolls:
    def test_each_is_shown_and_added(self, system):
        outcome = play(system)
        accuracy, damage, *_ = rolls(outcome, "a1")
        blow = outcome["steps"]["a1"]["blows"][0]

        assert blow["accuracy"] == 3 + sum(accuracy["faces"])
        assert blow["damage"] == 1 + damage["total"] == sum(damage["faces"])

    def test_each_use_blow_and_seed_has_its_own(self, system):
        outcome, reseeded = play(system), play(system, seed="another")

        assert len({*faces(outcome, "a1"), *faces(outcome), *faces(reseeded)}) == 12

    @pytest.mark.parametrize(
        "ruled",
        [
            {"a1": {"outcome": "cancelled"}},
            {"a1": {"outcome": "miss"}},
            {"a2": {"target": "cy"}},
            {"a2": {"outcome": "hit", "as": {"damage": 7, "time": 0.5}}},
        ],
    )
    def test_no_ruling_rolls_again(self, system, ruled):
        assert faces(play(system, rulings={"steps": ruled})) == faces(play(system))

    def test_no_edit_rolls_again(self, system):
        edited = steps({"use": "other"}, AXE | {"target": "cy"}, AXE | {"text": "harder"})

        assert faces(play(system, edited), "a3") == faces(play(system), "a2")
