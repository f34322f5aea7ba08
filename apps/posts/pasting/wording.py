from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from apps import threads
from apps.posts.pasting.cards import Reason
from apps.threads import Notice, Problem

NOTICES = {
    Notice.SIGNATURE: gettext_lazy("Signatures are left out."),
    Notice.MASK: gettext_lazy("Mask tags, such as [nick], [icon] and [status], are left out."),
    Notice.CLOSED_SPOILER: gettext_lazy(
        "A spoiler was closed, so its text wasn’t copied. Open it on the forum, and copy again."
    ),
    Notice.HIDDEN_TO_THE_END: gettext_lazy(
        "The copy doesn’t show where the hidden text ends, so all the rest is hidden too. "
        "Move [/hide] to the right place."
    ),
}
# These ask for something to be done. The others are only told.
WARNINGS = (Notice.CLOSED_SPOILER, Notice.HIDDEN_TO_THE_END)
ROLLED_AGAIN = gettext_lazy(
    "A roll in the text is not read, so the dice will be rolled again. To keep it, press "
    "“Correct” and enter it under “Rolls made on the forum”."
)

REASONS = {
    Reason.NOBODY: gettext_lazy("This author plays none of the fighters."),
    Reason.OLD: gettext_lazy("It seems to belong to an earlier round."),
    Reason.SUPERSEDED: gettext_lazy("There is a later post for the same fighter."),
    Reason.HAS_POSTED: gettext_lazy("This fighter already has a post in this round."),
    Reason.EDITED: gettext_lazy(
        "It has changed on the forum since it was entered. Choose its fighter to replace the post."
    ),
}


def problem_in_words(problem: Problem) -> str:
    match problem:
        case Problem.TOO_BIG:
            message = _(
                "This is too big: a file may have %(megabytes)d MB, and its page "
                "%(millions)d million characters. Copy only this round’s posts."
            )
            megabytes, millions = threads.MAX_BYTES // 2**20, threads.MAX_HTML // 10**6
            return message % {"megabytes": megabytes, "millions": millions}
        case Problem.TOO_COMPLEX:
            return _("This page has too much markup. Copy fewer posts, or paste as plain text.")
        case Problem.NOT_A_PAGE:
            return _("This file is not a web page. Save the thread as HTML, MHTML or text.")
