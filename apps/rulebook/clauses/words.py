"""Part W: Words."""

from django.utils.translation import gettext_lazy as _

from apps.rulebook.clauses.clause import Clause

CLAUSES = [
    Clause(
        "W1",
        _("Posts"),
        [
            _(
                "A post is prose. It may add a line of intent, which tells the master what the "
                "fighter is trying to do. Where posts come in turn order, that line locks once a "
                "later fighter has posted."
            ),
        ],
    ),
    Clause(
        "W2",
        _("Status and note"),
        [
            _(
                "Each fighter has a status from the campaign’s ladder, and may have a note from "
                "the master. Everyone reads both. A fighter with the last status is out of the "
                "fight, and nobody waits for its post."
            ),
        ],
    ),
    Clause(
        "W3",
        _("The master judges"),
        [
            _(
                "Nothing is worked out. The master reads the posts, tells what happened, and picks "
                "each fighter’s status. A status or a note stands until the master changes it."
            ),
        ],
    ),
]
