"""Reading a page's forms as a browser would send them."""

from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class PageForm:
    action: str
    method: str
    values: dict = field(default_factory=dict)
    # The names of the fields that people type into.
    typed: list = field(default_factory=list)
    # Those of them that take a number or a date.
    numeric: list = field(default_factory=list)
    # By field, the values of its options or boxes.
    offered: dict = field(default_factory=dict)

    def add(self, name, value):
        """A name that is sent several times has a list of values."""
        earlier = self.values.get(name, [])
        values = [*earlier, value] if isinstance(earlier, list) else [earlier, value]
        self.values[name] = values if len(values) > 1 else value


class _FormReader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms = []
        self.form = self.select = self.textarea = None

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "form":
            self.form = PageForm(attributes.get("action") or "", attributes.get("method", "get"))
            self.forms.append(self.form)
        elif self.form and "disabled" not in attributes:
            self._read_control(tag, attributes)

    def _read_control(self, tag, attributes):
        name = attributes.get("name")
        if tag == "select":
            self.select = name
        elif tag == "option" and self.select:
            value = attributes.get("value", "")
            self.form.offered.setdefault(self.select, []).append(value)
            if "selected" in attributes or self.select not in self.form.values:
                self.form.values[self.select] = value
        elif tag == "textarea" and name:
            self.textarea, self.form.values[name] = name, ""
            self.form.typed.append(name)
        elif tag == "input" and name:
            self._read_input(name, attributes.get("type", "text"), attributes)

    def _read_input(self, name, kind, attributes):
        if kind in {"checkbox", "radio"}:
            self.form.offered.setdefault(name, []).append(attributes.get("value", "on"))
            if "checked" in attributes:
                self.form.add(name, attributes.get("value", "on"))
        elif kind != "file":
            self.form.add(name, attributes.get("value") or "")
            if kind != "hidden":
                self.form.typed.append(name)
            if kind.startswith(("date", "number")) or "number" in attributes.get("class", ""):
                self.form.numeric.append(name)

    def handle_data(self, text):
        if self.textarea:
            self.form.values[self.textarea] += text.removeprefix("\n")

    def handle_endtag(self, tag):
        if tag in {"form", "select", "textarea"}:
            setattr(self, tag, None)


def forms_in(response):
    reader = _FormReader()
    reader.feed(response.text)
    return reader.forms


def fields_of(response, action=""):
    """The values that the page's form with this `action` would send untouched."""
    return next(form.values for form in forms_in(response) if form.action == action)
