from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from apps.campaigns.access import get_reader
from apps.campaigns.models import Member
from apps.characters.access import get_character
from apps.characters.forms import AnswerForm
from apps.characters.layout import SheetLayout
from apps.characters.models import Character
from apps.common.prose import markup_labels
from apps.common.text import fold
from apps.markup import convert, take_hidden


@require_safe
def character_list(request: HttpRequest, campaign_key: str) -> HttpResponse:
    member = get_reader(request, campaign_key)
    visible = Character.objects.visible_to(member).select_related("owner").defer("description")
    shelves: dict[str, list[Character]] = {}
    for character in sorted(visible, key=lambda each: fold(each.name)):
        shelves.setdefault(_shelf(character, member), []).append(character)
    context = {"member": member, "tab": "characters", "shelves": shelves}
    return render(request, "characters/list.html", context)


@require_safe
def character(request: HttpRequest, campaign_key: str, character_key: str) -> HttpResponse:
    member = get_reader(request, campaign_key)
    return sheet_page(request, member, get_character(request, member, character_key))


def sheet_page(
    request: HttpRequest, member: Member, character: Character, answer: AnswerForm | None = None
) -> HttpResponse:
    context: dict[str, object] = {
        "member": member,
        "tab": "characters",
        "character": character,
        "description": _as_html(character.description),
        "may_edit": character.is_editable_by(member),
    }
    if character.is_open_to(member):
        layout, sheet = SheetLayout.of(member.campaign), character.current_sheet()
        context["sheet"] = layout.describe(sheet)
        context["creatures"] = character.creatures.filter(is_retired=False).order_by("name")
        context["hidden_description"] = _as_html(take_hidden(character.description)[1])
        asked = character.proposed_sheet or character.declined_sheet
        if asked and character.is_approved:
            context["changes"] = layout.describe_changes(sheet, asked)
    if member.is_master:
        context["answer"] = answer or AnswerForm(initial={"version": character.version})
    return render(request, "characters/sheet.html", context)


def _shelf(character: Character, member: Member) -> str:
    if character.is_retired:
        return "retired"
    if member.is_master and character.awaits_approval:
        return "awaiting"
    if character.owner_id and character.owner_id == member.pk:
        return "own"
    return "npcs" if character.is_npc else "players"


def _as_html(bbcode: str) -> SafeString:
    return mark_safe(convert(bbcode, labels=markup_labels()))
