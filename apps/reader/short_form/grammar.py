"""A whole entry: actions, a movement, points and stances, and at its end perhaps a response."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from apps.reader.reading import Naming, Span
from apps.reader.short_form.lexicon import LIBERTY, PREFERENCE, mark, number, phrase, quotation
from apps.reader.short_form.moving import movement
from apps.reader.short_form.phrases import Phrase
from apps.reader.short_form.rules import NEVER, Keys, Match, Rule, any_of
from apps.reader.short_form.steps import step
from apps.reader.short_form.terms import (
    AND,
    ARROW,
    ARTICLE,
    AT,
    COMMA,
    PLUS,
    TIMES,
    Terms,
    notes,
)
from apps.reader.short_form.tokens import Tokens

_EVENTS = {Phrase.ATTACKS: "attack", Phrase.HITS: "hit", Phrase.MISSES: "miss"}


@dataclass(frozen=True)
class Said:
    """One thing that an entry declares, as the keys of a declaration."""

    keys: Keys
    span: Span = field(compare=False)
    names: tuple[Naming, ...] = field(compare=False)


def entry(terms: Terms) -> Rule:
    """Gives a list of `Said`, as "said"."""
    heading = phrase(Phrase.HEADING).at_cost(LIBERTY)
    deed = step(terms).among("steps")
    rest = phrase(Phrase.PASS).at_cost(PREFERENCE)
    response = NEVER
    if not terms.cast.has_turns:
        deed |= movement(terms).within("movement").at_cost(PREFERENCE * 2)
        rest |= _posture(terms)
        response = _said(_response(terms, deed).among("responses"))
    plan = _said(deed | rest).listed((AND | PLUS).at_cost(PREFERENCE))
    return heading | heading.optional() + (plan + (AND.optional() + response).optional() | response)


def _said(rule: Rule) -> Rule:
    def find(tokens: Tokens, at: int) -> Iterator[Match]:
        for keys, end, cost, names in rule.find(tokens, at):
            span = Span(tokens[at].span.start, tokens[end - 1].span.end)
            yield Match({"said": [Said(keys, span, names)]}, end, cost)

    return Rule(find)


def _posture(terms: Terms) -> Rule:
    skill, points = terms.skill("skill"), number("points")
    into = phrase(Phrase.INTO)
    # Without a plus, "Strength 5" is a line of the sheet.
    investment = any_of(
        [skill + PLUS + points, PLUS + points + into.optional() + skill, points + into + skill]
    )
    invested = investment.into(lambda read: {"invest": {read["skill"]: read["points"]}})

    def concealment(read: Keys) -> Keys:
        skills = {each["skill"] for each in read.get("by", [])}
        is_both = skills in (set(), {"stealth", "sneaking"})
        return {"conceal": "both" if is_both else " ".join(skills)}

    ways = terms.way_of_hiding("skill").among("by").listed(AND)
    conceals = phrase(Phrase.CONCEALS) + ways.optional()
    return any_of(
        [
            phrase(Phrase.INVESTED).optional() + invested,
            phrase(Phrase.ON_GUARD).giving(alert=True),
            conceals.into(concealment),
        ]
    )


def _response(terms: Terms, deed: Rule) -> Rule:
    then = (COMMA | ARROW).optional(PREFERENCE) + phrase(Phrase.THEN).optional()
    note = any_of(
        [
            phrase(Phrase.INSTEAD).giving(instead=True),
            phrase(Phrase.PRIORITY) + PLUS.optional() + number("priority"),
            TIMES,
        ]
    )
    deeds = deed.listed(AND) | phrase(Phrase.PASS)
    when = quotation("text").giving(event="other") | _trigger(terms)
    return phrase(Phrase.IF) + when.within("when") + then + deeds + notes(note).repeated()


def _trigger(terms: Terms) -> Rule:
    actor = terms.cast.actor
    me = phrase(Phrase.ME).giving(target=actor) | phrase(Phrase.PASSIVE).giving(target=actor)
    doer = any_of(
        [terms.by_name("by"), phrase(Phrase.I).giving(by=actor), ARTICLE + phrase(Phrase.FOE)]
    )
    whom = AT.optional() + (
        terms.by_name("target") | me | phrase(Phrase.ANYONE).giving(target=None)
    )
    target = (whom | mark("(") + whom + mark(")")).optional()

    def at_the_actor(read: Keys) -> Keys:
        """ "If attacked" is about one's own fighter."""
        return read if read.get("by") == actor else {"target": actor, **read}

    verb = any_of(phrase(words).giving(event=event) for words, event in _EVENTS.items())
    uses = phrase(Phrase.USES).giving(event="use") + terms.every_ability.named("ability")
    return any_of(
        [
            (me.optional() + doer.optional() + me.optional() + verb + target).into(at_the_actor),
            doer.optional() + uses + target,
            doer.optional()
            + phrase(Phrase.WITHIN).giving(event="within")
            + terms.distance("metres"),
        ]
    )
