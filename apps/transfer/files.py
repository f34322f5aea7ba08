"""From bytes to records, or to a message that says why not."""

import json
import math
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from django.utils.translation import gettext as _
from pydantic import ValidationError
from pydantic_core import from_json

from apps.common.errors import RefusedError
from apps.common.types import Json
from apps.transfer import upgrades
from apps.transfer.records import CampaignFile, File, RuleBookFile
from apps.transfer.values import Record

# Of a campaign's file. `upgrades` brings older ones up to it.
VERSION = 2
MEGABYTE = 1024 * 1024
MOST_DEPTH = 40
# No database stores a NUL or half of a surrogate pair.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

AnyFile = TypeVar("AnyFile", bound=File)
AnyRecord = TypeVar("AnyRecord", bound=Record)
Place = tuple[int | str, ...]


class DamagedError(RefusedError):
    """`place` is a path into the file, such as `scenes[0].posts[3].author`."""

    def __init__(self, place: str, reason: str = "") -> None:
        super().__init__(
            _("The file is damaged at %(place)s: %(reason)s.")
            % {
                "place": _UNSTORABLE.sub("?", place[:200]),
                "reason": reason or _("it has a value that Roundkeeper never writes there"),
            }
        )


@dataclass(frozen=True)
class Kind(Generic[AnyFile]):
    format: str
    shape: type[AnyFile]
    most_bytes: int
    version: int
    # By the version that each one reads. A step that only added fields needs none.
    upgrades: Mapping[int, Callable[[Json], Json]] = field(default_factory=dict)

    @property
    def heading(self) -> Json:
        return {"format": self.format, "version": self.version}

    def check_size(self, size: int) -> None:
        if size > self.most_bytes:
            message = _("The file is too large. The limit is %(size)d MB.")
            raise RefusedError(message % {"size": self.most_bytes // MEGABYTE})

    def read(self, content: bytes) -> AnyFile:
        self.check_size(len(content))
        return self.decode(content)

    def decode(self, content: bytes) -> AnyFile:
        parsed = self._headed(parse(content))
        _check_storable(parsed, ())
        for version in range(parsed["version"], self.version):
            if upgrade := self.upgrades.get(version):
                parsed = upgrade(parsed)
        return _validated(self.shape, parsed, ())

    def _headed(self, parsed: object) -> Json:
        if not isinstance(parsed, dict) or parsed.get("format") != self.format:
            raise RefusedError(_what_else(parsed))
        version = parsed.get("version")
        if type(version) is not int or version < 1:
            raise DamagedError("version")
        if version > self.version:
            raise RefusedError(
                _("The file is from a newer version of Roundkeeper. Upgrade this server first.")
            )
        return parsed


# JSON takes several times its size in memory, so the limit holds for a zip's entries too.
CAMPAIGN_FILE = Kind(
    "roundkeeper-campaign", CampaignFile, 80 * MEGABYTE, VERSION, {1: upgrades.share_rulebooks}
)
RULEBOOK_FILE = Kind("roundkeeper-rulebook", RuleBookFile, 4 * MEGABYTE, version=1)


def read_record(shape: type[AnyRecord], parsed: object, place: Place) -> AnyRecord:
    _check_storable(parsed, place)
    return _validated(shape, parsed, place)


def _validated(shape: type[AnyRecord], parsed: object, place: Place) -> AnyRecord:
    try:
        return shape.model_validate(parsed)
    except ValidationError as error:
        fault = error.errors()[0]
        reason = _("something is missing") if fault["type"] == "missing" else ""
        raise DamagedError(_path((*place, *fault["loc"])), reason) from error


def parse(content: bytes) -> object:
    # This takes less memory, as it shares repeated strings and never decodes the whole file.
    with suppress(ValueError):
        return from_json(content)
    try:
        # Given bytes, this tells UTF-8, UTF-16 and UTF-32 apart, with or without a BOM.
        return json.loads(content)
    except json.JSONDecodeError as error:
        message = _(
            "The file is cut short, damaged or not an export: it can’t be read past line %(line)d."
        )
        raise RefusedError(message % {"line": error.lineno}) from error
    except UnicodeDecodeError as error:
        raise RefusedError(_("The file is not an export, or is no longer in UTF-8.")) from error
    except (ValueError, RecursionError) as error:
        raise RefusedError(_what_else(None)) from error


def _what_else(parsed: object) -> str:
    match parsed:
        case {"format": CAMPAIGN_FILE.format}:
            return _("This file is a whole campaign. Import it from the home page.")
        case {"format": RULEBOOK_FILE.format}:
            return _("This file is a rule book. Import it from a campaign’s rule book page.")
        case {"format": "roundkeeper-fight"}:
            return _("This file is one fight, made for reading. It can’t be imported.")
    return _("This file is not an export from Roundkeeper.")


def _check_storable(value: object, place: Place) -> None:
    if isinstance(value, str):
        if _UNSTORABLE.search(value):
            raise DamagedError(_path(place), _("it has a character that can’t be stored"))
    elif len(place) > MOST_DEPTH or (isinstance(value, float) and not math.isfinite(value)):
        raise DamagedError(_path(place))
    elif isinstance(value, dict):
        _check_storable("".join(value), place)
        for key, inner in value.items():
            _check_storable(inner, (*place, key))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            _check_storable(inner, (*place, index))


def _path(place: Place) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in place)
    return "".join(steps).lstrip(".")
