"""Secrets are fields, never markup. A file from 0.1.0 may have [private] or [note] in its prose."""

from apps import markup
from apps.common.prose import with_hidden_in_note
from apps.transfer.scene_records import ResultRecord, WhisperRecord, WritingRecord
from apps.transfer.values import Record


def with_hidden_text_moved(record: Record) -> Record:
    match record:
        case WritingRecord() if markup.has_hidden(record.prose):
            prose, note = with_hidden_in_note(record.prose, record.private_note)
            return record.model_copy(update={"prose": prose, "private_note": note})
        case ResultRecord() if markup.has_hidden(record.narration):
            narration, hidden = with_hidden_in_note(record.narration, "")
            whispers = [*record.whispers, WhisperRecord(recipient=record.published_by, text=hidden)]
            return record.model_copy(update={"narration": narration, "whispers": whispers})
    return record
