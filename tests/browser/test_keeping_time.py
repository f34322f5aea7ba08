from datetime import timedelta

from django.urls import reverse
from playwright.sync_api import expect

from apps.common.background import Lane, run_sweeps
from tests.browser.checks import assert_usable
from tests.factories import MasterFactory
from tests.fights import make_duel
from tests.notifications.chat_mock import TOKEN
from tests.notifications.conftest import chat  # noqa: F401


def test_a_master_extends_and_pauses_and_a_player_follows_a_notice(open_page):
    duel = make_duel(deadline_hours=24)
    before = duel.round.deadline
    master = open_page(duel.master, phone=True)
    master.goto(duel.scene.get_absolute_url())
    master.get_by_role("link", name="Change the deadline").click()
    with master.expect_navigation():
        master.get_by_role("button", name="+1 hour").click()
    assert duel.round.deadline == before + timedelta(hours=1)
    master.get_by_role("button", name="Pause").click()
    expect(master.get_by_role("button", name="Resume")).to_be_visible()
    assert_usable(master)

    player = open_page(duel.ada.controller, phone=True)
    player.goto("/")
    player.get_by_role("link", name="Notices (1 unread)").click()
    assert_usable(player)
    player.get_by_role("link", name="It is your move").click()
    expect(player.get_by_text("The deadline is paused")).to_be_visible()


def test_a_master_adds_a_channel_and_sees_how_its_test_went(open_page, chat):  # noqa: F811
    master = MasterFactory()
    page = open_page(master, phone=True)
    page.goto(reverse("channels", args=[master.campaign.key]))
    page.get_by_text("Add a Discord channel").click()
    page.get_by_label("Webhook address").fill(f"https://discord.com/api/webhooks/123456/{TOKEN}")
    page.get_by_role("button", name="Save the channel").click()
    page.get_by_role("button", name="Send a test").click()
    expect(page.get_by_text("1 message is on its way")).to_be_visible()

    chat.answers = [(404, {"message": "Unknown Webhook"})]
    run_sweeps(Lane.CHATS)
    expect(page.get_by_text("404 Unknown Webhook")).to_be_visible()
    assert_usable(page)


def test_a_form_refused_for_coming_too_often_can_be_sent_again(open_page, settings):
    master = MasterFactory()
    page = open_page(master, phone=True)
    page.goto(reverse("channels", args=[master.campaign.key]))
    page.get_by_text("Add a Telegram chat").click()
    page.get_by_label("Bot token").fill(f"123456:{TOKEN}")
    page.get_by_label("Chat", exact=True).fill("@our_game")
    settings.RATE_LIMITS = {"channel": (0, 60)}
    page.get_by_role("button", name="Save the channel").click()
    expect(page.get_by_role("alert")).to_contain_text("try again in")
    assert TOKEN not in page.content()
    assert_usable(page)

    settings.RATE_LIMITS = {}
    page.get_by_label("Password or token, once more").fill(f"123456:{TOKEN}")
    page.get_by_role("button", name="Send it again").click()
    expect(page.get_by_text("The channel is saved")).to_be_visible()
    assert master.campaign.channels.get().target == "@our_game"
