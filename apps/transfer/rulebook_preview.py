"""All that a rule book's import would change, and importing only if that still holds."""

from dataclasses import asdict, dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from apps.campaigns.models import Campaign, Stat
from apps.campaigns.models.rulebook import Entry
from apps.campaigns.rulebook import book_of
from apps.campaigns.services import lock_campaign
from apps.common.errors import StaleError
from apps.engine.document import Ability, Condition, Item
from apps.rulebook.differences import Difference, entry_differences, option_differences
from apps.rulebook.services.versions import version_of
from apps.ruleset.book import AbilityEntry, Book, ConditionEntry, ItemEntry
from apps.ruleset.stats import BUILT_IN_STAT_NAMES
from apps.transfer.records import RuleBookRecord
from apps.transfer.rulebooks import Changes, Merge, merge_rulebook, plan_merge


@dataclass(frozen=True)
class EntryPreview:
    name: str
    differences: list[Difference]


@dataclass(frozen=True)
class KindPreview:
    title: str
    added: list[EntryPreview]
    updated: list[EntryPreview]
    unchanged: int


@dataclass(frozen=True)
class Preview:
    kinds: list[KindPreview]
    options: list[Difference]

    @property
    def version(self) -> int:
        return version_of(asdict(self))

    @property
    def changes_entries(self) -> bool:
        return any(kind.added or kind.updated for kind in self.kinds)


def preview_merge(campaign: Campaign, record: RuleBookRecord) -> Preview:
    merge = plan_merge(campaign, record)
    book = _with_new_names(book_of(campaign), merge)
    kinds = {
        _("Abilities"): merge.abilities,
        _("Conditions"): merge.conditions,
        _("Stats"): merge.stats,
    }
    if record.items:
        kinds[_("Items")] = merge.items
    shown = [_kind(title, changes, book) for title, changes in kinds.items()]
    if needed := option_differences(campaign.rules, merge.own_options, book):
        title = _("Options that these entries need")
        shown.append(KindPreview(title, [], [EntryPreview(_("Options"), needed)], unchanged=0))
    return Preview(shown, option_differences(campaign.rules, merge.options, book))


@transaction.atomic
def merge_as_previewed(
    campaign: Campaign, record: RuleBookRecord, *, with_options: bool, version: int
) -> None:
    """Sent twice, it finds nothing left to change."""
    campaign = lock_campaign(campaign.pk)
    preview = preview_merge(campaign, record)
    is_due = preview.changes_entries or (with_options and preview.options)
    if is_due and preview.version != version:
        raise StaleError(
            _(
                "Nothing was imported: the campaign has changed since the preview. "
                "Check this new one."
            )
        )
    merge_rulebook(campaign, record, with_options=with_options)


def _kind(title: str, changes: Changes, book: Book) -> KindPreview:
    added, updated = [], []
    for entry in changes.added + changes.updated:
        old = changes.replaced.get(entry.key) or _built_in(entry)
        shown = EntryPreview(entry.name, entry_differences(old, entry, book))
        if old is None:
            added.append(shown)
        elif shown.differences:
            updated.append(shown)
    same = len(changes.added) + len(changes.updated) - len(added) - len(updated)
    return KindPreview(title, added, updated, changes.unchanged + same)


def _built_in(entry: Entry) -> Stat | None:
    """A built-in stat has no row until it is renamed, so adding one is a change of name."""
    if isinstance(entry, Stat) and entry.key in BUILT_IN_STAT_NAMES:
        return Stat(name=str(BUILT_IN_STAT_NAMES[entry.key]))
    return None


def _with_new_names(book: Book, merge: Merge) -> Book:
    """The file's entries may name others that arrive with them."""
    stats = {stat.key: stat.name for stat in merge.stats.added}
    conditions = {
        each.key: ConditionEntry(name=each.name, spec=Condition())
        for each in merge.conditions.added
    }
    abilities = {
        each.key: AbilityEntry(name=each.name, spec=Ability()) for each in merge.abilities.added
    }
    items = {each.key: ItemEntry(name=each.name, spec=Item()) for each in merge.items.added}
    added = {"stats": stats, "conditions": conditions, "abilities": abilities, "items": items}
    return book.model_copy(update={key: getattr(book, key) | added[key] for key in added})
