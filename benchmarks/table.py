"""The Markdown table that a run prints."""

from dataclasses import dataclass

HEADING = "| Work | Measured | Target | Met |\n|---|---|---|---|"


@dataclass(frozen=True)
class Row:
    work: str
    measured: str
    target: str = ""
    # None for a yardstick, or for what was not measured.
    is_met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "yes", False: "**no**", None: ""}[self.is_met]
        return f"| {self.work} | {self.measured} | {self.target} | {verdict} |"
