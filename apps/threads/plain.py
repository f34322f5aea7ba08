"""Splitting a thread that came as plain text, where only the board's own words mark a post."""

import re
from collections.abc import Iterable
from functools import partial

from apps.markup.pages.looks import HIDDEN_TEXT
from apps.threads.cutting import cut
from apps.threads.posts import ForumPost, Notice

_LONGEST_HEADING = 150
_LONGEST_PROFILE = 20
_BYLINE = re.compile(
    r"(?:Автор|Author|Autore): (?P<mybb>.+)"
    r"|(?:(?:Post |Messaggio )?(?:by|da) |Сообщение )(?P<phpbb>.+?) » .*\d.*"
    r"|(?:\d+ ?)?(?:Reply by|Topic by|Ответ от|Тема от) (?P<punbb>.+?) "
    r"(?:\d{2,4}[-.]|Today|Yesterday|Сегодня|Вчера).*"
)
_PROFILE_FIELD = re.compile(
    r"(?:Сообщений|Зарегистрирован|Откуда|Уважение|Позитив|Приглашений|Провел на форуме"
    r"|Последний визит|Posts|Registered|Joined|Messaggi|Iscritto il): .*|Re: .*|Offline|Неактивен"
)
_SIGNATURE = "Подпись автора"
# After one of these come only the board's buttons, and the next post's heading.
_FOOT = re.compile(
    r"Вернуться к началу|Top|(?:Профиль|ЛС|E-mail|Редактировать|Удалить| )*Цитировать"
    r"|Отредактировано .+ \(.+\)|Поделиться ?\d.*"
)
_FORMATTING = re.compile(r"\[/?(?:[biu*]|url|color|list|t[dhr]|table)(?:=[^\[\]]*+)?\]")
_DATE = re.compile(r"\d* ?(?:Сегодня|Вчера|Today|Yesterday|[\d.-]{8,10}) [\d: ]+")


def split_text(text: str, names: Iterable[str]) -> list[ForumPost]:
    """At the board's bylines or, with none, at lines that hold only one of the `names`."""
    cuttings = cut(text, _named_by_the_board)
    is_from_a_board = len(cuttings) > 1
    if not is_from_a_board:
        cuttings = cut(text, partial(_bare_name, {_folded(name) for name in names}))
    posts = []
    for author, lines in cuttings:
        notices: set[Notice] = set()
        if is_from_a_board and author:
            lines, notices = _without_the_boards_words(lines)
        post = with_hidden_text_marked("\n".join(lines).strip())
        posts.append(ForumPost(post.text, author or "", notices=post.notices | notices))
    return [post for post in posts if post.text and not _DATE.fullmatch(post.text)]


def with_hidden_text_marked(text: str) -> ForumPost:
    """Whenever in doubt, more is hidden."""
    lines = text.splitlines(keepends=True)
    for place, line in enumerate(lines):
        if (caption := HIDDEN_TEXT.match(line)) and line[caption.end() :].startswith(":"):
            hidden = "".join(lines[place:])[caption.end() + 1 :].strip()
            marked = f"{''.join(lines[:place])}[hide]{hidden}[/hide]"
            return ForumPost(marked, notices=frozenset({Notice.HIDDEN_TO_THE_END}))
    return ForumPost(text)


def _named_by_the_board(line: str) -> str | None:
    found = _BYLINE.fullmatch(_as_heading(line))
    return found[found.lastgroup] if found and found.lastgroup else None


def _bare_name(known: set[str], line: str) -> str | None:
    name = _as_heading(line).removesuffix(":")
    return name if name and _folded(name) in known else None


def _without_the_boards_words(lines: list[str]) -> tuple[list[str], set[Notice]]:
    headings = [_as_heading(line) for line in lines]
    start = _end_of_profile(headings)
    for place in range(start, len(lines)):
        if headings[place] == _SIGNATURE:
            return lines[start:place], {Notice.SIGNATURE}
        if _FOOT.fullmatch(headings[place]):
            return lines[start:place], set()
    has_next_date = len(lines) > start and _DATE.fullmatch(headings[-1])
    return lines[start : -1 if has_next_date else None], set()


def _end_of_profile(headings: list[str]) -> int:
    """A rank or a status may stand among the profile's fields, but never a sentence."""
    end = 0
    for place, line in enumerate(headings[:_LONGEST_PROFILE]):
        if _PROFILE_FIELD.fullmatch(line):
            end = place + 1
        elif line.endswith((".", "!", "?", "…")) or _FOOT.fullmatch(line) or place > end + 2:
            break
    return end


def _as_heading(line: str) -> str:
    words = " ".join(_FORMATTING.sub("", line).split())
    return words if len(words) <= _LONGEST_HEADING else "…"


def _folded(name: str) -> str:
    return name.casefold().replace("ё", "е")
