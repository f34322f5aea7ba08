from tests.archive.conftest import _own_media, saga

__all__ = ["_own_media", "saga"]
