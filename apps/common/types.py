from typing import Any

# Only for the edges that docs/architecture.md lists. Inner code passes typed values.
Json = dict[str, Any]
