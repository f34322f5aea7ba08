"""The markup that each line of the account repeats.

It is written here since a template takes ten times as long, and a round has hundreds of these.
"""

from collections.abc import Iterable, Mapping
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


def tools_of(buttons: Iterable[Button], forms: Mapping[str, str]) -> SafeString:
    """`forms` has the label of each form that opens in place, by the end of its address."""
    deciding = [f"<button {each.attributes}>{escape(each.label)}</button>" for each in buttons]
    opening = [
        f'<button type="button" data-opens="{escape(address)}">{escape(label)}</button>'
        for address, label in forms.items()
    ]
    return SafeString("".join(deciding + opening))


def why_of(line: Line, rules_url: str) -> SafeString:
    url = escape(rules_url)
    return SafeString(
        "".join(
            f'<li>{escape(why.text)} <a href="{url}#{why.rule}">{why.rule}</a></li>'
            for why in line.why
        )
    )
