"""What stands in a stored text in place of a dice tag.

Anyone can type one, so it means something only in the text that its roll is bound to.
"""

import re

from apps import markup

REFERENCE = re.compile(r"\[roll #(?P<number>[0-9]{5})\]")


def reference_to(number: int) -> str:
    return f"[roll #{number}]"


def numbers_in(text: str) -> set[int]:
    return {int(number) for number in REFERENCE.findall(text)}


def without_dice(text: str) -> str:
    """The same for a text as it was typed and as it was stored."""
    without_tags = markup.with_dice_replaced(text, dict.fromkeys(markup.dice_tags(text), ""))
    return REFERENCE.sub("", without_tags)
