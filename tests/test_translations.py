"""Every message in the source is translated, whether or not the catalogues were refreshed."""

import ast
import os
import re
import shutil
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from django.conf import settings
from django.core.management import call_command
from django.test import override_settings
from django.utils import translation

from apps.reports import phrases

ROOT = Path(__file__).parent.parent
SOURCE_FOLDERS = ["apps", "config", "templates"]
# The same as in scripts/messages.
EXTENSIONS = ["html", "txt", "py", "xml", "xhtml", "opf"]
GETTEXT_TOOLS = ["xgettext", "msguniq", "msgmerge", "msgattrib"]
LANGUAGES = [code for code, _ in settings.LANGUAGES if code != "en"]
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[sd%]|\{\w*\}|</?\w+>")


def read_messages(root, language):
    """By context and English wording, which has two forms where there is a count."""
    path = root / "locale" / language / "LC_MESSAGES" / "django.po"
    with path.open("rb") as file:
        return {(each.context, each.id): each for each in read_po(file) if each.id}


def forms(wording):
    return [wording] if isinstance(wording, str) else list(wording)


def placeholders(text):
    return set(PLACEHOLDER.findall(text))


def fault_of(message):
    if message is None:
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    if not all(form.strip() for form in forms(message.string)):
        return "empty"
    if message.context == "blanks":
        # What stands in braces there is for people to type, and so is translated too.
        return None
    # Even the singular needs its count: Russian uses that form for 21 too.
    expected = placeholders(forms(message.id)[-1])
    if any(placeholders(form) != expected for form in forms(message.string)):
        return "placeholders differ"
    return None


@pytest.fixture(scope="module")
def source_messages(tmp_path_factory):
    """Extracted from a copy, since makemessages writes beside the templates that it reads."""
    if not all(map(shutil.which, GETTEXT_TOOLS)):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("GNU gettext is not installed, so the messages can't be extracted")
    copy = tmp_path_factory.mktemp("source")
    for folder in SOURCE_FOLDERS:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    with pytest.MonkeyPatch.context() as patch, override_settings(LOCALE_PATHS=[copy / "locale"]):
        patch.chdir(copy)
        call_command("makemessages", locale=["en"], extensions=EXTENSIONS, verbosity=0)
    return read_messages(copy, "en")


def test_messages_are_found_in_both_code_and_templates(source_messages):
    files = {file for message in source_messages.values() for file, _ in message.locations}
    assert {".py", ".html", ".txt"} <= {Path(file).suffix for file in files}


def test_no_message_hides_in_an_f_string_where_gettext_would_miss_it():
    hidden = [
        f"{path}:{call.lineno}"
        for path in (ROOT / "apps").rglob("*.py")
        for text in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and re.fullmatch(r"_|\w*gettext\w*", ast.unparse(call.func))
    ]
    assert hidden == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_translated(source_messages, language):
    catalogue = read_messages(ROOT, language)
    faults = [
        f"{fault}: {message.id!r} in {message.locations[0][0]}"
        for key, message in source_messages.items()
        if (fault := fault_of(catalogue.get(key)))
    ]
    assert not faults, "\n".join([f"Run scripts/messages, and mend locale/{language}:", *faults])


@pytest.mark.parametrize(
    ("count", "expected"),
    [(1, "1 ход"), (2, "2 хода"), (5, "5 ходов"), (11, "11 ходов"), (21, "21 ход")],
)
def test_russian_plurals(count, expected):
    with translation.override("ru"):
        assert phrases.rounds(count) == expected
