"""The places that people can copy a post for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Dialect:
    name: str
    limit: int | None
    """The longest post that the target takes, or None where it is unknown or varies."""
    counts_bytes: bool = False

    def measure(self, text: str) -> int:
        return len(text.encode()) if self.counts_bytes else len(text)


DIALECTS = {
    "phpbb": Dialect("phpBB", 60_000),
    "punbb": Dialect("mybb.ru, rusff, rolka (PunBB)", 65_535, counts_bytes=True),
    "forumattivo": Dialect("Forumattivo", 65_000),
    "forumfree": Dialect("ForumFree", None),
    "xenforo": Dialect("XenForo", 10_000),
    "discourse": Dialect("Discourse", 32_000),
    "discord": Dialect("Discord", 2_000),
    "text": Dialect("Plain text", None),
}
