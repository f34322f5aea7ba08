"""Part T of the rules: everyone's post at once, against a clock. Start reading at `loop`.

Times are whole milliseconds here, and seconds in documents and events.
"""

from apps.engine.timeline.concentration import check
from apps.engine.timeline.length import play
from apps.engine.timeline.questions import questions

__all__ = ["check", "play", "questions"]
