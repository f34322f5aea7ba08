"""The names of a step's single rulings, each of which has a line and is undone alone (G12).

They are "damage" or "rolls.attack" for the whole action, and "blows.<target>.<blow>.damage" for
some of its blows. An empty target or blow stands for all of them.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

_AIMED = re.compile(r"blows\.(?P<target>.*)\.(?P<blow>[0-9]{0,2})\.(?P<key>(rolls\.)?[a-z]+)")


class Aim(NamedTuple):
    """The blows that a ruling is about. None picks every target, or every blow."""

    target: str | None = None
    blow: int | None = None

    def picks(self, target: str | None, blow: int) -> bool:
        return self.target in (None, target) and self.blow in (None, blow)


WHOLE_ACTION = Aim()


def aimed(aim: Aim, key: str) -> str:
    # Only an entry of `blows` can name a degree.
    if aim == WHOLE_ACTION and key != "degree":
        return key
    return f"blows.{aim.target or ''}.{aim.blow or ''}.{key}"


def is_aimed(key: str) -> bool:
    return _AIMED.fullmatch(key) is not None


def split_key(key: str) -> tuple[Aim, str]:
    """The reverse of `aimed`."""
    if match := _AIMED.fullmatch(key):
        blow = int(match["blow"]) if match["blow"] else None
        return Aim(match["target"] or None, blow), match["key"]
    return WHOLE_ACTION, key


def single_keys(key: str, value: Any) -> Iterator[tuple[str, object]]:
    """One key of a ruling, as a document has it in JSON, taken apart."""
    if key in {"after", "rolls"} and isinstance(value, Mapping):
        yield from ((f"{key}.{inner}", each) for inner, each in sorted(value.items()))
    elif key == "blows":
        for entry in value:
            yield from _of_an_entry(entry)
    else:
        yield key, value


def _of_an_entry(entry: Mapping[str, Any]) -> Iterator[tuple[str, object]]:
    aim = Aim(entry.get("target"), entry.get("blow"))
    for key, value in entry.items():
        if key not in Aim._fields:
            yield from ((aimed(aim, name), each) for name, each in single_keys(key, value))
