from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from apps.campaigns.models import Member


def page(request: HttpRequest, member: Member, name: str, **context: object) -> HttpResponse:
    """Draw one of templates/rulebook/ in the campaign's frame."""
    frame = {"member": member, "tab": "rulebook"}
    return render(request, f"rulebook/{name}.html", frame | context)
