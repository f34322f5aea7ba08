"""Sending a composer's form as a browser without JavaScript would."""

from html.parser import HTMLParser

from django.urls import reverse

ROW, OTHER_ROW = "aaaaaaaa", "bbbbbbbb"


def action_url(duel, fighter):
    return reverse("action_write", args=[duel.scene_key, fighter.key])


def one_action(duel, use, *, prose="Words.", **fields):
    step = {f"{ROW}-{name}": value for name, value in {"use": use, **fields}.items()}
    return {"prose": prose, "round": duel.round.number, "version": 0, "steps": [ROW], **step}


def values_in(response):
    """What the drawn form would send."""
    reader = _FormReader()
    reader.feed(response.text.partition('id="post-form"')[2].partition("</form>")[0])
    return reader.values


class _FormReader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.select, self.textarea = {}, None, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "input" and (attrs["type"] != "checkbox" or "checked" in attrs):
            self.values.setdefault(name, []).append(attrs.get("value", "on"))
        elif tag == "select":
            self.select = name
        elif tag == "option" and (self.select not in self.values or "selected" in attrs):
            self.values[self.select] = [attrs["value"]]
        elif tag == "textarea":
            self.textarea = name

    def handle_data(self, data):
        if self.textarea:
            self.values[self.textarea], self.textarea = [data.removeprefix("\n")], None
