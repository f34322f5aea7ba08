import re

import pytest

from apps.common.background import Lane, run_sweeps
from apps.notifications.chats.services import broadcast
from apps.notifications.models import Message, Notice
from apps.notifications.retries import MOST_ATTEMPTS
from tests.factories import MasterFactory, MemberFactory
from tests.notifications.chat_mock import TOKEN, ChannelFactory

WORDS = [f"слово{number}" for number in range(900)]


def send(channel, *sources):
    for source in sources:
        broadcast(channel.campaign, lambda source=source: source)
    run_sweeps(Lane.CHATS)
    channel.refresh_from_db()


def telegram(**fields):
    return ChannelFactory(service="telegram", target="-42", token=f"123456:{TOKEN}", **fields)


def test_tests_have_no_host_to_reach_but_the_mock(settings):
    assert settings.CHAT_HOSTS == {}


def test_discord_is_asked_to_confirm_and_to_ping_nobody(chat):
    send(ChannelFactory(thread="77"), "[b]Hit[/b]")
    assert chat.paths == [f"/api/v10/webhooks/123456/{TOKEN}?wait=true&thread_id=77"]
    assert chat.payloads == [{"content": "**Hit**", "allowed_mentions": {"parse": []}}]
    assert re.fullmatch(r"DiscordBot \(https?://\S+, \d[\w.]+\)", chat.agents[0])


def test_telegram_gets_plain_text_that_pings_nobody(chat):
    send(telegram(thread="7"), "[b]<Hit>[/b] @ada")
    assert chat.paths == [f"/bot123456:{TOKEN}/sendMessage"]
    assert chat.payloads == [{"chat_id": "-42", "text": "<Hit> @\u2060ada", "message_thread_id": 7}]


@pytest.mark.parametrize(
    ("make", "limit", "flood"),
    [
        (ChannelFactory, 2000, {"retry_after": 7.5}),
        (telegram, 4096, {"parameters": {"retry_after": 8}}),
    ],
)
def test_a_long_result_goes_on_from_the_part_that_had_to_wait(chat, let_pass, make, limit, flood):
    channel = make()
    chat.answers = [(200, {}), (429, flood)]
    send(channel, " ".join(WORDS), "next")
    let_pass(seconds=5)
    send(channel)
    assert (len(chat.texts), channel.fault) == (2, "busy")

    let_pass(seconds=3)
    send(channel)
    first, _refused, *rest = chat.texts
    assert " ".join([first, *rest]).split() == [*WORDS, "next"]
    assert max(map(len, chat.texts)) <= limit
    assert channel.fault == ""


@pytest.mark.parametrize(
    "answer",
    [
        *((status, "<html>") for status in (502, 307, None, 400, 403, 404)),
        (403, {"message": "Cloudflare is blocking your request", "code": 40333}),
    ],
)
def test_a_service_that_is_down_or_blocked_is_tried_again_later(chat, let_pass, answer):
    channel = ChannelFactory()
    chat.answers = [answer]
    send(channel, "one")
    send(channel)
    assert (channel.fault, chat.texts) == ("unreachable", ["one"])
    let_pass(minutes=1)
    send(channel)
    assert (channel.fault, chat.texts) == ("", ["one", "one"])


def test_a_message_is_given_up_in_the_end(chat, let_pass):
    channel = ChannelFactory()
    chat.answers = [(500, {})] * MOST_ATTEMPTS
    send(channel, "one")
    for _ in range(MOST_ATTEMPTS):
        let_pass(hours=1)
        send(channel)
    assert (len(chat.texts), channel.fault) == (MOST_ATTEMPTS, "gave_up")


def test_a_deleted_webhook_is_never_used_again_and_others_go_on(chat, caplog):
    gone = ChannelFactory()
    other = telegram(campaign=gone.campaign)
    chat.answers = [(404, {"message": f"Unknown Webhook {TOKEN}\0"})]
    send(gone, "one", "two")
    send(other, "three")
    assert chat.texts == ["one", "one", "two", "three"]
    assert (gone.is_stopped, gone.fault_detail) == (True, "404 Unknown Webhook …")
    assert not Message.objects.exists()
    assert TOKEN not in caplog.text


def test_a_refused_message_holds_up_no_other_and_stays_on_record(chat):
    channel = ChannelFactory()
    chat.answers = [(400, {"message": "Blocked"})]
    send(channel, "one", "two")
    assert (chat.texts, channel.fault) == (["one", "two"], "rejected")


def test_a_group_is_followed_to_its_new_id(chat):
    channel = telegram()
    chat.answers = [(400, {"parameters": {"migrate_to_chat_id": -10042}})]
    send(channel, "one")
    send(channel)
    assert [payload["chat_id"] for payload in chat.payloads] == ["-42", "-10042"]


@pytest.mark.parametrize("source", ["@[b]ada[/b]", "[i]@[/i]ada", "[noparse]@[/noparse]ada"])
def test_tags_hide_no_mention_from_being_broken(chat, source):
    send(telegram(), source)
    assert chat.texts == ["@\u2060ada"]


def test_telegrams_general_topic_is_not_named(chat):
    send(telegram(thread="1"), "one")
    assert chat.payloads == [{"chat_id": "-42", "text": "one"}]


@pytest.mark.parametrize(
    "answer",
    [
        (429, "<html>", {"Retry-After": "300"}),
        (429, {"retry_after": 0.5}, {"Retry-After": "300"}),
        (429, {"retry_after": "soon"}, {"X-RateLimit-Reset-After": "299.5"}),
        (503, "<html>", {"Retry-After": "300"}),
        (200, {}, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "299.5"}),
    ],
)
@pytest.mark.parametrize("sources", [["one", "two"], [" ".join(WORDS)]], ids=["two", "long"])
def test_the_headers_say_how_long_to_wait(chat, let_pass, answer, sources):
    channel = ChannelFactory()
    chat.answers = [answer]
    send(channel, *sources)
    let_pass(seconds=200)
    send(channel)
    assert len(chat.texts) == 1
    let_pass(seconds=100)
    send(channel)
    delivered = chat.texts if answer[0] == 200 else chat.texts[1:]
    assert " ".join(delivered).split() == " ".join(sources).split()


def test_being_slowed_down_never_costs_a_message(chat, let_pass):
    channel = ChannelFactory()
    chat.answers = [(429, {"retry_after": 0})] * (MOST_ATTEMPTS + 1)
    send(channel, "one")
    assert len(chat.texts) == 1
    for _ in range(MOST_ATTEMPTS + 1):
        let_pass(seconds=2)
        send(channel)
    assert (len(chat.texts), channel.fault) == (MOST_ATTEMPTS + 2, "")


def test_a_global_limit_holds_every_channel_of_that_service(chat):
    first = ChannelFactory()
    ChannelFactory(campaign=first.campaign, target="654321")
    telegram(campaign=first.campaign)
    chat.answers = [(429, {"retry_after": 60, "global": True})]
    send(first, "one")
    assert [path[:4] for path in chat.paths] == ["/api", "/bot"]


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        ((404, {"message": "Unknown Webhook", "code": 10015}), "chat_stopped"),
        ((400, {"message": "Blocked"}), "chat_lost"),
    ],
)
def test_the_masters_are_told_once_that_a_chat_misses_results(chat, answer, kind):
    channel = ChannelFactory()
    master = MasterFactory(campaign=channel.campaign)
    MemberFactory(campaign=channel.campaign)
    chat.answers = [answer, answer]
    send(channel, "one", "two")
    assert list(Notice.objects.values_list("member", "kind")) == [(master.pk, kind)]
