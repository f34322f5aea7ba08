"""How a view gets at a character. The missing and the forbidden get the same answer."""

from django.http import HttpRequest

from apps.campaigns.models import Member
from apps.characters.models import Character
from apps.common.http import not_found


def get_character(request: HttpRequest, member: Member, character_key: str) -> Character:
    visible = Character.objects.visible_to(member).select_related("campaign", "owner")
    if character := visible.filter(key=character_key).first():
        return character
    raise not_found(request.user)


def get_own_character(request: HttpRequest, member: Member, character_key: str) -> Character:
    """One of the member's own or, for a master, any."""
    character = get_character(request, member, character_key)
    if not character.is_open_to(member):
        raise not_found(request.user)
    return character
