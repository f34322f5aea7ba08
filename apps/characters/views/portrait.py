from django.http import HttpRequest, HttpResponse

from apps.campaigns.access import get_writer
from apps.characters.access import get_character
from apps.common.http import form_view, not_found
from apps.pictures import views as pictures


@pictures.takes_picture
@form_view
def edit(request: HttpRequest, campaign_key: str, character_key: str) -> HttpResponse:
    member = get_writer(request, campaign_key)
    character = get_character(request, member, character_key)
    if not character.is_editable_by(member):
        raise not_found(request.user)
    return pictures.edit(
        request,
        character.portrait_slot,
        "characters/portrait.html",
        {"member": member, "tab": "characters", "character": character},
        done=character.get_absolute_url(),
    )
