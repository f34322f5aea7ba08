"""Handing a letter to the mail server, and what its refusals mean."""

import logging
import re
from smtplib import SMTPDataError, SMTPRecipientsRefused, SMTPSenderRefused

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.smtp import EmailBackend
from django.core.mail.message import sanitize_address

from apps.notifications.retries import MOST_ATTEMPTS

logger = logging.getLogger(__name__)

# The codes with which a server refuses a recipient for good, and then a letter's content.
_BAD_RECIPIENT = {501, 550, 551, 552, 553}
_BAD_CONTENT = {550, 551, 552, 553, 554}
# Servers use the same codes when it is we who aren't let in, so their words have to decide.
_NO_SUCH_MAILBOX = re.compile(rb"5\.1\.(?:1|2|3|6|10)\b")
_NOT_LET_IN = re.compile(rb"relay|authenticat|sender|sending|not verified", re.IGNORECASE)
_ADDRESS = re.compile(rb"\S+@\S+")


def try_to_send(letter: EmailMessage, attempt: int) -> bool:
    """Whether the letter is done with: sent, or given up. If not, try again later."""
    try:
        letter.send()
    except (OSError, ValueError) as error:
        if _is_final(error):
            logger.warning("An e-mail was refused for good: %r", error)
            return True
        logger.error(
            "An e-mail could not be sent (attempt %s of %s). Check %s: %r",
            attempt,
            MOST_ATTEMPTS,
            _setting_behind(error),
            error,
        )
        return attempt >= MOST_ATTEMPTS
    return True


def check_mail_server() -> None:
    """Sign in and name the sender, as a letter would, and log what stands in the way."""
    backend = get_connection()
    if not (settings.MAIL_IS_SET_UP and isinstance(backend, EmailBackend)):
        return
    sender = sanitize_address(settings.DEFAULT_FROM_EMAIL, settings.DEFAULT_CHARSET)
    try:
        with backend:
            assert backend.connection
            backend.connection.ehlo_or_helo_if_needed()
            code, words = backend.connection.mail(sender)
            if code != 250:
                raise SMTPSenderRefused(code, words, sender)
    except (OSError, ValueError) as error:
        logger.error("No e-mail can be sent. Check %s: %r", _setting_behind(error), error)


def _is_final(error: Exception) -> bool:
    """Whether this letter is at fault, rather than something that the operator can mend."""
    match error:
        case SMTPRecipientsRefused():
            answers = error.recipients.values()
            return all(code in _BAD_RECIPIENT and not _blames_us(words) for code, words in answers)
        case SMTPDataError():
            return error.smtp_code in _BAD_CONTENT and not _blames_us(error.smtp_error)
        case _:
            # Django raises ValueError for an address that can't be written in a header.
            return not isinstance(error, OSError)


def _blames_us(answer: bytes | str) -> bool:
    words = _ADDRESS.sub(b"", answer.encode() if isinstance(answer, str) else answer)
    return bool(_NOT_LET_IN.search(words)) and not _NO_SUCH_MAILBOX.match(words)


def _setting_behind(error: Exception) -> str:
    is_about_sender = isinstance(error, SMTPSenderRefused) and error.smtp_code != 530
    return "EMAIL_FROM" if is_about_sender else "EMAIL_URL"
