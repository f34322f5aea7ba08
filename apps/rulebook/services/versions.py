import hashlib
import json


def version_of(*content: object) -> int:
    """A version that changes exactly when the content does, whichever route changed it."""
    digest = hashlib.sha256(json.dumps(content, sort_keys=True).encode()).digest()
    return int.from_bytes(digest[:6])
