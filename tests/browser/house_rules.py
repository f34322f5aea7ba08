"""A real game's rules, entered through the forms of a Turns campaign."""

from django.urls import reverse

from tests.browser.checks import assert_usable


def enter_house_rules(page, campaign):
    """Adds dexterity, percentage armour, order by dexterity and four abilities for everyone."""
    page.goto(reverse("stats", args=[campaign.key]))
    page.get_by_label("A new stat").fill("dexterity")
    page.get_by_role("button", name="Add the stat").click()
    page.get_by_role("link", name="Edit : dexterity").wait_for()
    assert_usable(page)

    page.get_by_role("link", name="Options").click()
    page.get_by_text("House rules: order of turns").click()
    page.get_by_label("Order of turns by").select_option("Dexterity")
    page.get_by_text("House rules: armour").click()
    page.get_by_label("Armour takes off").select_option("a percentage")
    assert_usable(page)
    page.get_by_role("button", name="Save").click()
    page.get_by_text("The options are saved.").wait_for()

    page.get_by_role("link", name="Abilities and conditions").click()
    add_ability(page, "Longsword", {"Damage": "16 + strength / 5", "Range, m": 2, "Blows": 2})
    add_ability(page, "Longbow", {"Damage": "12 + dexterity / 5", "Range, m": 30})
    fireball = {"Damage": 30, "Range, m": 30, "Preparation turns": 1, "Radius, m": 4}
    add_ability(page, "Fireball", fireball)
    add_ability(page, "Potion", {"Healing": 20, "Uses in a fight": 1}, kind="Not an attack")


def add_ability(page, name, numbers, *, kind="Attack"):
    page.get_by_role("button", name="Add an ability").click()
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Kind").select_option(kind)
    page.get_by_text("Preparation and arcane focus").click()
    page.get_by_text("House rules").click()
    for label, number in numbers.items():
        page.get_by_label(label, exact=True).fill(str(number))
    page.get_by_label("Everyone can use it").check()
    page.get_by_role("button", name="Save").click()
    page.get_by_text(f"Saved: {name}.").wait_for()
