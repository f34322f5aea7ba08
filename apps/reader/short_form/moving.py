"""A move of Turns, and Timeline's movement: `Run to the gate`, `back 5 m`, `keep 3 m from Bo`."""

from apps.reader.short_form.lexicon import PREFERENCE, phrase, point
from apps.reader.short_form.phrases import Phrase
from apps.reader.short_form.rules import Keys, Rule, any_of
from apps.reader.short_form.terms import ARROW, THE_FOE, Terms, notes

_MOVES = {Phrase.STEP: "step", Phrase.WALK: "walk", Phrase.RUN: "run"}
_MEDIA = {Phrase.FLYING: "air", Phrase.SWIMMING: "water"}
_HEADINGS = {
    Phrase.EAST: (1, 0),
    Phrase.NORTH_EAST: (1, 1),
    Phrase.NORTH: (0, 1),
    Phrase.NORTH_WEST: (-1, 1),
    Phrase.WEST: (-1, 0),
    Phrase.SOUTH_WEST: (-1, -1),
    Phrase.SOUTH: (0, -1),
    Phrase.SOUTH_EAST: (1, -1),
}
_TOWARD = ARROW | phrase(Phrase.TOWARD)


def move(terms: Terms) -> Rule:
    def by_its_length(read: Keys) -> Keys:
        cast = terms.cast
        metres = read.get("metres") or cast.distance_to(read.get("to")) or cast.walk_metres
        return {"use": cast.gait_for(metres), **read}

    verb = any_of(phrase(words).giving(use=use) for words, use in _MOVES.items())
    medium = any_of(phrase(words).giving(medium=each) for words, each in _MEDIA.items())
    manner = notes(_how_far(terms) | medium).repeated()
    told = (verb | phrase(Phrase.GO)) + manner + _course(terms)
    return ((told | manner + _course_alone(terms)) + manner).into(by_its_length)


def movement(terms: Terms) -> Rule:
    pace = phrase(Phrase.FAST).giving(pace="fast") | phrase(Phrase.CAREFUL).giving(pace="careful")
    manner = notes(_how_far(terms) | pace).repeated()
    verb = phrase(Phrase.GO) | phrase(Phrase.WALK) | phrase(Phrase.RUN).giving(pace="fast")
    compass = any_of(phrase(words).giving(direction=way) for words, way in _HEADINGS.items())
    heading = _TOWARD.optional() + compass | phrase(Phrase.DIRECTION) + point("direction")
    whom = (phrase(Phrase.AWAY) + terms.fighter("from")).optional()
    keeping = (phrase(Phrase.KEEP) + terms.distance("keep") + whom).into(
        lambda r: {"from": THE_FOE, **r}
    )
    told = verb + manner + (_course(terms) | heading)
    return (told | manner + (_course_alone(terms) | heading) | keeping) + manner


def _how_far(terms: Terms) -> Rule:
    return phrase(Phrase.UP_TO).optional() + terms.distance("metres")


def _course(terms: Terms) -> Rule:
    """After a verb of moving."""
    return (
        ARROW.optional(PREFERENCE) + terms.place("to")
        | ARROW + terms.fighter("toward")
        | _course_alone(terms)
    )


def _course_alone(terms: Terms) -> Rule:
    toward = phrase(Phrase.TOWARD) + terms.fighter("toward")
    away = phrase(Phrase.AWAY) + terms.fighter("away")
    back = phrase(Phrase.BACK) + (_how_far(terms).optional() + away).optional()
    forward = phrase(Phrase.FORWARD) + (_how_far(terms).optional() + toward).optional()
    return any_of(
        [
            toward,
            phrase(Phrase.TOWARD) + terms.place("to"),
            away,
            phrase(Phrase.BACK) + phrase(Phrase.TOWARD) + terms.place("to"),
            back.into(lambda read: {"away": THE_FOE, **read}),
            forward.into(lambda read: {"toward": THE_FOE, **read}),
        ]
    )
