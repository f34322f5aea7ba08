from collections.abc import Mapping
from typing import Any

from apps.common.types import Json
from apps.engine.document import Ability
from apps.engine.references import references


def with_conditions_as(renamed: Mapping[str, str], ability: Ability) -> Json:
    """The ability's JSON, for a file or a column: a table names conditions, and a book has keys."""
    spec = ability.to_json()
    for each in references(ability):
        if each.kind == "condition":
            *way, last = each.path
            holder: Any = spec
            for step in way:
                holder = holder[step]
            holder[last] = renamed[each.key]
    return spec
