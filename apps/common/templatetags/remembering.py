"""`{% remembered name=value ... %}`: a part of a page that is drawn once for the same values.

The part sees those values and nothing else, and its key is made from all of them, whole. So
it is never stale, and never shows a viewer anything that wasn't passed in for that viewer.
Pass plain data, never a row: what a row fetches later is no part of the key.
"""

import pickle
from hashlib import sha256

from django import template
from django.core.cache.backends.locmem import LocMemCache
from django.template.base import FilterExpression, Parser, Token, token_kwargs
from django.utils import timezone, translation

from apps.common.keys import new_key

# Together they bound the memory at about 40 MB. Usual posts take a tenth of that.
MOST_PARTS = 1000
MOST_CHARACTERS = 20_000

register = template.Library()
drawn = LocMemCache(__name__, {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": MOST_PARTS}})


class RememberedNode(template.Node):
    def __init__(self, inputs: dict[str, FilterExpression], nodelist: template.NodeList) -> None:
        self.inputs, self.nodelist = inputs, nodelist
        # A template that is edited and read again starts afresh.
        self.identity = new_key()

    def render(self, context: template.Context) -> str:
        values = {name: each.resolve(context) for name, each in self.inputs.items()}
        reader = translation.get_language(), timezone.get_current_timezone_name()
        key = sha256(pickle.dumps((self.identity, reader, values))).hexdigest()
        html: str | None = drawn.get(key)
        if html is None:
            html = self.nodelist.render(context.new(values))
            if len(html) <= MOST_CHARACTERS:
                drawn.set(key, html)
        return html


@register.tag
def remembered(parser: Parser, token: Token) -> RememberedNode:
    _name, *bits = token.split_contents()
    inputs = token_kwargs(bits, parser)
    if bits:
        raise template.TemplateSyntaxError(f"'remembered' takes only name=value, not {bits[0]!r}.")
    nodelist = parser.parse(("endremembered",))
    parser.delete_first_token()
    return RememberedNode(inputs, nodelist)
