import re

from apps.markup.links import with_addresses_shown, with_images_as_text
from apps.markup.tree import Block, Run
from apps.markup.verbatim import WORD_JOINER
from apps.markup.writers.base import Writer

_MENTION = re.compile(r"(?<![A-Za-z0-9_/])@(?=\w)")


class TextWriter(Writer):
    def paragraph(self, runs: list[Run]) -> str:
        return "".join(run.text for run in with_images_as_text(with_addresses_shown(runs)))


class TelegramWriter(TextWriter):
    """Telegram has no switch against mentions, so an invisible character breaks them."""

    def write(self, blocks: list[Block]) -> str:
        return _MENTION.sub("@" + WORD_JOINER, super().write(blocks))
