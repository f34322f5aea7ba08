import re
from pathlib import Path

import pytest

from apps.engine import resolve
from tests.engine.books import CASES

ROOT = Path(__file__).parents[2]
NOT_IN_DOCUMENT = {"name", "clauses", "rounds", "expect", "approximate"}
QUESTIONS = {"priority", "circumstance", "late_landing"}


def compare(want, got, place, approximate):
    key = place[-1]
    if key == "problems":
        assert sorted(f"{each['fighter']} {each['code']}" for each in got) == sorted(want)
    elif key == "questions":
        asked = [f"{each['code']} {each['about']}" for each in got if each["code"] in QUESTIONS]
        assert sorted(asked) == sorted(want)
    elif key == "blows":
        assert [f"{each['target']} {each['outcome']} {each['damage']}" for each in got] == want
    elif isinstance(want, dict) and key not in ("conditions", "cooldowns"):
        for name, value in want.items():
            compare(value, got.get(name), (*place, name), approximate)
    else:
        tolerance = (0.1 if key == "at" else 0.05) if approximate else 0.0005
        assert got == pytest.approx(want, abs=tolerance), place


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_case(case):
    for number, own in enumerate(case.get("rounds", [{}]), start=1):
        played = {**case, **own}
        outcome = resolve({key: played[key] for key in played.keys() - NOT_IN_DOCUMENT})
        compare(played["expect"], outcome, (number,), case.get("approximate"))
        case = {**case, "fighters": outcome["fighters"]}


def test_every_clause_is_cited():
    rules = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    clauses = set(re.findall(r"^- \*\*([CTAWFHG]\d+)", rules, re.MULTILINE))
    cited = {clause for case in CASES for clause in case["clauses"]}
    for path in (ROOT / "tests").rglob("*.py"):
        for names in re.findall(r"mark\.clause\((.*?)\)", path.read_text(encoding="utf-8")):
            cited.update(re.findall(r"[CTAWFHG]\d+", names))
    assert clauses == cited
