"""The conditions that an ability or a degree brings."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from apps.engine.document import Application
from apps.ruleset import units
from apps.ruleset.book import Book
from apps.ruleset.choices import condition_name
from apps.ruleset.kinds import Option

BEARERS = {"target": Option(_("The target")), "self": Option(_("The user"))}


def applications_in_words(applications: Sequence[Application], book: Book) -> str:
    return ", ".join(_application(each, book) for each in applications)


def _application(application: Application, book: Book) -> str:
    condition = condition_name(book, application.condition)
    if application.rounds is not None:
        condition += f" ({units.rounds(application.rounds)})"
    if application.to == "self":
        return _("%(condition)s to the user") % {"condition": condition}
    return condition
