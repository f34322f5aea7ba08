"""A player on a phone tries each way of getting a second roll, while a rival watches."""

import re

import pytest
from playwright.sync_api import expect

from apps.scenes.services.roster import pull_edits
from tests.browser import mastering
from tests.browser.composing import declare, send, settle, write_post
from tests.browser.pages import press
from tests.rolls.table import Table

TAG = "[dice=Perception]2d20kh1 + accuracy[/dice]"
PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.focus();
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    document.execCommand("insertText", false, text);
}"""


@pytest.fixture
def table(transactional_db):
    return Table(takes_players_rolls=True)


def ask_for(page, formula, label):
    if not page.locator(".dice-panel").is_visible():
        press(page, "Dice")
    page.get_by_label("Dice and bonuses").fill(formula)
    page.get_by_label("What for").fill(label)


def edit(page, text):
    page.get_by_role("link", name="Edit").first.click()
    page.wait_for_load_state()
    write_post(page, text)


def test_no_way_gives_a_second_roll(table, open_page):
    page, chat = open_page(table.ada, phone=True), table.url("chat")
    page.goto(chat)
    prose, post = page.locator("#id_prose"), page.locator("article.post").first

    # A draft, a preview and a reload.
    prose.fill("I listen.")
    ask_for(page, "2d20kh1 + accuracy", "Perception")
    press(page, "Roll when sent")
    expect(prose).to_have_value(f"I listen. {TAG} ")
    settle(page)
    press(page, "Preview")
    expect(page.locator(".preview")).to_contain_text("not rolled yet")
    page.reload()
    assert table.rolls == []

    # A double send.
    with page.expect_request(lambda request: "do=send" in (request.post_data or "")) as sent:
        send(page)
    again = page.request.post(sent.value.url, data=sent.value.post_data, headers=sent.value.headers)
    assert again.ok
    [roll] = table.rolls
    expect(post.locator(".roll")).to_have_text(f"Perception: {roll.total}")
    expect(post.locator(".die")).to_have_count(2)

    # An edit that drops it, and one that types the tag again.
    edit(page, "I hear nothing.")
    expect(post.locator(".tray")).to_contain_text("taken out of the text")
    edit(page, f"I listen again. {TAG}")
    expect(post.locator(".roll")).to_have_text(f"Perception: {roll.total}")

    # A quotation, a paste, and the reference typed by hand.
    post.get_by_role("button", name="Quote").click()
    expect(prose).to_have_value(re.compile(rf"\(Perception: {roll.total}\)"))
    prose.evaluate(PASTE, f"{TAG} [roll #{roll.number}]")
    expect(page.locator(".paste-note")).to_contain_text("not rolled")
    send(page)
    expect(page.locator("article.post")).to_have_count(2)
    expect(page.locator(".prose .roll")).to_have_count(1)

    # Deleting the post.
    post.get_by_role("link", name="Delete").click()
    page.locator("main form button").click()
    expect(post.locator(".tray .total")).to_have_text(f"= {roll.total}")
    assert table.rolls == [roll]

    # "Roll now" with its answer lost, pressed twice, and then thrown away with the draft.
    ask_for(page, "1d100", "Luck")
    page.route("**/rolls/now/", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "Roll now")
    expect(page.locator(".dice-panel .outcome")).to_contain_text("No answer came")
    page.get_by_role("button", name="Roll now").dblclick()
    settle(page)
    _first, luck = table.rolls
    expect(prose).to_have_value(f"[roll #{luck.number}] ")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Discard draft")
    expect(prose).to_have_value("")

    rival = open_page(table.bo, phone=True)
    rival.goto(chat)
    rival.get_by_role("link", name="Rolls").click()
    entries = rival.locator(".roll-record > li")
    expect(entries).to_contain_text(["not posted", "its post was deleted"])
    expect(entries.locator(".total")).to_have_text([f"= {luck.total}", f"= {roll.total}"])


def test_a_roll_goes_from_the_toolbar_to_the_result(table, open_page):
    duel = table.duel
    duel.bolt.spec |= {"damage": "1d6 + 1"}
    duel.bolt.save()
    pull_edits(duel.scene, duel.master, round_number=1)
    page = open_page(table.ada, phone=True)
    page.goto(table.url("scene"))
    page.locator("#id_prose").fill("Ada takes aim.")
    declare(page, ("Bolt", "Bo"))

    ask_for(page, "1d6 + charm", "Damage")
    press(page, "Roll now")
    expect(page.locator(".dice-panel .outcome")).to_contain_text("can’t be rolled")
    ask_for(page, "1d6 + 1", "Damage")
    for _ in range(2):
        with page.expect_response("**/write/"):
            press(page, "Roll now")
    first, _second = table.rolls
    choice = page.locator("#attached select")
    expect(choice.locator("option")).to_have_count(2)
    choice.select_option(str(first.number))
    settle(page)
    send(page)
    expect(page.locator(".tray > li").first).to_contain_text("attached to an action")

    desk = open_page(table.master)
    mastering.open_desk(desk, duel.scene_key)
    mastering.close(desk)
    mastering.narrate(desk, "The bridge sways. [dice=Rope]1d8[/dice]")
    mastering.publish(desk)

    expect(desk.locator("#result-1 .prose .roll")).to_have_text(f"Rope: {table.rolls[2].total}")
    assert duel.health(duel.bo) == 10 - first.total
