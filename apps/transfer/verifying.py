"""Playing stored rounds again, to see whether they come out as they were published."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from apps import engine
from apps.common.types import Json
from apps.engine.reading import read_document
from apps.scenes.models import Result
from apps.transfer.revisions import was_corrected_since
from apps.transfer.unpacking import Export


class Cause(Enum):
    DAMAGE = auto()
    CORRECTED_RULE = auto()
    NEWER_ENGINE = auto()


@dataclass(frozen=True)
class Difference:
    cause: Cause
    text: str


@dataclass(frozen=True)
class Published:
    campaign: str
    scene: str
    round_number: int
    version: int
    engine_revision: int
    document: Json
    outcome: Json
    # What the next round started from.
    closing: Json

    def __str__(self) -> str:
        return f"{self.campaign} / {self.scene}, round {self.round_number}, version {self.version}"

    def difference(self) -> Difference | None:
        if text := _difference("fighters", self.outcome.get("fighters"), self.closing):
            return Difference(Cause.DAMAGE, text)
        try:
            document = read_document(self.document)
        except engine.DocumentError as error:
            return Difference(Cause.DAMAGE, f"can't be played: {error}")
        text = _difference("outcome", self.outcome, engine.play(document).to_json())
        if not text:
            return None
        if self.engine_revision > engine.REVISION:
            return Difference(Cause.NEWER_ENGINE, text)
        is_explained = was_corrected_since(self.engine_revision, document)
        return Difference(Cause.CORRECTED_RULE if is_explained else Cause.DAMAGE, text)


def in_database() -> Iterator[Published]:
    scene = ("round__scene__campaign__name", "round__scene__title")
    columns = (
        *scene,
        "round__number",
        "version",
        "engine_revision",
        "document",
        "outcome",
        "closing",
    )
    rows = Result.objects.order_by("round__scene", "round__number", "version").values_list(*columns)
    return (Published(*row) for row in rows.iterator(chunk_size=100))


def in_file(export: Export) -> Iterator[Published]:
    for scene in export.scenes():
        for round_ in scene.rounds:
            for result in round_.results:
                place = (export.campaign.name, scene.title, round_.number, result.version)
                document, outcome = result.document.to_json(), result.outcome.to_json()
                yield Published(
                    *place, result.engine_revision, document, outcome, outcome["fighters"]
                )


def _difference(place: str, published: object, replayed: object) -> str:
    """The first place at which they differ."""
    if published == replayed:
        return ""
    if isinstance(published, list) and isinstance(replayed, list):
        published, replayed = dict(enumerate(published)), dict(enumerate(replayed))
    if isinstance(published, dict) and isinstance(replayed, dict):
        for key in published | replayed:
            if found := _difference(f"{place}.{key}", published.get(key), replayed.get(key)):
                return found
    return f"{place} was published as {published!r:.200}, and is now {replayed!r:.200}"
