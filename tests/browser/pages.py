"""Getting about the pages as a person does."""

from tests.factories import PASSWORD


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_tab(page, name):
    page.locator("nav.tabs").first.get_by_role("link", name=name).click()


def sign_up(page, name):
    """From the sign-up form."""
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    with page.expect_navigation():
        press(page, "Sign up")


def fill_sheet(page, name, numbers, abilities=(), *, button="New character"):
    """From a campaign's pages to its filled character form, unsent."""
    open_tab(page, "Characters")
    press(page, button)
    page.get_by_label("Name", exact=True).fill(name)
    for label, number in numbers.items():
        page.get_by_role("textbox", name=label).fill(str(number))
    for ability in abilities:
        page.get_by_role("checkbox", name=ability).check()


def open_scene(page, title):
    """From a campaign's pages to a new scene's. Returns its key."""
    open_tab(page, "Scenes")
    press(page, "New scene")
    page.get_by_label("Title").fill(title)
    with page.expect_navigation():
        press(page, "Create the scene")
    return page.url.rstrip("/").rpartition("/")[2]


def enlist(page, name, side, **standing):
    """On the page that starts a fight. `standing` may have x, y and copies."""
    tick = page.get_by_role("checkbox", name=name)
    tick.check()
    page.locator(".candidate").filter(has=tick).locator("summary").click()
    fields = page.get_by_role("group", name=name, exact=True)
    fields.get_by_label("Side").select_option(side)
    for field, value in standing.items():
        fields.locator(f"[name$='-{field}']").fill(str(value))


def result_of(page, number):
    return page.locator(f"#result-{number}")
