from allauth.account.auth_backends import AuthenticationBackend

from apps.accounts.models import User
from apps.common.prepared import Parameter, PreparedQuery

_USER = PreparedQuery(User.objects.filter(pk=Parameter("pk")))


class Backend(AuthenticationBackend):  # type: ignore[misc]
    """allauth's, with the query that every request makes prepared."""

    def get_user(self, user_id: int) -> User | None:
        return next(filter(self.user_can_authenticate, _USER.fetch(pk=user_id)), None)
