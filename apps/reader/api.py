"""Reading a post: its summary and its story apart, and then one against the other."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from apps.reader.cast import Cast
from apps.reader.exact import ExactLine, exact_lines, finds_in
from apps.reader.finding.context import Context
from apps.reader.finding.ledger import Ledger, topic_of
from apps.reader.finding.sentence import read_sentence
from apps.reader.names import NameIndex, names_in
from apps.reader.passages import passages_in
from apps.reader.reading import Find, Pass, Reading, Span, Step
from apps.reader.sentences import Token, Tokens, sentences_in
from apps.reader.styled import styled_text
from apps.reader.vocabulary import VOCABULARIES, Cue, language_of
from apps.reader.words import words_in


def read_post(text: str, cast: Cast) -> Reading:
    styled = styled_text(text)
    language = language_of((word.text for word in words_in(styled.text)), cast.language)
    vocabulary, names = VOCABULARIES[language], NameIndex(names_in(cast), language)
    passages = [
        (passage, list(sentences_in(passage, names, vocabulary)))
        for passage in passages_in(styled, vocabulary, bold_is_speech=language == "ru")
    ]
    if not passages:
        return Reading((), ())
    told = [each for passage, sentences in passages if not passage.is_summary for each in sentences]
    context = Context(cast, styled.text, _is_first_person(told, cast), passages[0][0])
    story, summary = Ledger(cast), Ledger(cast)
    upcoming = (sentence for _passage, sentences in passages for sentence in sentences)
    next(upcoming, None)
    lines = exact_lines([passage for passage, _sentences in passages], styled.text, cast)
    unread: list[Span] = []
    for (passage, sentences), line in zip(passages, lines, strict=True):
        context.begin(passage)
        ledger = summary if passage.is_summary else story
        first = len(ledger.finds)
        for sentence in sentences:
            context.next_sentence = next(upcoming, ())
            _read_the_rest(sentence, line, context, ledger)
        unread += [span for span in line.unread if not ledger.has_found_in(span, since=first)]
        ledger.add_exact(find for entry in line.read for find in finds_in(entry))
    finds = list(_weighed(summary.in_order(), story.finds))
    sure = tuple(find for find in finds if find.is_sure)
    return Reading(sure, tuple(_not_yet_said(finds, sure)), tuple(unread))


def _read_the_rest(sentence: Tokens, line: ExactLine, context: Context, ledger: Ledger) -> None:
    """What was read exactly still tells whom the next words speak of."""
    rest = [token for token in sentence if not line.covers(token.span)]
    if len(rest) < len(sentence):
        context.note(sentence)
    if not all(token.word.is_mark for token in rest):
        read_sentence(rest, context, ledger)


def _is_first_person(story: list[Tokens], cast: Cast) -> bool:
    def speaks_of_self(token: Token) -> bool:
        is_own_verb = token.grammar.is_verb and {"1per", "sing"} <= token.grammar.tags
        return token.has(Cue.ME) or is_own_verb

    tokens = [token for sentence in story for token in sentence]
    return sum(map(speaks_of_self, tokens)) > sum(cast.actor in each.fighters for each in tokens)


def _weighed(summary: list[Find], story: list[Find]) -> Iterator[Find]:
    """A summary with steps is the whole declaration. One without only adds to the story."""
    told = {topic_of(find.item): find for find in reversed(story) if find.is_sure}
    summary = [_completed(find, told.get(topic_of(find.item))) for find in summary]
    is_whole = any(find.is_sure and isinstance(find.item, Step | Pass) for find in summary)
    summed_up = {topic_of(find.item) for find in summary if find.is_sure}
    yield from summary
    for find in story:
        if topic_of(find.item) not in summed_up:
            yield replace(find, is_sure=False) if is_whole else find


def _completed(find: Find, told: Find | None) -> Find:
    """Where the summary says only "Fireball", the story may say at whom."""
    if told and not find.is_sure and isinstance(find.item, Step) and isinstance(told.item, Step):
        return replace(find, item=told.item, names=find.names[:1] + told.names[1:], is_sure=True)
    return find


def _not_yet_said(finds: Iterable[Find], sure: Iterable[Find]) -> Iterator[Find]:
    said = {topic_of(find.item) for find in sure}
    for find in finds:
        if not find.is_sure and topic_of(find.item) not in said:
            said.add(topic_of(find.item))
            yield find
