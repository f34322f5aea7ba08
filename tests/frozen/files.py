"""The frozen files in `data`: each maps the name of a thing to what it gave when it was frozen.

When a wrong result is corrected, `REFREEZE=1 scripts/test tests/frozen/test_….py` writes that
module's files again. The diff then shows just what moved.
"""

import hashlib
import json
import os
from pathlib import Path

DATA = Path(__file__).parent / "data"


def digest(value):
    text = json.dumps(value, sort_keys=True, ensure_ascii=False)
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def read(name):
    return json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))


def write(path, entries):
    """An entry to a line."""
    lines = (
        f"{json.dumps(key, ensure_ascii=False)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in sorted(entries.items())
    )
    path.write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())


def frozen(name, present):
    if os.environ.get("REFREEZE"):
        write(DATA / f"{name}.json", present)
    return read(name)


def moved(name, present):
    """The frozen entries that are now different or gone. New entries are no change."""
    return {
        key: {"was": was, "is": present.get(key)}
        for key, was in frozen(name, present).items()
        if present.get(key) != was
    }
