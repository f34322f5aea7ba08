"""`roundkeeper read_sheet`: what an import would bring, as JSON."""

import argparse
import io
import json
import sys
from pathlib import Path

from apps.sheets.limits import MAX_BYTES
from apps.sheets.reading import read_sheet
from apps.sheets.rows import AbilityRow, CharacterRow, Spec

REFUSED = 2


def main(arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    try:
        content = _content(options.file)
    except OSError as error:
        print(f"Can't read {options.file}: {error.strerror}.", file=sys.stderr)
        return REFUSED
    reading = read_sheet(options.kind, content, encoding=options.encoding)
    for column in reading.columns:
        if column.key is None:
            print(f"Column {column.letter} ({column.heading}) is ignored.", file=sys.stderr)
    for number in reading.skipped_rows:
        print(f"Row {number} is skipped: it holds totals, headings or a note.", file=sys.stderr)
    if reading.errors:
        print(*reading.errors, sep="\n", file=sys.stderr)
        return REFUSED
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # JSON is UTF-8, whatever the console's code page.
    print(json.dumps([_as_json(row) for row in reading.rows], ensure_ascii=False, indent=2))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="roundkeeper read_sheet", description="Print as JSON what a spreadsheet would import."
    )
    parser.add_argument("kind", choices=["characters", "abilities"])
    parser.add_argument("file", help='a CSV, XLSX or ODS file; "-" reads standard input')
    parser.add_argument("--encoding", help="a CSV file's encoding, if the guess is wrong")
    return parser


def _content(name: str) -> bytes:
    """One byte past the limit is enough to refuse the file."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _as_json(row: CharacterRow | AbilityRow) -> Spec:
    shared = {"name": row.name, "aliases": row.aliases, "description": row.description}
    if isinstance(row, CharacterRow):
        if row.player is not None:
            shared["player"] = row.player
        return shared | {"npc": row.npc, "stats": row.stats, "abilities": row.abilities}
    return shared | {"common": row.common, "kind": "action"} | row.spec
