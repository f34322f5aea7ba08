"""What an import changes, in words. Fields are walked and never listed, so none can be missed."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from django.db import models
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from apps.campaigns.models.rulebook import Entry, SpecEntry
from apps.engine import document
from apps.engine.document.values import Model
from apps.ruleset.book import Book
from apps.ruleset.describe import facts, option_in_words
from apps.ruleset.keys.condition import AS_DESCRIBED
from apps.ruleset.keys.item import ITEM
from apps.ruleset.keys.options import OPTIONS
from apps.ruleset.renaming import names_by_key, renamed
from apps.ruleset.stats import stat_names
from apps.sheets import AbilityRow, Vocabulary, ability_as_text

_IDENTITY = ("id", "campaign", "key")


@dataclass(frozen=True)
class Difference:
    label: str
    old: str
    new: str


def field_differences(old: models.Model, new: Mapping[str, object]) -> Iterator[Difference]:
    """What setting these fields would change."""
    labels = {"aliases": _("Other names"), "owner": _("Played by"), "is_retired": _("Retired")}
    for name, value in new.items():
        if (old_value := getattr(old, name)) != value:
            field = old._meta.get_field(name)
            label = labels.get(name) or capfirst(str(getattr(field, "verbose_name", name)))
            yield Difference(label, _in_words(old_value), _in_words(value))


def entry_differences(old: Entry | None, new: Entry, book: Book) -> list[Difference]:
    """For a new entry, how it differs from a blank one. `book` names what it refers to."""
    old = old or type(new)(name=new.name)
    names = [field.name for field in new._meta.fields if field.name not in _IDENTITY]
    differences = list(
        field_differences(old, {name: getattr(new, name) for name in names if name != "spec"})
    )
    if isinstance(old, SpecEntry) and isinstance(new, SpecEntry):
        differences += _spec_differences(old, new, book)
    return differences


def option_differences(
    before: document.Rules, after: document.Rules, book: Book
) -> list[Difference]:
    differences = []
    for key, value in after:
        if value == (old_value := getattr(before, key)):
            continue
        if option := OPTIONS.by_name.get(key):
            words = (option_in_words(option, each, book) for each in (before, after))
            differences.append(Difference(str(option.label), *words))
        else:
            differences.append(Difference(key, _in_words(old_value), _in_words(value)))
    return differences


def _spec_differences(old: SpecEntry, new: SpecEntry, book: Book) -> list[Difference]:
    before, after = (each.spec_model.model_validate(each.spec) for each in (old, new))
    if _as_played(before) == _as_played(after):
        return []
    old_texts, new_texts = _spec_in_words(before, book), _spec_in_words(after, book)
    worded = [
        Difference(label, old_texts[label], text)
        for label, text in new_texts.items()
        if text != old_texts[label]
    ]
    # What has no wording is still shown.
    return worded or [Difference(_("Effect"), json.dumps(old.spec), json.dumps(new.spec))]


def _as_played(spec: Model) -> object:
    check = spec.check if isinstance(spec, document.Ability) else None
    return spec.model_dump(), check and check.model_fields_set


def _spec_in_words(spec: Model, book: Book) -> dict[str, str]:
    if isinstance(spec, document.Ability):
        return _ability_in_words(spec, book)
    # Under every system, since a campaign can change its own.
    keys = ITEM.by_name.values() if isinstance(spec, document.Item) else AS_DESCRIBED
    return {_("Effect"): " · ".join(facts(spec, book, keys))}


def _ability_in_words(ability: document.Ability, book: Book) -> dict[str, str]:
    """Every column of a spreadsheet, those that the campaign's system doesn't read included."""
    # Every key is written, but within a list's items only what is unusual.
    whole = ability.model_dump() | ability.model_dump(exclude_defaults=True)
    whole["defence"] = ability.defence.model_dump()
    # In a check, a key that is left out is the campaign's.
    whole["check"] = ability.check and ability.check.to_json()
    spec = renamed(document.Ability.model_validate(whole), names_by_key(book))
    row = AbilityRow(name="", spec=spec)
    # A pool may be arriving with the ability, so its columns are there whatever the options say.
    items = [each.name for each in book.items.values()]
    return ability_as_text(
        row, Vocabulary(stats=book.stats, pools=stat_names(book.stats), items=items)
    )


def _in_words(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return _("yes") if value else _("no")
        case list():
            return "; ".join(map(str, value))
    return str(value)
