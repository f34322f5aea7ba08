"""Letters against a mail server on loopback."""

import pytest
from django.urls import reverse

from apps.accounts.models import ResetRequest
from apps.common.background import Lane, run_sweeps
from apps.notifications.models import NoticeKind
from apps.notifications.retries import MOST_ATTEMPTS
from apps.notifications.services import notify
from apps.notifications.smtp import check_mail_server
from tests.factories import MemberFactory
from tests.operations.services.mail_mock import MailMock

ADDRESS = "relay.sender@example.org"


@pytest.fixture
def server(settings):
    with MailMock() as mock:
        settings.MAIL_IS_SET_UP = True
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", mock.port
        settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "keeper", "hunter2"
        yield mock
        mock.shutdown()


@pytest.fixture
def two_letters(db, server, client):
    """A notice and a password reset wait in the outbox."""
    member = MemberFactory(user__email=ADDRESS, user__wants_email=True)
    notify([member], NoticeKind.RESULT, cause="a", title="Duel", round_number=1, path="/")
    client.post(reverse("account_reset_password"), {"email": ADDRESS})


def letters_after_mending(server, let_pass):
    run_sweeps(Lane.MAIL)
    assert server.letters == []
    server.answers.clear()
    let_pass(minutes=1)
    run_sweeps(Lane.MAIL)
    assert not ResetRequest.objects.exists()
    return len(server.letters)


@pytest.mark.parametrize(
    ("command", "answer", "setting"),
    [
        ("AUTH", "535 5.7.8 Bad credentials", "EMAIL_URL"),
        ("MAIL", "530 5.7.0 Must issue a STARTTLS command first", "EMAIL_URL"),
        ("MAIL", "553 5.7.1 Not your address", "EMAIL_FROM"),
        ("RCPT", "530 5.7.0 Authentication required", "EMAIL_URL"),
        ("RCPT", f"554 5.7.1 <{ADDRESS}>: Relay access denied", "EMAIL_URL"),
        ("RCPT", "550 relay not permitted", "EMAIL_URL"),
        ("RCPT", "553 5.7.1 Sender address rejected: not logged in", "EMAIL_URL"),
        ("RCPT", "450 4.2.0 Greylisted", "EMAIL_URL"),
        (".", "451 4.3.0 Try later", "EMAIL_URL"),
        (".", "550 5.4.5 Daily sending limit exceeded", "EMAIL_URL"),
    ],
)
def test_letters_wait_for_the_operator(
    two_letters, server, let_pass, caplog, command, answer, setting
):
    server.answers[command] = answer
    assert letters_after_mending(server, let_pass) == 2
    assert f"Check {setting}" in caplog.text


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("RCPT", f"550 <{ADDRESS}> is unknown"),
        ("RCPT", "550 5.1.1 User unknown in relay recipient table"),
        (".", "550 5.7.1 Message content rejected"),
        (".", "554 5.7.1 Looks like spam"),
    ],
)
def test_a_letter_refused_for_good_is_tried_once(two_letters, server, let_pass, command, answer):
    server.answers[command] = answer
    assert letters_after_mending(server, let_pass) == 0


def test_a_reset_is_given_up_in_the_end(two_letters, server):
    server.answers["AUTH"] = "535 no"
    ResetRequest.objects.update(attempts=MOST_ATTEMPTS - 1)
    run_sweeps(Lane.MAIL)
    assert not ResetRequest.objects.exists()


@pytest.mark.parametrize(
    ("answers", "advice"),
    [({}, []), ({"AUTH": "535 no"}, ["EMAIL_URL"]), ({"MAIL": "553 not yours"}, ["EMAIL_FROM"])],
)
def test_the_check_names_the_setting_and_sends_nothing(server, caplog, answers, advice):
    server.answers = answers
    check_mail_server()
    assert [record.args[0] for record in caplog.records] == advice
    assert "hunter2" not in caplog.text
    assert server.letters == []
