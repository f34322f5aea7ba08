"""Where each kind of board puts a post's author, number and text."""

import re
from dataclasses import dataclass, replace

from apps.markup import values
from apps.markup.pages import Element, Transcript, looks, transcribe
from apps.threads.posts import ForumPost, Notice

_NUMBERED = re.compile(r"(?:p|post[_-]?|js-post-)(\d{1,18})", re.ASCII)


@dataclass(frozen=True)
class BoardSelectors:
    """Selectors. Those of the author are tried in order."""

    post: str
    body: str
    author: tuple[str, ...]


BOARDS = {
    "mybb.ru": BoardSelectors(".post", ".post-content", (".pa-author a", ".pa-author")),
    "PunBB": BoardSelectors(
        ".post", ".entry-content", (".post-byline a", ".post-byline strong", ".username")
    ),
    "phpBB": BoardSelectors(
        ".post",
        ".postbody .content",
        (".author strong", ".postprofile .username", ".postprofile dt"),
    ),
    "Discourse": BoardSelectors(".topic-post", ".cooked", (".names .first",)),
    "Discourse without scripts": BoardSelectors(".crawler-post", ".post", (".creator",)),
    "XenForo": BoardSelectors(".message", ".message-body", (".message-name",)),
}


def posts_in(page: Element) -> list[ForumPost]:
    """Empty if the page is of no board that we know."""
    for board in BOARDS.values():
        # A selection that stays within one post leaves the post's own element out.
        frames = list(page.find_all(board.post)) or [page]
        found = [(frame, list(frame.find_all(board.body))) for frame in frames]
        if frames == [page] and len(found[0][1]) > 1:
            continue
        if posts := [_post(board, frame, bodies[0]) for frame, bodies in found if bodies]:
            return posts
    return []


def as_post(transcript: Transcript) -> ForumPost:
    noticed = {
        Notice.SIGNATURE: transcript.had_signature,
        Notice.CLOSED_SPOILER: transcript.had_closed_spoiler,
    }
    return ForumPost(transcript.text, notices=frozenset(filter(noticed.get, noticed)))


def _post(board: BoardSelectors, frame: Element, body: Element) -> ForumPost:
    post, number = as_post(transcribe(body)), _number(frame)
    signed = {Notice.SIGNATURE} if frame.find(*looks.SIGNATURES) else set()
    return replace(
        post,
        author=frame.get("data-author") or _author(board, frame),
        number=number,
        url=_permalink(frame, number),
        notices=post.notices | signed,
    )


def _author(board: BoardSelectors, frame: Element) -> str:
    if not (name := frame.find(*board.author)):
        return ""
    # A guest's name is no link, and follows a label for screen readers.
    label = name.find(".acchide")
    return name.text.removeprefix(label.text if label else "").strip()


def _number(frame: Element) -> str:
    for element in (frame, *frame.elements):
        if found := _NUMBERED.fullmatch(element.get("id")):
            # Discourse's id counts within the topic, and changes when posts are moved.
            lasting = _NUMBERED.fullmatch("p" + element.get("data-post-id"))
            return (lasting or found)[1]
    return ""


def _permalink(frame: Element, number: str) -> str:
    links = (link.get("href") for link in frame.find_all("a"))
    own = (link for link in links if link.endswith((f"#p{number}", f"post-{number}")))
    return next((values.address(link) or "" for link in own if link.startswith("http")), "")
