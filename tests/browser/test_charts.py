"""The charts and the map, on a bare page with the app's styles and a strict policy."""

import pytest
from django.template import engines

from apps import engine
from apps.reports.charts import round_chart
from apps.reports.maps import battle_map
from tests.browser.checks import assert_usable
from tests.reports.books import NAMES, names_of
from tests.reports.rounds import melee

PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Charts</title>
{% for sheet in sheets %}<link rel="stylesheet" href="{% static sheet %}">{% endfor %}
<script type="module" src="{% static 'js/map.js' %}"></script>
<body><main>{% for figure in figures %}{{ figure }}{% endfor %}</main>"""
POLICY = "default-src 'self'; img-src 'self' data:"
SHEETS = ["vendor/pico/pico.min.css", "css/theme.css", "css/layout.css", "css/charts.css"]


def show(page, *figures):
    body = engines["django"].from_string(PAGE).render({"sheets": SHEETS, "figures": figures})
    headers = {"Content-Type": "text/html", "Content-Security-Policy": POLICY}
    page.route("**/figures/", lambda route: route.fulfill(body=body, headers=headers))
    page.goto("/figures/")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_twenty_fighters_fit_a_phone(open_page, scheme):
    figures = []
    for document in melee(20), melee(20, "turns"):
        outcome, names = engine.resolve(document), names_of(document)
        figures.append(round_chart(document, outcome, names))
        figures.append(battle_map(outcome["fighters"], names, outcome=outcome))
    page = open_page(phone=True, color_scheme=scheme)
    show(page, *figures)
    assert page.locator("figure").count() == 4
    assert_usable(page)


def test_a_click_picks_metres_on_a_map_that_arrived_later(open_page):
    page = open_page()
    show(page)
    figure = battle_map({"ada": {"at": [0, 0]}, "bo": {"at": [10, -4]}}, NAMES, pickable=True)
    page.locator("main").evaluate("(main, html) => { main.innerHTML = html }", figure)
    page.evaluate("document.addEventListener('map:pick', (event) => { window.got = event.detail })")
    marker = page.locator(".marker")
    assert not marker.is_visible()

    page.locator(".token circle").last.click(force=True)

    assert page.evaluate("window.got") == pytest.approx({"x": 10, "y": -4}, abs=0.11)
    assert marker.is_visible()
