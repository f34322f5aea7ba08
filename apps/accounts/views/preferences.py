from http import HTTPStatus

from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from apps.accounts.access import get_user
from apps.accounts.forms.preferences import EmailForm, PreferencesForm
from apps.accounts.services import change_email, set_preferences
from apps.common.http import form_view, posted


@form_view
def preferences(request: HttpRequest) -> HttpResponse:
    user = get_user(request)
    initial = model_to_dict(user, fields=list(PreferencesForm.base_fields))
    form = PreferencesForm(posted(request), initial=initial)
    if form.is_valid():
        set_preferences(user, **form.cleaned_data)
        return _confirm_in(request, form.cleaned_data["language"])
    context = {"form": form, "mail_is_set_up": settings.MAIL_IS_SET_UP}
    return render(request, "accounts/preferences.html", context)


@form_view
@sensitive_post_parameters("password")
def email(request: HttpRequest) -> HttpResponse:
    user = get_user(request)
    if request.method == "POST" and not ratelimit.consume(request, action="manage_email"):
        return render(request, "429.html", status=HTTPStatus.TOO_MANY_REQUESTS)
    form = EmailForm(posted(request), user)
    if form.is_valid():
        change_email(user, form.cleaned_data["email"])
        messages.success(request, _("Your change is saved."))
        return redirect("account_email")
    context = {"form": form, "mail_is_set_up": settings.MAIL_IS_SET_UP}
    return render(request, "accounts/email.html", context)


def _confirm_in(request: HttpRequest, language: str) -> HttpResponse:
    # The masthead's switch left a cookie, which would outrank "as my browser says".
    request.COOKIES.pop(settings.LANGUAGE_COOKIE_NAME, None)
    with translation.override(language or translation.get_language_from_request(request)):
        messages.success(request, _("Your preferences are saved."))
    response = redirect("preferences")
    if not language:
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME)
    return response
