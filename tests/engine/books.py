"""Reads the worked cases: each is its file's `base` merged with its own keys.

A file that `extends` another adds to that one's base. A file that lists `systems` has each of
its cases played under all of them, but for a case that names its own.
"""

from pathlib import Path

import yaml

BOOKS = {
    path.stem: yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
    for path in sorted((Path(__file__).parent / "cases").glob("*.yaml"))
}


def merged(base, own):
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    return {**base, **{key: merged(base.get(key), value) for key, value in own.items()}}


def document(book, **own):
    """The base of that file of cases, with these keys merged in."""
    parent = document(BOOKS[book]["extends"]) if "extends" in BOOKS[book] else {}
    return merged(merged(parent, BOOKS[book].get("base", {})), own)


def _cases():
    for name, book in BOOKS.items():
        for own in book["cases"]:
            case = document(name, **own)
            if "system" in case["rules"]:
                yield case
                continue
            for system in book["systems"]:
                yield merged(
                    case, {"name": f"{own['name']} ({system})", "rules": {"system": system}}
                )


CASES = list(_cases())


def steps(*plan):
    """The steps with the ids a1, a2 and so on."""
    return [{"id": f"a{number}", **step} for number, step in enumerate(plan, start=1)]
