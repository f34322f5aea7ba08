"""Inner code passes typed values. docs/architecture.md says where untyped JSON may stand."""

import re
from fnmatch import fnmatch
from pathlib import Path

APPS = Path(__file__).parent.parent / "apps"
EDGES = {
    "the alias itself": ["common/types.py"],
    "a column's value": [
        "campaigns/rulebook.py",
        "posts/services/content.py",
        "resolution/decisions.py",
        "resolution/playing.py",
        "resolution/rulings.py",
        "rulebook/views/entries.py",
        "ruleset/renaming.py",
    ],
    "a form's fields": [
        "posts/composer/declaration/subform.py",
        "ruleset/forms.py",
        "ruleset/keys/*",
        "ruleset/kinds/*",
    ],
    "a file, or the command line": [
        "archive/downloads/texts.py",
        "reader/cli.py",
        "rulebook/spreadsheets/abilities.py",
        "transfer/*",
    ],
    "an outgoing request": ["notifications/chats/transport.py"],
    "a released signature": [
        "campaigns/descriptions.py",
        "campaigns/starter/entry.py",
        "characters/services.py",
        "posts/services/actions.py",
        "posts/services/declaring.py",
        "posts/services/initiation.py",
        "posts/step_ids.py",
        "reports/*/__init__.py",
        "rulebook/services/entries.py",
        "rulebook/services/options.py",
        "scenes/services/roster.py",
    ],
}
PATTERNS = [pattern for patterns in EDGES.values() for pattern in patterns]
WITH_JSON = [
    path.relative_to(APPS).as_posix()
    for path in APPS.rglob("*.py")
    if re.search(r"\bJson\b", path.read_text(encoding="utf-8"))
]


def test_json_stands_only_at_the_edges():
    assert [path for path in WITH_JSON if not any(fnmatch(path, each) for each in PATTERNS)] == []


def test_an_edge_that_has_lost_its_json_is_struck_off():
    assert [each for each in PATTERNS if not any(fnmatch(path, each) for path in WITH_JSON)] == []
