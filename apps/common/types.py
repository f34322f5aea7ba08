from typing import Any

# A part of a round document or an outcome. The engine validates these; the apps pass them on.
Json = dict[str, Any]
