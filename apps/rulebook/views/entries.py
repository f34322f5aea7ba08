"""Adding, copying, editing, retiring and restoring abilities, conditions and items."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.campaigns.access import get_master
from apps.campaigns.models import Ability, Condition, Item, Member
from apps.campaigns.models.rulebook import SpecEntry
from apps.campaigns.rulebook import book_of
from apps.common.http import form_view, posted
from apps.common.types import Json
from apps.engine import document
from apps.rulebook.access import get_ability, get_condition, get_item
from apps.rulebook.forms.entries import AbilityForm, ConditionForm
from apps.rulebook.services import entries
from apps.rulebook.services.entries import Entry
from apps.rulebook.views.pages import page
from apps.ruleset.consistency import is_harmless_attack, slot_warnings
from apps.ruleset.forms import AbilitySpecForm, ConditionSpecForm, ItemSpecForm, SpecForm
from apps.ruleset.secrecy import secrecy_warnings

SPEC_FORMS: dict[type[SpecEntry], type[SpecForm[Any]]] = {
    Ability: AbilitySpecForm,
    Condition: ConditionSpecForm,
    Item: ItemSpecForm,
}


@form_view
def ability_create(request: HttpRequest, campaign_key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    return _edit(request, master, Ability(campaign=master.campaign, spec={"kind": "attack"}))


@form_view
def ability_edit(request: HttpRequest, campaign_key: str, key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    return _edit(request, master, get_ability(master, key))


@form_view
def ability_copy(request: HttpRequest, campaign_key: str, key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    copy = _unsaved_copy(get_ability(master, key))
    copy.aliases = []
    return _edit(request, master, copy)


@require_POST
def ability_retire(
    request: HttpRequest, campaign_key: str, key: str, retired: bool
) -> HttpResponse:
    return _retire(request, get_ability(get_master(request, campaign_key), key), retired)


@form_view
def condition_create(request: HttpRequest, campaign_key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    return _edit(request, master, Condition(campaign=master.campaign))


@form_view
def condition_edit(request: HttpRequest, campaign_key: str, key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    return _edit(request, master, get_condition(master, key))


@form_view
def condition_copy(request: HttpRequest, campaign_key: str, key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    return _edit(request, master, _unsaved_copy(get_condition(master, key)))


@require_POST
def condition_retire(
    request: HttpRequest, campaign_key: str, key: str, retired: bool
) -> HttpResponse:
    return _retire(request, get_condition(get_master(request, campaign_key), key), retired)


@form_view
def item_create(request: HttpRequest, campaign_key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    return _edit(request, master, Item(campaign=master.campaign))


@form_view
def item_edit(request: HttpRequest, campaign_key: str, key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    return _edit(request, master, get_item(master, key))


@form_view
def item_copy(request: HttpRequest, campaign_key: str, key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    return _edit(request, master, _unsaved_copy(get_item(master, key)))


@require_POST
def item_retire(request: HttpRequest, campaign_key: str, key: str, retired: bool) -> HttpResponse:
    return _retire(request, get_item(get_master(request, campaign_key), key), retired)


def _edit(request: HttpRequest, master: Member, entry: Entry) -> HttpResponse:
    """The form for an entry, which is added to the book if it isn't saved yet."""
    is_ability = isinstance(entry, Ability)
    data, version = posted(request), entries.entry_version(entry)
    initial = entries.content_of(entry) | {"version": version}
    form = (AbilityForm if is_ability else ConditionForm)(data, initial=initial)
    numbers = SPEC_FORMS[type(entry)](data, book=book_of(master.campaign), spec=entry.spec)
    if form.is_valid() and numbers.is_valid():
        content: Json = {**form.cleaned_data, "spec": numbers.spec}
        seen = content.pop("version")
        # A new ability's form starts as an attack, which is easily overlooked.
        is_misfiled = (
            not entry.pk
            and isinstance(numbers, AbilitySpecForm)
            and is_harmless_attack(numbers.value)
        )
        if is_misfiled:
            content["spec"] = {key: each for key, each in numbers.spec.items() if key != "kind"}
        with form.saving_over(version):
            if entry.pk:
                entries.edit_entry(entry, content, version=seen)
            else:
                entry = entries.add_entry(type(entry), master.campaign, content)
            messages.success(request, _("Saved: %(name)s.") % {"name": content["name"]})
            if is_misfiled:
                messages.info(request, _("It deals no damage, so it is saved as “Not an attack”."))
            for warning in secrecy_warnings(numbers.value, numbers.described_by, numbers.book):
                messages.warning(request, warning)
            if is_ability:
                saved = {content["name"]: document.Ability.model_validate(content["spec"])}
                for warning in slot_warnings(saved, numbers.book):
                    messages.warning(request, warning)
            return _back_to(entry)
    template = str(entry._meta.model_name)
    return page(request, master, template, entry=entry, form=form, numbers=numbers)


def _unsaved_copy(entry: Entry) -> Entry:
    name = _("%(name)s (copy)") % {"name": entry.name}
    return type(entry)(campaign=entry.campaign, **entries.content_of(entry) | {"name": name})


def _retire(request: HttpRequest, entry: SpecEntry, retired: bool) -> HttpResponse:
    entries.set_retired(entry, retired)
    done = _("Retired: %(name)s.") if retired else _("Restored: %(name)s.")
    messages.success(request, done % {"name": entry.name})
    return redirect("rulebook", entry.campaign.key)


def _back_to(entry: SpecEntry) -> HttpResponse:
    anchor = f"{entry._meta.model_name}-{entry.key}"
    return redirect(reverse("rulebook", args=[entry.campaign.key], fragment=anchor))
