"""Splitting at the lines that a master has put in: `===`, or `=== Ada` to name the author."""

from apps.threads.cutting import cut
from apps.threads.posts import MAX_NAME_LENGTH, ForumPost

DIVIDER = "==="


def split_by_hand(text: str) -> list[ForumPost]:
    cuttings = cut(text, _author_after_divider)
    posts = (ForumPost("\n".join(lines).strip(), author or "") for author, lines in cuttings)
    return [post for post in posts if post.text]


def _author_after_divider(line: str) -> str | None:
    """A line with more signs than that is the writer's own ornament."""
    author = line.removeprefix(DIVIDER)
    is_divider = author != line and "=" not in author and len(author) <= MAX_NAME_LENGTH
    return author.strip() if is_divider else None
