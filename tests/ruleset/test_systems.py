"""A system that is only half registered must not pass for a whole one."""

from typing import get_args

import pytest

from apps.campaigns.forms import SYSTEMS_EXPLAINED
from apps.campaigns.models import System
from apps.campaigns.starter.install import ABILITIES, CONDITIONS
from apps.engine.document.values import SystemKey
from apps.engine.systems import SYSTEMS
from apps.home.samples.scripts import SCRIPTS
from apps.rulebook.clauses.page import SYSTEM_CLAUSES

BY_SYSTEM = {
    "key in documents": get_args(SystemKey),
    "label": System.values,
    "description": SYSTEMS_EXPLAINED,
    "starter abilities": ABILITIES,
    "starter conditions": CONDITIONS,
    "chapter of the rules page": SYSTEM_CLAUSES,
    "sample fight": {script.system for script in SCRIPTS.values()},
}


@pytest.mark.parametrize("what", BY_SYSTEM)
def test_every_system_brings_its(what):
    assert set(BY_SYSTEM[what]) == set(SYSTEMS)
