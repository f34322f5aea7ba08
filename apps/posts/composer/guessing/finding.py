"""From a text to its guesses: for a fighter's post, and for the attack that starts a fight."""

import hashlib
import re
from collections.abc import Iterator, Sequence

from django.http import QueryDict
from django.utils.text import Truncator

from apps import markup, reader
from apps.common.fields import PLACES
from apps.common.numbers import format_number
from apps.engine.document import Declaration
from apps.posts.composer.attack import ATTACK, AttackForm
from apps.posts.composer.declaration import rows
from apps.posts.composer.declaration.loading import load_declaration
from apps.posts.composer.declaration.menu import Menu
from apps.posts.composer.declaration.tokens import with_tokens
from apps.posts.composer.guessing.guesses import Doubt, Guess, Guesses
from apps.posts.composer.reading import cast_of, cast_of_attack, declaration_of
from apps.posts.composer.stored import as_fields
from apps.posts.services.drafts import Fields
from apps.reader.reading import Likeness, Span, Step
from apps.reports.declarations import describe_declaration
from apps.scenes.models import Fighter

_LONGEST_QUOTATION = 160
_TAG = re.compile(r"\[/?\w+(?:=[^\[\]]*+)?\]")
_WORD = re.compile(r"[^\W\d_][\w’'-]+")
_MOST_UNKNOWN_NAMES = 2
_MOST_FINDS = 100


def guess_actions(data: QueryDict, menu: Menu, actor: Fighter) -> bool:
    """Returns whether anything was sure."""
    text = _text_in(data)
    reading = reader.read_post(text, cast_of(menu, actor))

    def guesses(finds: Sequence[reader.Find]) -> list[Guess]:
        return [guess for find in finds if (guess := _action(find, text, menu, actor))]

    sure = guesses(reading.sure[:_MOST_FINDS])
    unread = [_unread(span, text) for span in reading.unread[:_MOST_FINDS]]
    Guesses(data).replace(sure, guesses(reading.doubtful[:_MOST_FINDS]) + unread)
    return bool(sure)


def guess_attack(data: QueryDict, form: AttackForm, language: str) -> None:
    """Only one attack starts the fight, so any others are offered in its place."""
    text = _text_in(data)
    reading = reader.read_post(text, cast_of_attack(form, language))
    sure, doubtful = (
        [guess for find in finds[:_MOST_FINDS] if (guess := _attack(find, text, form))]
        for finds in (reading.sure, reading.doubtful)
    )
    Guesses(data).replace(sure[:1], sure[1:] + doubtful)


def _text_in(data: QueryDict) -> str:
    return data.get("prose", "")[: markup.MAX_LENGTH]


def _action(find: reader.Find, text: str, menu: Menu, actor: Fighter) -> Guess | None:
    declaration = with_tokens(find.exact) if find.exact else declaration_of([find], menu)
    if not (find.exact or any(value for _key, value in declaration)):
        return None
    fields = _fields_of(declaration, actor)
    lists = (rows.PLAN, rows.RESPONSES, rows.SECTIONS)
    row = next(fields[name][0] for name in lists if name in fields)
    label = "; ".join(line.text for line in describe_declaration(declaration, menu.names))
    guess = _guess(find, text, row, label, fields)
    if isinstance(find.item, Step):
        guess.doubts = list(_doubts(find, text, row))
    return guess


def _fields_of(declaration: Declaration, actor: Fighter) -> Fields:
    data = QueryDict(mutable=True)
    load_declaration(data, declaration, actor.key)
    return {name: values for name, values in as_fields(data).items() if values}


def _attack(find: reader.Find, text: str, form: AttackForm) -> Guess | None:
    step = find.item
    if not isinstance(step, Step) or step.use not in form.abilities:
        return None
    fields, names = {f"{ATTACK}-use": [step.use]}, [form.abilities[step.use].name]
    if step.target and step.target in form.targets:
        fields[f"{ATTACK}-target"] = [step.target]
        names.append(form.targets[step.target].name)
    if find.exact and (spend := find.exact.steps[0].spend) is not None:
        fields[f"{ATTACK}-spend"] = [format_number(spend, PLACES)]
    return _guess(find, text, ATTACK, " → ".join(names), fields)


def _guess(find: reader.Find, text: str, row: str, label: str, fields: Fields) -> Guess:
    words = _words_at(find.span, text)
    # The same blow may be told twice in the same words.
    repeat = text.count(find.span.of(text), 0, find.span.start)
    key = hashlib.sha256(ascii((find.item, words, repeat)).encode()).hexdigest()[:12]
    quotation = Truncator(words).chars(_LONGEST_QUOTATION)
    return Guess(key=key, row=row, label=label, words=quotation, fields=fields)


def _unread(span: Span, text: str) -> Guess:
    words = Truncator(_words_at(span, text)).chars(_LONGEST_QUOTATION)
    return Guess(key=f"unread-{span.start}", row="", label="", words=words, fields={})


def _words_at(span: Span, text: str) -> str:
    return " ".join(_TAG.sub("", span.of(text)).split())


def _doubts(find: reader.Find, text: str, row: str) -> Iterator[Doubt]:
    """A word that is plainly one name can't be another's. An unknown proper name may be."""
    fields = {"ability": f"{row}-use", "fighter": f"{row}-target"}
    for name in find.names:
        if name.likeness > Likeness.INFLECTED:
            yield Doubt(kind=name.kind, field=fields[name.kind], words=name.span.of(text))
    unknown = [
        word[0]
        for word in list(_WORD.finditer(text, *find.span))[1:]
        if word[0][0].isupper()
        and not any(name.span.start <= word.start() < name.span.end for name in find.names)
    ]
    for word in unknown[-_MOST_UNKNOWN_NAMES:]:
        yield Doubt(kind="fighter", field=fields["fighter"], words=word)
