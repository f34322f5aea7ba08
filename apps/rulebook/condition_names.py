from collections.abc import Mapping

from apps.common.types import Json


def with_conditions_as(renamed: Mapping[str, str], spec: Json) -> Json:
    """A table names conditions, and a spec has their keys."""
    spec = dict(spec)
    if "applies" in spec:
        spec["applies"] = [
            each | {"condition": renamed[each["condition"]]} for each in spec["applies"]
        ]
    if "removes" in spec:
        spec["removes"] = [renamed[each] for each in spec["removes"]]
    return spec
