"""Opening a campaign's export: a zip, or one JSON file as 0.1.0 wrote."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from django.utils.translation import gettext as _

from apps.common.errors import RefusedError
from apps.transfer.files import (
    CAMPAIGN_FILE,
    MEGABYTE,
    AnyRecord,
    DamagedError,
    Place,
    parse,
    read_record,
)
from apps.transfer.records import CampaignFile, CampaignRecord, PictureRecord
from apps.transfer.scene_records import PostRecord, RoundRecord, RuleBookCopyRecord, SceneRecord

INDEX = "campaign.json"
MOST_UNPACKED_BYTES = 800 * MEGABYTE
_ZIP_SIGNATURE = b"PK\x03\x04"
# What `zipfile` raises for a damaged, encrypted or exotic file.
_UNREADABLE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


class _Package:
    """A zip's entries, each of which can be taken once: so it yields no more than it lists."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._entries = {entry.filename: entry for entry in archive.infolist()}
        # Safari unpacks a download, and packing that again puts everything in a folder.
        indexes = (name for name in self._entries if PurePosixPath(name).name == INDEX)
        index = min(indexes, key=len, default=None)
        if index is None:
            raise RefusedError(_("This file is not an export from Roundkeeper."))
        self._folder = index.removesuffix(INDEX)

    def take(self, name: str) -> bytes:
        entry = self._entries.pop(self._folder + name, None)
        if entry is None:
            raise DamagedError(name, _("something is missing"))
        with _refusing_damage():
            # The other methods unpack without a bound, whatever size the entry claims.
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile
            with self._archive.open(entry) as content:
                return content.read(entry.file_size)


@dataclass(frozen=True)
class Export:
    """Its pictures, rule books and scenes can be gone through once, each read as it is reached."""

    _file: CampaignFile
    _package: _Package | None = None

    @property
    def campaign(self) -> CampaignRecord:
        return self._file.campaign

    @property
    def scene_count(self) -> int:
        return len(self._file.scenes)

    def pictures(self) -> Iterator[PictureRecord]:
        return self._records(PictureRecord, "pictures", self._file.pictures)

    def rulebook_copies(self) -> Iterator[RuleBookCopyRecord]:
        return self._records(RuleBookCopyRecord, "rulebook_copies", self._file.rulebook_copies)

    def scenes(self) -> Iterator[SceneRecord]:
        return (_read_scene(*each) for each in self._items("scenes", self._file.scenes))

    def _records(
        self, shape: type[AnyRecord], name: str, items: list[object]
    ) -> Iterator[AnyRecord]:
        return (read_record(shape, *each) for each in self._items(name, items))

    def _items(self, name: str, items: list[object]) -> Iterator[tuple[object, Place]]:
        for index, item in enumerate(items):
            # A plain file is all in memory, and so is let go of as it is read.
            items[index] = None
            if self._package and isinstance(item, str):
                yield parse(self._package.take(item)), (name, index)
            else:
                yield item, (name, index)


def _read_scene(parsed: object, place: Place) -> SceneRecord:
    """Each round and post takes the place of its JSON, so that the scene is never held twice."""
    for name, shape in (("rounds", RoundRecord), ("posts", PostRecord)):
        if isinstance(parsed, dict) and isinstance(items := parsed.get(name), list):
            for index, item in enumerate(items):
                items[index] = read_record(shape, item, (*place, name, index))
    return read_record(SceneRecord, parsed, place)


@contextmanager
def opened(path: Path) -> Iterator[Export]:
    """Of any size. For an upload, call `check_limits` first."""
    if not _is_zip(path):
        yield Export(CAMPAIGN_FILE.decode(path.read_bytes()))
        return
    with _open_zip(path) as archive:
        package = _Package(archive)
        yield Export(CAMPAIGN_FILE.decode(package.take(INDEX)), package)


def check_limits(path: Path) -> None:
    CAMPAIGN_FILE.check_size(path.stat().st_size)
    sizes = [entry.file_size for entry in _entries(path)]
    if sum(sizes) > MOST_UNPACKED_BYTES or max(sizes, default=0) > CAMPAIGN_FILE.most_bytes:
        message = _(
            "The file unpacks to too much. The limit is %(whole)d MB, and %(scene)d MB for a "
            "scene. The server’s operator can import it for you."
        )
        limits = {
            "whole": MOST_UNPACKED_BYTES // MEGABYTE,
            "scene": CAMPAIGN_FILE.most_bytes // MEGABYTE,
        }
        raise RefusedError(message % limits)


def is_within_limits(path: Path) -> bool:
    with suppress(RefusedError):
        check_limits(path)
        return True
    return False


def unpacked_size(path: Path) -> int:
    """How much there is to read. That is nothing, if the file will be refused unread."""
    with suppress(RefusedError):
        check_limits(path)
        return sum(entry.file_size for entry in _entries(path)) or path.stat().st_size
    return 0


def _is_zip(path: Path) -> bool:
    """Not `is_zipfile`, which looks at the end, and so disowns a zip that was cut short."""
    with path.open("rb") as file:
        return file.read(len(_ZIP_SIGNATURE)) == _ZIP_SIGNATURE


def _entries(path: Path) -> list[ZipInfo]:
    if not _is_zip(path):
        return []
    with _open_zip(path) as archive:
        return archive.infolist()


def _open_zip(path: Path) -> ZipFile:
    with _refusing_damage():
        return ZipFile(path)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except _UNREADABLE as error:
        message = _("The file is cut short, damaged or not an export: it can’t be unpacked.")
        raise RefusedError(message) from error
