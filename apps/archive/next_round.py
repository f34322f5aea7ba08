"""The last line of a copied result: how to write the next round's actions so that they are read."""

from django.utils.translation import gettext as _

from apps import markup
from apps.archive.viewers import plain_reader
from apps.reports.short_form import example
from apps.scenes.models import Scene


def example_bbcode(scene: Scene) -> str:
    """It draws on the rule book, which every reader may see, and never on a sheet or a post."""
    round_ = scene.current_round
    if round_ is None or not round_.book.system.has("actions"):
        return ""
    abilities = sorted(
        round_.book.abilities.values(),
        key=lambda each: (not each.common, len(each.name), each.name),
    )
    seen = plain_reader(scene).fighters_in(round_)
    line = example(round_.book, abilities, seen[-1].name if seen else "")
    labelled = _("Example of actions: %(example)s") % {"example": line}
    return f"[i]{markup.literal(labelled)}[/i]"
