from django.http import HttpRequest

from apps.accounts.models import User
from apps.common.errors import SignInNeededError


def get_user(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise SignInNeededError
    return request.user
