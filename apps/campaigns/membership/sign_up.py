"""Where sign-up is limited to invited people, an invitation link opens it."""

from django.http import HttpRequest

from apps.accounts.adapter import AccountAdapter
from apps.campaigns.models import Invitation

SESSION_KEY = "invitation"


def remember_invitation(request: HttpRequest, invitation: Invitation) -> None:
    request.session[SESSION_KEY] = invitation.token


class InvitationAdapter(AccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        if super().is_open_for_signup(request):
            return True
        token = request.session.get(SESSION_KEY, "")
        return Invitation.objects.usable().filter(token=token).exists()
