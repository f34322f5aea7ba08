from django import template
from django.utils.safestring import SafeString

from apps.rolls import sight, wording
from apps.rolls.sight import SeenRoll

register = template.Library()
register.filter("narrated_rolls", sight.see_narrated_rolls)
register.simple_tag(sight.see_rolls_in, name="rolls_in")
register.filter("sees_any_roll", sight.sees_any_roll)
register.filter("remarks", wording.remarks)
register.filter("trace", wording.trace)


@register.filter
def with_rolls(html: str, rolls: list[SeenRoll]) -> SafeString:
    """`html` is stored prose, which the markup has made safe."""
    return SafeString(wording.html_with_rolls(html, rolls))
