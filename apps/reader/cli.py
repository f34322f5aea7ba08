"""`roundkeeper read_post`: the reader on the command line, with no database or settings."""

import argparse
import json
import sys
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError

from apps.reader.api import read_post
from apps.reader.cast import Cast
from apps.reader.reading import Find, Investment, Movement, OnGuard, Response, Step

Json = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class _Question(Cast):
    text: str


_QUESTION = TypeAdapter(_Question)


def main(arguments: list[str]) -> int:
    """Run with the arguments that follow the word `read_post`, and give the exit status."""
    parser = argparse.ArgumentParser(
        prog="roundkeeper read_post", description="Print what forum posts declare."
    )
    parser.add_argument(
        "--lines",
        action="store_true",
        required=True,
        help="a post with its fight per input line, a reading per output line, both as JSON",
    )
    parser.parse_args(arguments)
    try:
        for line in sys.stdin.buffer:
            print(json.dumps(answer(line)), flush=True)
    except BrokenPipeError:
        return 1
    return 0


def answer(line: bytes | str) -> Json:
    try:
        question = _QUESTION.validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        return {"error": f"{'.'.join(map(str, first['loc'])) or 'line'}: {first['msg']}"}
    reading = read_post(question.text, question)
    return {
        "declaration": _declaration(reading.sure),
        "sources": [_source(find, question.text) for find in reading.sure],
        "suggestions": [_source(find, question.text) for find in reading.doubtful],
        "unread": [span.of(question.text) for span in reading.unread],
    }


def _source(find: Find, text: str) -> Json:
    names = [{name.kind: name.key, "words": name.span.of(text)} for name in find.names]
    item = _declaration([find])
    return {"item": item, "span": find.span, "words": find.span.of(text), "names": names}


def _declaration(finds: Iterable[Find]) -> Json:
    declaration: Json = {}
    for find in finds:
        match item := find.item:
            case _ if find.exact:
                _add(declaration, _without_ids(find.exact.to_json()))
            case Step():
                declaration.setdefault("steps", []).append(_step(item))
            case Response(when, steps, movement):
                response = {"when": _given(asdict(when)), "steps": [_step(each) for each in steps]}
                moved = {"movement": _movement(movement)} if movement else {}
                declaration.setdefault("responses", []).append(response | moved)
            case Movement():
                declaration["movement"] = _movement(item)
            case Investment(skill, points):
                declaration.setdefault("invest", {})[skill] = points
            case OnGuard():
                declaration["alert"] = True
    return declaration


def _add(declaration: Json, part: Json) -> None:
    for key, value in part.items():
        if key in declaration and key in ("steps", "responses", "invest"):
            value = declaration[key] | value if key == "invest" else declaration[key] + value
        declaration[key] = value


def _without_ids(keys: Json) -> Json:
    lists = {
        key: list(map(_without_ids, keys[key])) for key in keys.keys() & {"steps", "responses"}
    }
    return {key: value for key, value in (keys | lists).items() if key != "id"}


def _step(step: Step) -> Json:
    fields = asdict(step)
    fields["for"] = fields.pop("charged")
    return _given(fields)


def _movement(movement: Movement) -> Json:
    if movement.to:
        return {"to": movement.to}
    if movement.way == "keep":
        return _given({"keep": movement.metres, "from": movement.fighter})
    return {movement.way: movement.fighter} | _given({"metres": movement.metres})


def _given(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
