"""Before 3.11.5, Python matches `(?:x)*+` wrongly, and Debian 12 has 3.11.2. Write `(?>(?:x)*)`."""

import re
from pathlib import Path

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\d,]+\}+)\+")


def test_no_pattern_repeats_a_group_possessively():
    sources = sorted((Path(__file__).parents[1] / "apps").rglob("*.py"))
    found = [path for path in sources if POSSESSIVE_GROUP.search(path.read_text(encoding="utf-8"))]

    assert sources
    assert found == []
