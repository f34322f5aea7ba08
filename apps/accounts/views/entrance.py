"""The pages of django-allauth that we need to behave differently."""

# django-allauth ships no types.
# mypy: allow-subclassing-any, no-warn-return-any

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter
from django.conf import settings
from django.db import IntegrityError
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from apps.common.http import form_view


class SignUpView(allauth.SignupView):
    def form_valid(self, form: Form) -> HttpResponse:
        try:
            return super().form_valid(form)
        except IntegrityError:
            # The name was taken while the password was being hashed: a double click does it.
            form.add_error("username", get_adapter().validation_error("username_taken"))
            return self.form_invalid(form)


@form_view
def reset_password(request: HttpRequest) -> HttpResponseBase:
    if settings.MAIL_IS_SET_UP:
        return allauth.password_reset(request)
    return render(request, "accounts/reset_without_mail.html")
