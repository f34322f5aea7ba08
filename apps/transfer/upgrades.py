"""Each of these turns one version of a file into the next, so that one reader serves them all.

The file is unchecked here. What has the wrong shape is passed on, for the reader to name.
"""

import json
from hashlib import sha256

from apps.common.types import Json


def share_rulebooks(file: Json) -> Json:
    """From version 1, where each round held its own copy of the rule book."""
    copies = {}
    for scene in _objects(file.get("scenes")):
        for round_ in _objects(scene.get("rounds")):
            if "rulebook" in round_:
                content = round_.pop("rulebook")
                digest = sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
                copies[digest] = {"digest": digest, "content": content}
                round_["rulebook_copy"] = digest
    return file | {"rulebook_copies": list(copies.values())}


def _objects(listed: object) -> list[Json]:
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
