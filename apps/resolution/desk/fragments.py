"""The markup that each line of the account repeats.

It is written here since a template takes ten times as long, and a round has hundreds of these.
"""

from dataclasses import dataclass
from html import escape

from django.utils.safestring import SafeString

from apps.reports.account import Line


@dataclass(frozen=True, slots=True)
class Button:
    """A decision that takes one click, as `Decision` writes it."""

    label: str
    decision: str

    @property
    def attributes(self) -> SafeString:
        value = escape(self.decision)
        return SafeString(f'type="submit" form="decide" name="decision" value="{value}"')

    @property
    def html(self) -> str:
        return submitter(self.label, "decide", "decision", self.decision)


def submitter(label: str, form: str, name: str, value: str) -> str:
    """A button for one of the forms at the top of the desk."""
    sends = f'form="{form}" name="{name}" value="{escape(value)}"'
    return f'<button type="submit" {sends}>{escape(label)}</button>'


def opener(label: str, address: str) -> str:
    """A button for a form that opens in place, given the end of its address."""
    return f'<button type="button" data-opens="{escape(address)}">{escape(label)}</button>'


def why_of(line: Line, rules_url: str) -> SafeString:
    url = escape(rules_url)
    return SafeString(
        "".join(
            f'<li>{escape(why.text)} <a href="{url}#{why.rule}">{why.rule}</a></li>'
            for why in line.why
        )
    )
