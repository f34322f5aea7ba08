"""The rules of combat: a round document in, an outcome out."""

from apps.engine.checks import Check
from apps.engine.errors import DocumentError

__all__ = ["Check", "DocumentError"]
