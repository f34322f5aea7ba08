"""The rule systems, by the key that a document's `rules.system` gives."""

from collections.abc import Mapping

from apps.engine.common.system import Feature, System
from apps.engine.timeline import TIMELINE
from apps.engine.turns import TURNS
from apps.engine.words import WORDS

__all__ = ["SYSTEMS", "Feature", "System"]

SYSTEMS: Mapping[str, System] = {system.key: system for system in (TIMELINE, TURNS, WORDS)}
