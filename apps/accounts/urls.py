from allauth.account import views as allauth
from django.urls import include, path, re_path
from django.views.i18n import set_language

from apps.accounts.views import entrance, preferences
from apps.common.limits import limited
from apps.common.snapshots import outside_snapshot

# Listed one by one: allauth's other pages serve features that we don't offer.
within_accounts = [
    path("", preferences.preferences, name="preferences"),
    path("email/", preferences.email, name="account_email"),
    path("language/", set_language, name="set_language"),
    path("signup/", limited("sign_up")(entrance.SignUpView.as_view()), name="account_signup"),
    path("login/", limited("sign_in")(allauth.LoginView.as_view()), name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("password/change/", allauth.password_change, name="account_change_password"),
    path("password/reset/", entrance.reset_password, name="account_reset_password"),
    path("password/reset/sent/", allauth.password_reset_done, name="account_reset_password_done"),
    re_path(
        r"^password/reset/(?P<uidb36>[0-9A-Za-z]{1,12})-(?P<key>[0-9A-Za-z-]+)/$",
        # Opening the link signs out anyone else, which deletes their session.
        outside_snapshot()(allauth.password_reset_from_key),
        name="account_reset_password_from_key",
    ),
]

urlpatterns = [path("accounts/", include(within_accounts))]
