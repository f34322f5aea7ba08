from apps.markup.links import with_addresses_shown, with_images_as_text
from apps.markup.tree import Run
from apps.markup.writers.base import Writer


class TextWriter(Writer):
    def paragraph(self, runs: list[Run]) -> str:
        return "".join(run.text for run in with_images_as_text(with_addresses_shown(runs)))
