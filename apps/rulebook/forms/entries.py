"""The words of an entry. Its numbers have a form of their own, sent along with this one."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.campaigns.models.rulebook import Entry
from apps.common.fields import ProseField, WordsField, refuse_hide
from apps.common.forms import OnceForm
from apps.common.versions import VersionedForm

NAME = pgettext_lazy("of an ability, a condition or a stat", "Name")
NAME_LENGTH = Entry._meta.get_field("name").max_length


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=NAME_LENGTH, **options)

    def to_python(self, value: object) -> str:
        return " ".join((super().to_python(value) or "").split())


class ConditionForm(VersionedForm):
    name = NameField(label=NAME)
    description = ProseField(
        label=_("Description"),
        max_length=2000,
        required=False,
        validators=[refuse_hide],
        widget=forms.Textarea({"rows": 2}),
    )


class AbilityForm(ConditionForm):
    aliases = WordsField(
        label=pgettext_lazy("of an ability", "Other names"),
        help_text=_("What players call it in their posts, with commas between."),
    )
    is_common = forms.BooleanField(
        label=_("Everyone can use it, without having it on their sheet"), required=False
    )


class NewStatForm(OnceForm):
    name = NameField(label=_("A new stat"), help_text=_("It starts at 0 on every sheet."))
    is_pool = forms.BooleanField(
        label=_("It is a pool that abilities spend, such as mana"), required=False
    )


class StatForm(VersionedForm):
    name = NameField(label=NAME)


class BuiltInStatForm(VersionedForm):
    name = NameField(label=NAME, required=False, help_text=_("Empty: the usual name."))
