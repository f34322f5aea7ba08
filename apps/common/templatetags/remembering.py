"""`{% remembered name=value ... %}`: a part of a page that is drawn once for the same values.

The part sees those values and nothing else, and its key is made from all of them, whole. So
it is never stale, and never shows a viewer anything that wasn't passed in for that viewer.
The values must be plain data. A row is refused: what it fetches later is no part of the key.
"""

from hashlib import sha256
from threading import Lock

from cachetools import LRUCache
from django import template
from django.template.base import FilterExpression, Parser, Token, token_kwargs
from django.utils import timezone, translation
from django.utils.functional import Promise
from pydantic_core import to_json

from apps.common.keys import new_key

# Enough for the pages of some sixty fights.
BYTES_IN_ALL = 6_000_000
MOST_CHARACTERS = 20_000

register = template.Library()
# In UTF-8: one dash in a part would have Python keep two bytes for each of its characters.
drawn = LRUCache[bytes, bytes](BYTES_IN_ALL, getsizeof=len)
_lock = Lock()


def _translated(value: object) -> str:
    if not isinstance(value, Promise):
        raise TypeError(f"'remembered' takes only plain data, not {type(value).__name__}.")
    return str(value)


class RememberedNode(template.Node):
    def __init__(self, inputs: dict[str, FilterExpression], nodelist: template.NodeList) -> None:
        self.inputs, self.nodelist = inputs, nodelist
        # A template that is edited and read again starts afresh.
        self.identity = new_key()

    def render(self, context: template.Context) -> str:
        values = {name: each.resolve(context) for name, each in self.inputs.items()}
        reader = translation.get_language(), timezone.get_current_timezone_name()
        key = sha256(to_json((self.identity, reader, values), fallback=_translated)).digest()
        with _lock:
            kept = drawn.get(key)
        if kept is not None:
            return kept.decode()
        html = self.nodelist.render(context.new(values))
        if len(html) <= MOST_CHARACTERS:
            with _lock:
                drawn[key] = html.encode()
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
