"""What may follow "=" in a tag. Each reader gives the value's normal form, or None to refuse it."""

import re
from urllib.parse import quote, urlsplit

from apps.markup.limits import MAX_ADDRESS_LENGTH

SIZE_STEPS = (60, 80, 100, 120, 150, 180, 200)
NORMAL_PIXELS = 13

_ADDRESS = re.compile(r"https?://[^\s/\\?#][^\n]*|mailto:\S+", re.IGNORECASE | re.ASCII)
_BARE_HOST = re.compile(r"(?:[\w-]+\.)+[^\W\d_]{2,}(?:[/?#]\S*)?")
_ON_THE_SAME_SITE = re.compile(r"\.{0,2}/(?!/)|#|[\w-]+\.php(?:[?#]|$)")
_UNSAFE_IN_ADDRESS = re.compile(r"[\s\"'<>\[\]\\`|{}^]")
_SIZE = re.compile(r"([+-]?)(\d{1,3}(?:\.\d{1,2})?) *(px|pt|%|em|)", re.ASCII)
_SIZE_WORDS = {"x-small": 60, "small": 80, "medium": 100, "large": 120, "x-large": 150}
_FONT = re.compile(r"[\w ,-]{1,80}")
_LIST_START = re.compile(r" start=\"?(\d{1,4})\"?$", re.ASCII)
_BEFORE_AUTHOR = re.compile(r"^(?:#p\d+, *)+")
_AFTER_AUTHOR = re.compile(r"(?:, ?post: ?\d|;\d+$| (?:post_id|time|user_id|link|date|post)=).*")


def address(value: str) -> str | None:
    if len(value) > MAX_ADDRESS_LENGTH:
        return None
    if _BARE_HOST.fullmatch(value):
        value = "https://" + value
    if not _ADDRESS.fullmatch(value):
        return None
    scheme, rest = value.split(":", 1)
    safe = scheme.lower() + ":" + _UNSAFE_IN_ADDRESS.sub(lambda found: quote(found[0]), rest)
    return safe if safe.startswith("mailto:") or _has_possible_host(safe) else None


def _has_possible_host(address: str) -> bool:
    """No browser opens one that hasn't, and it makes a whole EPUB invalid."""
    try:
        parts = urlsplit(address)
        return parts.port != 0 and bool(parts.hostname) and "%" not in str(parts.hostname)
    except ValueError:
        return False


def is_relative_address(value: str) -> bool:
    return bool(_ON_THE_SAME_SITE.match(value))


def size(value: str) -> str | None:
    """A size in percent. Forums write steps (1 to 7), pixels or percent, all without a unit."""
    value = value.lower()
    if value in _SIZE_WORDS:
        return str(_SIZE_WORDS[value])
    if not (found := _SIZE.fullmatch(value)):
        return None
    sign, number, unit = found[1], float(found[2]), found[3]
    if sign or (not unit and number <= len(SIZE_STEPS)):
        step = 3 + int(float(sign + found[2])) if sign else int(number)
        return str(SIZE_STEPS[min(max(step, 1), len(SIZE_STEPS)) - 1])
    if unit == "em":
        number *= 100
    elif unit in ("px", "pt") or (not unit and number < 50):
        number *= 100 / NORMAL_PIXELS
    return str(min(max(round(number), 50), 200))


def font(value: str) -> str | None:
    value = value.replace("'", "").replace('"', "")
    return value if _FONT.fullmatch(value) else None


def alignment(value: str) -> str | None:
    return value.lower() if value.lower() in ("left", "center", "right", "justify") else None


def numbering(value: str) -> str | None:
    value = _LIST_START.sub("", value).strip()
    if value.lower() in ("", "*", "disc", "circle", "square"):
        return ""
    if value in ("a", "A"):
        return "a"
    return "1" if value.isdecimal() or value in ("i", "I") else None


def first_number(value: str) -> int:
    """Of a list, as in [list=1 start=3]."""
    return int(found[1]) if (found := _LIST_START.search(value)) else 1


def author(value: str) -> str:
    """The name alone, without the post and topic numbers that boards add."""
    return _BEFORE_AUTHOR.sub("", _AFTER_AUTHOR.sub("", value)).strip()
