"""What a question at the desk is made of."""

from dataclasses import dataclass, field

from apps.resolution.decisions import Decision
from apps.resolution.desk.fragments import Button
from apps.resolution.models import Scope


@dataclass
class Question:
    text: str
    rule: str
    answers: list[Button] = field(default_factory=list)
    # The label of the answer that leaves things as they are.
    leave: str = ""
    # Where every answer is a ruling: the label of the one that the round shows meanwhile.
    presumed: str = ""
    # The label of an answer that needs a form, and the end of that form's address.
    form_label: str = ""
    form_path: str = ""
    key: str = ""
    about: str = ""


def answer(label: str, scope: Scope, subject: str, key: str, value: object) -> Button:
    return Button(label, str(Decision(scope, subject, {key: value})))
