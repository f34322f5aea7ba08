"""The one error that the engine raises."""


class DocumentError(ValueError):
    """A malformed document. `place` is a path such as `declarations.ada.steps[0].target`."""

    def __init__(self, place: str, reason: str) -> None:
        super().__init__(place, reason)
        self.place = place
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.place}: {self.reason}"
