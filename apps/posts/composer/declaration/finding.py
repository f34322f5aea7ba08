"""Narrowing a long list of actions by what is typed above it."""

from django import forms
from django.utils.translation import gettext as _

from apps.common.text import fold
from apps.posts.composer.controls import Group
from apps.posts.composer.declaration.menu import CHARGE, Menu
from apps.posts.composer.declaration.subform import Subform

FIND = "find"
LONG_LIST = 20


def found_actions(row: Subform) -> list[Group]:
    """What is chosen stays on the list, and the only match is chosen."""
    groups, sought = row.menu.actions, fold(row.entered(FIND))
    is_long = sum(len(options) for _name, options in groups) > LONG_LIST
    if not is_long or (row.entered("use") and not sought):
        return groups
    row.fields[FIND] = forms.CharField(label=_("Find an action"), required=False)
    matches = {
        use
        for _name, options in groups
        for use, label in options
        if sought in _words_of(use, str(label), row.menu)
    }
    if not matches:
        row.fields[FIND].label = _("No action has that in its name")
        return groups
    if len(matches) == 1:
        [row.typed[row.add_prefix("use")]] = matches
    shown = {*matches, row.entered("use")}
    narrowed = [(name, [each for each in options if each[0] in shown]) for name, options in groups]
    return [(name, options) for name, options in narrowed if options]


def _words_of(use: str, label: str, menu: Menu) -> str:
    entry = menu.abilities.get(use.removeprefix(CHARGE))
    return fold(" ".join([label, *entry.aliases, *entry.spec.tags] if entry else [label]))
