"""Forms that edit a row which someone else may be editing too."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.utils.translation import gettext as _

from apps.common.errors import StaleError
from apps.common.forms import refusals_shown_on


class VersionedForm(forms.Form):
    version = forms.IntegerField(widget=forms.HiddenInput)

    @contextmanager
    def saving_over(self, current_version: int) -> Iterator[None]:
        """Show refusals on the form. One that was stale can then be sent again, knowingly."""
        with refusals_shown_on(self):
            try:
                yield
            except StaleError:
                data = self.data.copy()  # type: ignore[attr-defined]
                data["version"] = str(current_version)
                self.data = data
                raise


def check_version(current: int, seen: int) -> None:
    if current != seen:
        raise StaleError(
            _(
                "Someone changed this while you were editing, so nothing was saved. "
                "Look at their change in another tab, or save again to replace it with yours."
            )
        )
