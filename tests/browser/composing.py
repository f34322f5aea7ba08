"""Writing posts through the real form. The page must already show a composer."""

from playwright.sync_api import expect


def settle(page):
    """Wait until the server has seen everything that was typed."""
    expect(page.locator("#draft-state")).to_have_text("Draft saved")


def choose(page, within, **labels):
    """Set a part's selects by field name: `choose(page, row, use="Bolt", target="Bo")`."""
    for name, label in labels.items():
        # A list can be there before the script that saves it.
        within.wait_for()
        page.wait_for_load_state()
        within.locator(f"select[name$='-{name}']").first.select_option(label=label)
        settle(page)


def plan_rows(page):
    return page.locator("#list_steps > li")


def declare(page, *actions):
    """Each action is a name, or a (name, target) pair."""
    for number, action in enumerate(actions):
        name, target = (action, None) if isinstance(action, str) else action
        if number >= plan_rows(page).count():
            page.locator("#add_steps").click()
        row = plan_rows(page).nth(number)
        choose(page, row, use=name, **({"target": target} if target else {}))


def add_response(page, then, **trigger):
    """By default: if an opponent attacks me. Returns the response's part of the form."""
    responses = page.locator("#post-form .response")
    response = responses.nth(responses.count())
    page.locator("#add_responses").click()
    choose(page, response, **trigger)
    choose(page, response.locator(".steps > li").first, use=then)
    return response


def send(page, button="#send"):
    with page.expect_navigation():
        page.locator(button).click()


def write_post(page, prose, *actions):
    """A story or chat post, or a fighter's, which is a pass if it has no actions."""
    page.locator("#id_prose").fill(prose)
    if page.locator("#declaration").count():
        declare(page, *(actions or ["Pass: do nothing"]))
    send(page)
