"""A stretch of a forum thread, copied or saved, as its posts. Nothing is ever fetched."""

from apps.threads.by_hand import DIVIDER, split_by_hand
from apps.threads.posts import (
    MAX_NAME_LENGTH,
    ForumPost,
    Notice,
    Problem,
    UnreadableError,
    digest_of,
)
from apps.threads.reading import MAX_BYTES, MAX_HTML, read_copied, read_passage, read_saved

__all__ = [
    "DIVIDER",
    "MAX_BYTES",
    "MAX_HTML",
    "MAX_NAME_LENGTH",
    "ForumPost",
    "Notice",
    "Problem",
    "UnreadableError",
    "digest_of",
    "read_copied",
    "read_passage",
    "read_saved",
    "split_by_hand",
]
