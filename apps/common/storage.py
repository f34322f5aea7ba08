from functools import cached_property

from django.conf import settings
from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed and compressed files once `serve` has collected them, and plain ones until then."""

    def url(self, name: str, force: bool = False) -> str:
        """A page links to a score of files, and each address takes some working out."""
        key = name, force, settings.DEBUG, self.stored_name(name)
        if key not in self._urls:
            self._urls[key] = super().url(name, force)
        return self._urls[key]

    @cached_property
    def _urls(self) -> dict[object, str]:
        return {}

    def stored_name(self, name: str) -> str:
        return str(self.hashed_files.get(name, name))
