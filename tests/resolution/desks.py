"""A master's desk as its page would use it: with the versions and stamp that it was last given."""

import re
from html import unescape

from django.urls import reverse
from django.utils.html import strip_tags

from apps.resolution.manuscripts import manuscript_of


def words(response):
    return " ".join(unescape(strip_tags(response.content.decode())).split())


class Desk:
    def __init__(self, client, duel, *, correcting=None):
        self.client = client
        url = reverse("desk", args=[duel.scene_key])
        if correcting:
            url = reverse("correction", args=[duel.scene_key, correcting])
        self.page = client.get(url)
        self.board = self.page.context["board"]
        self.known = self.board.manuscript.narration_stamp

    def get(self, path, **query):
        return self.client.get(self.board.url + path, query or None, headers={"HX-Request": "true"})

    def post(self, path, **data):
        seen = vars(self.board.seen) | {"known": self.known}
        url = path if path.startswith("/") else self.board.url + path
        return self._follow(self.client.post(url, seen | data, headers={"HX-Request": "true"}))

    def press(self, decision):
        return self.post("decide/", decision=decision)

    def submit(self, path, query=None, **changes):
        """Open a form, change some fields and send it, as a browser would."""
        return self.post(
            path, **as_drawn(self.get(path, **(query or {})).context["form"]) | changes
        )

    def line(self, words):
        """The one line, other than a ruling's, that has these words."""
        [line] = [e for e in self.board.lines if words in e.text and "ruling:" not in e.key]
        return line

    def use(self, line, label, *, on_action=False, **changes):
        """Press one of a line's buttons. If it opens a form, send that with the `changes`."""
        tools = line.tools
        button = _button_for(label, tools.of_action if on_action else tools.own + tools.undo)
        if "data-opens" in button:
            return self.submit(button["data-opens"], **changes)
        return self.post(f"{button['form']}/", **{button["name"]: button["value"]})

    def reword(self, key, **changes):
        return self.submit("line/", {"line": key}, **changes)

    def acknowledge(self):
        versions = self.board.play.round.version, self.board.manuscript.version
        return self._follow(self.get("", version=versions[0], manuscript_version=versions[1]))

    def publish(self, **data):
        return self.post("publish/", **{"narration": ""} | data)

    def ruled(self):
        return {each.key: each.value for each in self.board.play.round.rulings.all()}

    def closing(self, fighter):
        return self.board.play.outcome.fighters[fighter.key].to_json()

    def manuscript(self):
        return manuscript_of(self.board.play.round)

    def _follow(self, response):
        context = response.context or {}
        if "board" in context:
            self.board = context["board"]
        if "narration" in context and context["narration"] and context["narration"].is_saved:
            self.known = context["narration"].stamp
        return response


def as_drawn(form):
    data = {}
    for field in form:
        value = "" if field.value() is None else field.value()
        if field.field.show_hidden_initial:
            data[field.html_initial_name] = value
        if value is not False and value != "":
            data[field.html_name] = value
    return data


def _button_for(label, tools):
    [attributes] = re.findall(rf"<button ([^>]*)>{label}</button>", tools)
    return {name: unescape(value) for name, value in re.findall(r'([\w-]+)="([^"]*)"', attributes)}
