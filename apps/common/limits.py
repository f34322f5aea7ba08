"""How often a view may be called, and how much it may be sent. `apps.operations` holds to both.

A view that says nothing is limited all the same: to "change" for a POST, and to `FORM_BYTES`.
"""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

from django.http import HttpRequest

MEGABYTE = 1024 * 1024
# The longest post and its note are 1.2 MB in Cyrillic once form-encoded, and 2.4 MB in emoji.
FORM_BYTES = 3 * MEGABYTE

Limit = Literal[
    "sign_in",
    "sign_up",
    "post",
    "invitation",
    "channel",
    "check",
    "roll",
    "campaign",
    "upload",
    "transfer",
    "download",
    "forum_map",
    "search",
    "change",
]
View = Callable[..., Any]
AView = TypeVar("AView", bound=View)
Choice = Callable[[HttpRequest], Limit | None]


def limited(limit: Limit) -> Callable[[AView], AView]:
    """Count the view's POSTs towards this limit."""
    return limited_by(lambda request: limit if request.method == "POST" else None)


def reading_limited(limit: Limit) -> Callable[[AView], AView]:
    """For a view that is dear even to read."""
    return limited_by(lambda request: limit)


def limited_by(choose: Choice) -> Callable[[AView], AView]:
    return _marking(choose_limit=choose)


def takes_file(most_bytes: int) -> Callable[[AView], AView]:
    return _marking(most_file_bytes=most_bytes)


def limit_on(view: View, request: HttpRequest) -> Limit | None:
    choose: Choice | None = getattr(view, "choose_limit", None)
    own = choose(request) if choose else None
    return own or ("change" if request.method == "POST" else None)


def largest_request(view: View) -> int:
    return FORM_BYTES + getattr(view, "most_file_bytes", 0)


def stated_size(view: View) -> int:
    """The size that people are told of: the file's, where there is one."""
    return getattr(view, "most_file_bytes", FORM_BYTES)


def _marking(**marks: object) -> Callable[[AView], AView]:
    def mark(view: AView) -> AView:
        vars(view).update(marks)
        return view

    return mark
