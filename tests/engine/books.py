"""Reads the worked cases: each is its file's `base` merged with its own keys."""

from pathlib import Path

import yaml


def merged(base, own):
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    return {**base, **{key: merged(base.get(key), value) for key, value in own.items()}}


BOOKS = {
    path.stem: yaml.safe_load(path.read_text(encoding="utf-8"))
    for path in sorted((Path(__file__).parent / "cases").glob("*.yaml"))
}
CASES = [merged(book["base"], case) for book in BOOKS.values() for case in book["cases"]]
