"""The master's words: the narration, reworded lines and private additions."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from apps.common.errors import RefusedError, StaleError
from apps.common.keys import new_key
from apps.resolution.manuscripts import manuscript_of
from apps.resolution.models import Addition, LineEdit, Manuscript
from apps.resolution.services.locking import working_on
from apps.scenes.models import Round

MAX_WHISPERS = 50


class OverwriteError(StaleError):
    """Saving would replace words that the writer has never seen."""

    def __init__(self, theirs: str, stamp: str = "") -> None:
        super().__init__(
            _("Meanwhile this was saved from another desk: “%(text)s”. Save again to replace it.")
            % {"text": theirs}
        )
        self.theirs, self.stamp = theirs, stamp


def save_narration(
    round_: Round, text: str, *, known: Collection[str], stamp: str = ""
) -> Manuscript:
    """Replace the narration, if its last save is one of those `known` to the writer's page.

    The page names its own saves, so that it knows them even if their answers never arrive.
    """
    with working_on(round_) as locked:
        manuscript = manuscript_of(locked)
        if manuscript.narration == text:
            return manuscript
        if manuscript.narration_stamp and manuscript.narration_stamp not in known:
            raise OverwriteError(manuscript.narration, manuscript.narration_stamp)
        manuscript.narration, manuscript.narration_stamp = text, stamp or new_key()
        manuscript.save()
        return manuscript


def edit_line(
    round_: Round, key: str, *, wording: str, is_hidden: bool, facts: str, replaces: str
) -> int | None:
    """`facts` is the computed text, and `replaces` the wording, that the master was looking at."""
    with _editing(round_) as edit:
        _check_replaces(edit.manuscript.edit_of(key).wording, replaces, wording)
        edits = {line: each for line, each in edit.manuscript.edits.items() if line != key}
        if wording or is_hidden:
            edits[key] = LineEdit(wording=wording, hidden=is_hidden, facts=facts)
        edit.manuscript.edits = edits
    return edit.version


def set_hidden(round_: Round, marks: Collection[str], *, is_hidden: bool) -> int | None:
    """Hide or show what the `marks` stand for (see `apps.resolution.hiding`)."""
    with _editing(round_) as edit:
        edits = dict(edit.manuscript.edits)
        for mark in marks:
            old = edit.manuscript.edit_of(mark)
            edits[mark] = LineEdit(wording=old.wording, hidden=is_hidden, facts=old.facts)
        edit.manuscript.edits = {
            key: each for key, each in edits.items() if each.wording or each.hidden
        }
    return edit.version


def settle_wording(round_: Round, key: str, *, facts: str, keep: bool) -> int | None:
    """Keep a wording for the line's new `facts`, or drop it."""
    with _editing(round_) as edit:
        if line := edit.manuscript.edits.get(key):
            settled = LineEdit(
                wording=line.wording if keep else "", hidden=line.hidden, facts=facts
            )
            edit.manuscript.edits = edit.manuscript.edits | {key: settled}
    return edit.version


def save_whisper(round_: Round, key: str, *, to: list[str], text: str, replaces: str) -> int | None:
    """With no text, the addition is removed."""
    with _editing(round_) as edit:
        additions = {each.key: each for each in edit.manuscript.additions}
        _check_replaces(additions[key].text if key in additions else "", replaces, text)
        additions[key] = Addition(key=key, to=tuple(to), text=text)
        edit.manuscript.additions = [each for each in additions.values() if each.text]
        if len(edit.manuscript.additions) > MAX_WHISPERS:
            message = _("A result can have at most %(most)d private additions.")
            raise RefusedError(message % {"most": MAX_WHISPERS})
    return edit.version


def leave_question(round_: Round, key: str, *, is_left: bool) -> None:
    """Answer a question by leaving things as they are, or have it asked again."""
    with working_on(round_) as locked:
        manuscript = manuscript_of(locked)
        others = set(manuscript.left_questions) - {key}
        manuscript.left_questions = sorted(others | {key} if is_left else others)
        manuscript.save()


class _Edit:
    def __init__(self, manuscript: Manuscript) -> None:
        self.manuscript = manuscript
        # The manuscript's version that the edit made, if it changed anything.
        self.version: int | None = None


@contextmanager
def _editing(round_: Round) -> Iterator[_Edit]:
    with working_on(round_) as locked:
        manuscript = manuscript_of(locked)
        before = manuscript.edits, manuscript.additions
        edit = _Edit(manuscript)
        yield edit
        if (manuscript.edits, manuscript.additions) != before:
            edit.version = manuscript.version = manuscript.version + 1
            manuscript.save()


def _check_replaces(stored: str, seen: str, new: str) -> None:
    if stored and stored not in (seen, new):
        raise OverwriteError(stored)
