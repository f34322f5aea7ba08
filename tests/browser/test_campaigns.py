import re

from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.pages import open_tab, press
from tests.factories import PASSWORD, CharacterFactory, MasterFactory, MemberFactory


def test_from_a_new_campaign_to_an_invited_players_approved_sheet(open_page, settings):
    settings.SIGN_UP = "invited"
    master = open_page(
        MasterFactory(), phone=True, permissions=["clipboard-read", "clipboard-write"]
    )
    master.goto("/new-campaign/")
    assert_usable(master)
    master.get_by_label("Name of the campaign").fill("The Bridge")
    press(master, "Create the campaign")
    open_tab(master, "Members")
    press(master, "Make an invitation link")
    press(master, "Copy the link")
    expect(master.get_by_role("button", name="Copied")).to_be_visible()
    assert_usable(master)

    player = open_page(phone=True)
    player.goto(master.evaluate("navigator.clipboard.readText()"))
    press(player, "Sign up")
    player.get_by_label("Name").fill("Иван Грозный")
    player.get_by_label("Password").fill(PASSWORD)
    assert_usable(player)
    press(player, "Sign up")
    press(player, "Join the campaign")
    open_tab(player, "Characters")
    press(player, "New character")
    player.get_by_label("Name", exact=True).fill("Ада")
    player.get_by_label("Reaction").fill("0,35")
    player.get_by_role("checkbox").first.check()
    assert_usable(player)
    press(player, "Send for approval")
    expect(player.get_by_text("This sheet awaits approval")).to_be_visible()

    open_tab(master, "Characters")
    master.get_by_role("link", name="Ада").click()
    assert_usable(master)
    press(master, "Approve")
    expect(master.get_by_text("awaits approval")).to_be_hidden()

    press(player, "Edit")
    player.get_by_label("Evasion").fill("9")
    press(player, "Save the character")
    expect(player.get_by_text("Evasion: 0 → 9")).to_be_visible()
    master.reload()
    master.get_by_text("Decline…").click()
    master.get_by_label("A word to the player").fill("Too nimble")
    press(master, "Decline")
    expect(master.get_by_text("A master declined this change")).to_be_visible()
    player.reload()
    expect(player.get_by_text("Too nimble")).to_be_visible()
    expect(player.locator(".stat-grid")).to_contain_text("0.35")


def test_a_forum_players_name_is_handed_to_their_account(open_page):
    master = MasterFactory()
    heir = MemberFactory(campaign=master.campaign, name="Bo")
    page = open_page(master, phone=True, color_scheme="dark")
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"/campaigns/{master.campaign.key}/members/")
    page.get_by_text("Add a player who stays on the forum").click()
    page.get_by_label("Name on the forum").fill("Old Bo")
    press(page, "Add the player")
    page.get_by_text("Manage: Old Bo").click()
    name = master.campaign.members.get(name="Old Bo")
    CharacterFactory(campaign=master.campaign, owner=name)

    page.get_by_label("Who takes over").select_option(label="Bo")
    assert_usable(page)
    press(page, "Hand over")

    expect(page.get_by_role("status")).to_contain_text("Old Bo → Bo")
    assert heir.characters.count() == 1


def test_choosing_a_language_signing_in_and_going_away(open_page):
    member = MemberFactory(user__username="Пётр")
    page = open_page(phone=True)
    page.goto(f"/campaigns/{member.campaign.key}/members/")
    page.get_by_role("button", name="Italiano").click()
    expect(page.locator("html")).to_have_attribute("lang", "it")
    page.get_by_role("button", name="English").click()
    page.get_by_label("Name").fill("петр")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    expect(page).to_have_url(re.compile("/members/$"))
    members_url = page.url

    page.get_by_role("link", name="Your account: Пётр").click()
    page.get_by_label("Last day away").fill("2099-03-09")
    press(page, "Save the preferences")
    expect(page.get_by_role("status")).to_contain_text("saved")
    assert_usable(page)

    page.goto(members_url)
    expect(page.get_by_text("away until 9 March")).to_be_visible()
