from allauth.account.auth_backends import AuthenticationBackend


class Backend(AuthenticationBackend):  # type: ignore[misc]
    """allauth's. Each stored sign-in names this path, so changing it would sign everyone out."""
