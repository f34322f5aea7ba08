import email
import re
from collections.abc import Iterable
from dataclasses import replace

import chardet

from apps.markup.pages import Element, TooComplexError, parse_html, transcribe
from apps.threads.boards import as_post, posts_in
from apps.threads.by_hand import split_by_hand
from apps.threads.plain import split_text, with_hidden_text_marked
from apps.threads.posts import ForumPost, Problem, UnreadableError

MAX_BYTES = 20 * 1024 * 1024
"""Of a saved page, which may hold its pictures."""
MAX_HTML = 2_000_000
"""In characters."""

_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp1251",
    "koi8-r",
    "cp1252",
)
_MHTML = re.compile(rb"^Content-Type: multipart/related", re.IGNORECASE | re.MULTILINE)
_HTML = re.compile(r"<(?:!doctype|html|body|div|article)\b", re.IGNORECASE)


def read_copied(text: str, html: str = "", names: Iterable[str] = ()) -> list[ForumPost]:
    """The posts in a clipboard. `names` are those of likely authors, for a board we don't know."""
    if html:
        page = _parsed(html)
        if posts := posts_in(page):
            return _finished(posts)
        transcript = transcribe(page)
        if transcript.has_markup or transcript.had_signature or not text.strip():
            return _finished(_split(as_post(transcript), names))
    return _finished(_split(ForumPost(_checked(text)), names))


def read_saved(content: bytes, names: Iterable[str] = ()) -> list[ForumPost]:
    """The posts in a page that was saved as HTML, as MHTML or as text."""
    if len(content) > MAX_BYTES:
        raise UnreadableError(Problem.TOO_BIG)
    if _MHTML.search(content[:4000]):
        content = _page_in_archive(content)
    found = chardet.detect(content, include_encodings=_ENCODINGS, compat_names=False)
    if found["encoding"] is None:
        raise UnreadableError(Problem.NOT_A_PAGE)
    text = content.decode(found["encoding"], "replace")
    return read_copied("", text, names) if _HTML.search(text) else read_copied(text, "", names)


def read_passage(text: str, html: str = "") -> ForumPost:
    """A clipboard as one text, for a field that holds one post."""
    passage = with_hidden_text_marked(_checked(text))
    if html:
        page = _parsed(html)
        posts = posts_in(page)
        if len(posts) == 1:
            return posts[0].unmasked()
        transcript = transcribe(page)
        if transcript.has_markup or transcript.had_signature:
            passage = as_post(transcript)
    return passage.unmasked()


def _split(whole: ForumPost, names: Iterable[str]) -> list[ForumPost]:
    parts = split_by_hand(whole.text)
    if len(parts) == 1 and not parts[0].author:
        parts = split_text(whole.text, names)
    else:
        parts = [replace(with_hidden_text_marked(each.text), author=each.author) for each in parts]
    return [replace(part, notices=part.notices | whole.notices) for part in parts]


def _finished(posts: list[ForumPost]) -> list[ForumPost]:
    return [post for post in map(ForumPost.unmasked, posts) if post.text]


def _page_in_archive(content: bytes) -> bytes:
    for part in email.message_from_bytes(content).walk():
        page = part.get_payload(decode=True) if part.get_content_type() == "text/html" else None
        if isinstance(page, bytes):
            return page
    raise UnreadableError(Problem.NOT_A_PAGE)


def _parsed(html: str) -> Element:
    try:
        return parse_html(_checked(html))
    except TooComplexError:
        raise UnreadableError(Problem.TOO_COMPLEX) from None


def _checked(text: str) -> str:
    if len(text) > MAX_HTML:
        raise UnreadableError(Problem.TOO_BIG)
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
