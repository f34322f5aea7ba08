"""`roundkeeper resolve`: the engine on the command line, with no database or settings."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import BinaryIO

from apps.engine import limits
from apps.engine.api import resolve
from apps.engine.errors import DocumentError
from apps.engine.reading.text import read_json

MALFORMED = 2

_ONE_TOO_MANY = limits.MAX_DOCUMENT_BYTES + 1


def main(arguments: list[str]) -> int:
    """Run with the arguments that follow the word `resolve`, and give the exit status."""
    parser = _parser()
    try:
        options = parser.parse_args(arguments)
        if options.file is None and not options.lines:
            parser.error('give a file, "-" or --lines')
    except SystemExit as stop:
        return MALFORMED if stop.code else 0
    try:
        with _open(options.file or "-") as source:
            if options.lines:
                _resolve_lines(source)
            else:
                _print(resolve(read_json(source.read(_ONE_TOO_MANY))), indent=2)
    except BrokenPipeError:
        return 1
    except OSError as error:
        return _refuse(f"{options.file}: {error.strerror}")
    except DocumentError as error:
        return _refuse(str(error))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="roundkeeper resolve", description="Play a round document, and print its outcome."
    )
    parser.add_argument("file", nargs="?", help='a JSON document; "-" reads standard input')
    parser.add_argument(
        "--lines", action="store_true", help="a document per input line, an outcome per output line"
    )
    return parser


def _open(name: str) -> AbstractContextManager[BinaryIO]:
    return nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb")


def _resolve_lines(source: BinaryIO) -> None:
    for line in _lines(source):
        try:
            _print(resolve(read_json(line)))
        except DocumentError as error:
            _print({"error": str(error)})


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """Of a line that is over the limit, only enough is kept to refuse it."""
    while line := source.readline(_ONE_TOO_MANY):
        yield line
        while len(line) == _ONE_TOO_MANY and not line.endswith(b"\n"):
            line = source.readline(_ONE_TOO_MANY)


def _print(value: object, indent: int | None = None) -> None:
    # Escapes keep each outcome on one line for readers that also break lines at U+2028.
    text = json.dumps(value, indent=indent, sort_keys=True, ensure_ascii=indent is None)
    _write(sys.stdout.buffer, text)


def _refuse(message: str) -> int:
    _write(sys.stderr.buffer, f"roundkeeper resolve: {message}")
    return MALFORMED


def _write(stream: BinaryIO, line: str) -> None:
    """As UTF-8, whatever the locale."""
    stream.write(f"{line}\n".encode(errors="backslashreplace"))
    stream.flush()
