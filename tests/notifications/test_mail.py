import smtplib

import pytest
from django.core.mail import EmailMessage
from django.test import Client
from django.utils import translation

from apps.accounts.models import User
from apps.campaigns.models import Member
from apps.common.background import Lane, run_sweeps
from apps.notifications.models import Notice
from tests.fights import make_duel

SITE = "https://fights.example.org"


@pytest.fixture
def duel(db, settings):
    """A published round, of which Ada's player wants to hear by e-mail, and Bo's doesn't."""
    duel = make_duel(title="The bridge\n& <the> toll")
    settings.MAIL_IS_SET_UP, settings.BASE_URL = True, SITE
    User.objects.update(email="bo@example.org")
    User.objects.filter(pk=duel.ada.controller.user_id).update(
        email="ada@example.org", wants_email=True, language="it"
    )
    duel.post(duel.ada, prose="Secret words.", private_note="Secret note.")
    duel.publish()
    return duel


def sweep():
    run_sweeps(Lane.MAIL)


def fail_with(patch, error):
    def send(message):
        raise error

    patch.setattr(EmailMessage, "send", send)


def test_one_result_makes_one_letter_of_links(duel, mailoutbox):
    assert mailoutbox == []
    sweep()
    sweep()
    [letter] = mailoutbox
    assert letter.to == ["ada@example.org"]
    assert letter.subject.startswith("The bridge & <the> toll: ")
    assert f"{SITE}/scenes/{duel.scene_key}/rounds/1/\n" in letter.body
    assert f"{SITE}/scenes/{duel.scene_key}/\n" in letter.body
    assert "& <the> toll" in letter.body
    assert "Secret" not in letter.body


def test_a_letter_is_in_its_readers_language(duel, mailoutbox, monkeypatch):
    monkeypatch.setattr(Notice, "get_kind_display", lambda _: f"[{translation.get_language()}]")
    sweep()
    assert mailoutbox[0].subject.endswith("[it]")
    assert "[it]" in mailoutbox[0].body


def test_one_who_was_removed_meanwhile_gets_nothing(duel, mailoutbox):
    Member.objects.filter(pk=duel.ada.controller_id).update(is_active=False)
    sweep()
    assert mailoutbox == []
    assert not Notice.objects.exclude(due_at=None).exists()


def test_a_letter_waits_out_the_mail_server(duel, mailoutbox, let_pass):
    with pytest.MonkeyPatch.context() as patch:
        fail_with(patch, ConnectionRefusedError())
        sweep()
    sweep()
    assert mailoutbox == []
    let_pass(minutes=1)
    sweep()
    assert len(mailoutbox) == 1


def test_a_refused_address_is_not_tried_again(duel, monkeypatch):
    fail_with(monkeypatch, smtplib.SMTPRecipientsRefused({"ada@example.org": (550, b"unknown")}))
    sweep()
    assert not Notice.objects.exclude(due_at=None).exists()


def test_one_click_unsubscribes_without_signing_in(duel, mailoutbox):
    sweep()
    link = mailoutbox[0].extra_headers["List-Unsubscribe"].strip("<>")
    assert link in mailoutbox[0].body
    path, stranger = link.removeprefix(SITE), Client(enforce_csrf_checks=True)

    assert "Stop the e-mails" in stranger.get(path).text
    assert stranger.post(path[:-2] + "/").status_code == 404
    assert User.objects.filter(wants_email=True).exists()
    assert "no more" in stranger.post(path, {"List-Unsubscribe": "One-Click"}).text

    duel.publish()
    sweep()
    assert len(mailoutbox) == 1
