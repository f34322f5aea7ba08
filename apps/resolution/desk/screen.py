"""What the master's page already has and what it is showing, so that no more is drawn or sent."""

from dataclasses import dataclass
from hashlib import blake2b
from html import escape
from typing import Self

from django.http import HttpRequest

GROUPING_COOKIE = "desk_grouping"


def digest_of(part: str) -> str:
    return blake2b(part.encode(), digest_size=6).hexdigest()


@dataclass(frozen=True)
class Screen:
    is_by_time: bool = False
    # The digests of the lines and the states that it has.
    drawn: frozenset[str] = frozenset()
    has_posts: bool = False
    shows_pictures: bool = True

    @classmethod
    def new(cls, request: HttpRequest) -> Self:
        return cls(is_by_time=request.COOKIES.get(GROUPING_COOKIE) == "time")

    @classmethod
    def sending(cls, request: HttpRequest, *, has_posts: bool) -> Self:
        """The page that made this request. It asks for its pictures while they are in view."""
        return cls(
            is_by_time=cls.new(request).is_by_time,
            drawn=frozenset(request.POST.get("drawn", "").split()),
            has_posts=has_posts,
            shows_pictures="pictures" in request.POST or "pictures" in request.GET,
        )

    def list_item(self, anchor: str, attributes: str, content: str) -> str:
        """If the page has just this item, only a stand-in, for which htmx keeps the old one."""
        digest = digest_of(f"{anchor}{attributes}{content}")
        if digest in self.drawn:
            return f'<li id="{escape(anchor)}" hx-preserve></li>'
        return f'<li id="{escape(anchor)}" data-digest="{digest}" {attributes}>{content}</li>'
