"""What a form offers from the rule book: what is current, and whatever is already `chosen`."""

from collections.abc import Collection

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from apps.campaigns.rulebook import RuleBook, current_stats, tags_in_use
from apps.common.fields import WordsField
from apps.common.text import fold
from apps.ruleset.stats import stat_name


def conditions(book: RuleBook, chosen: Collection[str]) -> list[tuple[str, str]]:
    offered = [
        (key, entry["name"])
        for key, entry in book["conditions"].items()
        if key in chosen or not entry["retired"]
    ]
    return sorted(offered, key=lambda pair: fold(pair[1]))


def stats(book: RuleBook, chosen: Collection[str]) -> list[tuple[str, str]]:
    names = current_stats(book) | {key: stat_name(key, book["stats"]) for key in chosen}
    return [(key, str(capfirst(name))) for key, name in names.items()]


def tags_field(book: RuleBook, label: str, help_text: str) -> WordsField:
    known = tags_in_use(book)
    if known:
        help_text += " " + _("In use: %(tags)s.") % {"tags": ", ".join(known)}
    return WordsField(known=known, label=label, help_text=help_text)
