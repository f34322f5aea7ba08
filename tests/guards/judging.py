"""Whether the answer to a form treats its sender well."""

import re
from html import unescape

from tests.guards.samples import has_message

# A secret is never written back into a page.
SECRET = re.compile(r"password|webhook|token")


def faults_in(sample, answer, typed):
    """What is wrong with the answer to a form in which `typed` was typed."""
    if answer.status >= 500:
        yield f"{sample}: {answer}"
    elif "<img src=x>" in answer.text:
        yield f"{sample}: text became markup"
    elif sample.is_taken(answer) or is_preview(sample, answer):
        return
    elif not has_message(answer):
        yield f"{sample}: {answer} with no message"
    elif lost := _lost(sample, answer, typed):
        yield f"{sample}: {answer} lost {lost}"


def is_preview(sample, answer):
    return (
        sample.name == "sheet_import" and answer.status == 200 and "import-columns" in answer.text
    )


def _lost(sample, answer, typed):
    # Where htmx gets an error, or redraws only the desk's board, the form stays as it was.
    stays = answer.status != 200 or sample.name in {"desk_narration", "desk_publish"}
    if (sample.is_htmx and stays) or (sample.form.method == "get" and answer.status == 400):
        return []
    page = unescape(answer.text).replace("\0", "")
    kept = {name: text for name, text in typed.items() if not SECRET.search(name)}
    return [name for name, text in kept.items() if text.replace("\0", "") not in page]
