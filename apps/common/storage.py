from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed and compressed files once `serve` has collected them, and plain ones until then."""

    def stored_name(self, name: str) -> str:
        return str(self.hashed_files.get(name, name))
