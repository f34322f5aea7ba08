"""A system that is only half registered must not pass for a whole one."""

import ast
from pathlib import Path
from typing import get_args

import pytest

from apps.campaigns.forms import SYSTEMS_EXPLAINED
from apps.campaigns.models import System
from apps.campaigns.starter import STARTING_POINTS
from apps.engine.document.values import SystemKey
from apps.engine.systems import SYSTEMS
from apps.rulebook.clauses.page import SYSTEM_CLAUSES

BY_SYSTEM = {
    "key in documents": get_args(SystemKey),
    "label": System.values,
    "description": SYSTEMS_EXPLAINED,
    "starting point": [key for key, point in STARTING_POINTS.items() if key == point.system],
    "chapter of the rules page": SYSTEM_CLAUSES,
}


@pytest.mark.parametrize("what", BY_SYSTEM)
def test_every_system_brings_its(what):
    assert set(BY_SYSTEM[what]) == set(SYSTEMS)


def names_a_system(node):
    is_key = isinstance(node, ast.Constant) and node.value in SYSTEMS
    return is_key or (isinstance(node, ast.Attribute) and ast.unparse(node.value) == "System")


def test_no_code_asks_which_system_it_is():
    asking = [
        f"{path}:{node.lineno}"
        for path in (Path(__file__).parents[2] / "apps").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Compare | ast.MatchValue)
        and any(map(names_a_system, ast.iter_child_nodes(node)))
    ]
    assert asking == []
