"""Part T of the rules: everyone's post at once, against a clock. Start reading at `loop`.

Times are whole milliseconds here, and seconds in documents and events.
"""

from apps.engine.timeline.system import Timeline

__all__ = ["TIMELINE", "check", "play", "questions"]

TIMELINE = Timeline()
check, play, questions = TIMELINE.check, TIMELINE.play, TIMELINE.questions
