"""A game's rules and sheets, entered through the forms. Fields go by their labels."""

from playwright.sync_api import expect

from apps.campaigns.models import Campaign
from tests.browser.pages import enlist, open_tab, press, sign_up

_OUTERMOST_FOLD = "xpath=(ancestor::details[not(@open)])[1]/summary"


def fill_in(place, values):
    """Unfolds what hides a field. True ticks a box, and a list fills one field in each row."""
    for label, value in values.items():
        controls = place.get_by_label(label, exact=True)
        for row, each in enumerate(value if isinstance(value, list) else [value]):
            _set(controls.nth(row), each)


def _set(control, value):
    is_select = control.evaluate("control => control.tagName") == "SELECT"
    while (fold := control.locator(_OUTERMOST_FOLD)).count():
        fold.click()
    if is_select:
        control.select_option(label=value)
    elif isinstance(value, bool):
        control.set_checked(value)
    else:
        control.fill(str(value))


def submit(page, button):
    with page.expect_navigation():
        press(page, button)


class Game:
    """A new master's campaign, which starts as an empty Turns book."""

    def __init__(self, page, name):
        self.page = page
        page.goto("/accounts/signup/")
        sign_up(page, "The master")
        press(page, "New campaign")
        page.get_by_label("Name of the campaign").fill(name)
        page.get_by_role("radio", name="An empty book").check()
        submit(page, "Create the campaign")
        self.campaign = Campaign.objects.get(name=name)

    def _open(self, path):
        self.page.goto(f"/campaigns/{self.campaign.key}/{path}/")

    def add_stats(self, *names, pools=()):
        self._open("rulebook/stats")
        for name in (*names, *pools):
            self.page.get_by_label("A new stat").fill(name)
            self.page.get_by_label("It is a pool").set_checked(name in pools)
            submit(self.page, "Add the stat")

    def set_options(self, values):
        self._open("rulebook/options")
        fill_in(self.page, values)
        submit(self.page, "Save")
        expect(self.page.get_by_text("The options are saved.")).to_be_visible()

    def add_ability(self, name, values, *, for_everyone=False):
        common = {"Everyone can use it, without having it on their sheet": True}
        self._add_entry("abilities", name, values | (common if for_everyone else {}))

    def add_condition(self, name, values):
        self._add_entry("conditions", name, values)

    def add_item(self, name, *, held=False):
        self._add_entry("items", name, {"It works only in hand": held})

    def _add_entry(self, shelf, name, values):
        self._open(f"rulebook/{shelf}/new")
        fill_in(self.page, {"Name": name} | values)
        submit(self.page, "Save")
        expect(self.page.get_by_text(f"Saved: {name}.")).to_be_visible()

    def add_character(self, name, values, abilities=()):
        self._open("characters/new")
        self._fill_sheet(name, values, abilities)

    def add_creature(self, owner, name, values, abilities=()):
        self._open("characters")
        self.page.get_by_role("link", name=owner, exact=True).click()
        self.page.get_by_role("link", name="Add a creature").click()
        self._fill_sheet(name, values, abilities)

    def _fill_sheet(self, name, values, abilities):
        fill_in(self.page, {"Name": name} | values)
        for ability in abilities:
            self.page.locator(".ability-boxes").get_by_label(ability).check()
        submit(self.page, "Create the character")

    def start_fight(self, title, settings, *, red, blue):
        """Each side gives its fighters' places, in metres east. Returns the scene's key."""
        page = self.page
        page.goto(self.campaign.get_absolute_url())
        open_tab(page, "Scenes")
        press(page, "New scene")
        fill_in(page, {"Title": title} | settings)
        submit(page, "Create the scene")
        scene_key = page.url.rstrip("/").rpartition("/")[2]
        submit(page, "Start the fight")
        for side, places in (("Red", red), ("Blue", blue)):
            for name, east in places.items():
                enlist(page, name, side, x=east, y=0)
        submit(page, "Start the fight")
        return scene_key
