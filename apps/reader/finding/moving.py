"""Going toward a fighter or a landmark, away from a fighter, or keeping a distance."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile

from apps.reader.cast import Cast
from apps.reader.finding.clauses import Clause
from apps.reader.finding.context import Context, Referent
from apps.reader.reading import Find, Movement, Point, Step, Way
from apps.reader.sentences import Token, Tokens, any_has, span_of
from apps.reader.vocabulary import Cue

_VERBS = (Cue.GO, Cue.RUN, Cue.APPROACH, Cue.RETREAT, Cue.BACK)
_FILLERS = (Cue.ARTICLE, Cue.PREPOSITION, Cue.METRES, Cue.FEET, Cue.PACES, Cue.TOWARD)


def is_moving(clause: Clause) -> bool:
    return clause.has(*_VERBS, Cue.METRES)


def metres_in(tokens: Tokens, cast: Cast) -> float | None:
    """Feet count only straight after their number, since a fighter has them too."""
    feet = [one.number for one, unit in pairwise(tokens) if one.number and unit.has(Cue.FEET)]
    return cast.from_feet(feet[0]) if feet else _count_of(Cue.METRES, tokens)


def _count_of(unit: Cue, tokens: Tokens) -> float | None:
    for place, token in enumerate(tokens):
        if token.has(unit):
            # Russian says «метров восемь» for "about eight metres".
            near = [*tokens[max(place - 2, 0) : place][::-1], *tokens[place + 1 : place + 3]]
            numbers = [each.number for each in near if each.number]
            if numbers:
                return numbers[0]
    return None


def movement_in(clause: Clause, clauses: Sequence[Clause], context: Context) -> Find | None:
    tokens = [token for token in clause.tokens if not token.abilities]
    if not clause.is_declared or clause.has(Cue.SEES):
        return None
    if point := _landmark(tokens, context):
        return _as_find(Movement("toward", None, to=point), Referent(), tokens, clause, context)
    if (way := _way(tokens, context)) is None:
        return None
    following = clauses[clauses.index(clause) + 1 :][:1]
    rest = [token for each in following if not each.subject for token in each.tokens]
    later = None if any_has(rest, Cue.KEEP) else metres_in(rest, context.cast)
    metres = metres_in(tokens, context.cast) or later
    if (whom := _anchor(way, tokens, clause, clauses, context)) is None:
        return None
    return _as_find(Movement(way, whom.key, metres), whom, tokens, clause, context)


def _as_find(
    movement: Movement, whom: Referent, tokens: Tokens, clause: Clause, context: Context
) -> Find:
    is_told = not clause.tokens[0].has(Cue.WHILE) or clause.subject is not None
    item = _as_step(movement, tokens, context) if context.cast.has_turns else movement
    return Find(item, span_of(clause.tokens), whom.names, whom.is_sure and is_told)


def _landmark(tokens: Tokens, context: Context) -> Point | None:
    """The one that a verb of moving leads to: "runs to the gate", «отступает к воротам»."""
    if not context.cast.landmarks:
        return None
    for place, token in enumerate(tokens):
        is_led = any_has(tokens[:place], *_VERBS, Cue.PACES) or token.has(Cue.APPROACH)
        if is_led and token.has(Cue.TOWARD, Cue.TO_A_PLACE, Cue.APPROACH):
            named = dropwhile(lambda each: each.has(Cue.ARTICLE), tokens[place + 1 :])
            words = [each.word for each in takewhile(lambda each: not each.fighters, named)]
            mention = next(context.landmarks.mentions(words, is_terse=context.is_summary), None)
            if mention and mention.start == 0 and mention.has_head and len(mention.keys) == 1:
                return context.cast.landmarks[mention.keys[0]]
    return None


def _way(tokens: Tokens, context: Context) -> Way | None:
    has_distance = metres_in(tokens, context.cast) is not None
    if has_distance and any_has(tokens, Cue.KEEP) and not context.cast.has_turns:
        return "keep"
    is_told = has_distance or any_has(tokens, Cue.GO, Cue.RUN, Cue.PACES, Cue.METRES)
    is_bodily = context.is_summary or is_told
    if any_has(tokens, Cue.RETREAT) or (is_bodily and any_has(tokens, Cue.BACK)):
        return "away"
    if any_has(tokens, Cue.APPROACH):
        return "toward"
    is_measured = has_distance or _count_of(Cue.PACES, tokens) is not None
    if not (any_has(tokens, Cue.GO, Cue.RUN, Cue.PACES) or is_measured):
        return None
    if _object_of(Cue.TOWARD, tokens):
        return "toward"
    is_going = any_has(tokens, Cue.GO, Cue.RUN) or context.is_summary
    return "away" if is_going and _object_of(Cue.FROM, tokens) else None


def _object_of(cue: Cue, tokens: Tokens) -> Tokens:
    """The fighter or pronoun that a preposition with this cue governs, as a list of one."""
    is_governed = False
    for place, token in enumerate(tokens):
        # "To her feet" and «к его ногам» are not "to her".
        is_owner = token.has(Cue.HIS) and any(map(_is_plain_word, tokens[place + 1 : place + 2]))
        is_pronoun = token.has(Cue.HIM, Cue.FOE) and not is_owner and not token.has(Cue.ARTICLE)
        if is_governed and (token.fighters or is_pronoun):
            return [token]
        is_governed = token.has(cue) or (is_governed and token.has(*_FILLERS))
    return []


def _is_plain_word(token: Token) -> bool:
    return not (token.cues or token.word.is_mark or token.number)


def _anchor(
    way: Way, tokens: Tokens, clause: Clause, clauses: Sequence[Clause], context: Context
) -> Referent | None:
    """None where the way leads to a place, such as the door."""
    cast = context.cast
    others = cast.foes | cast.allies
    cue = Cue.TOWARD if way == "toward" else Cue.FROM
    governed = _object_of(cue, tokens)
    objects = [token for token in tokens if token is not clause.subject]
    if found := context.named(
        governed or objects, others if way == "toward" or governed else cast.foes
    ):
        return found
    if not governed and way == "toward" and _leads_to_a_place(tokens):
        return None
    place = clauses.index(clause)
    earlier = [token for each in clauses[:place] for token in each.tokens]
    later = [token for each in clauses[place + 1 :] for token in each.tokens]
    among = others if way == "toward" and governed else cast.foes
    if found := context.named(earlier[::-1], among):
        return found
    if governed and not governed[0].has(Cue.FOE) and cast.allies:
        return context.latest(among, is_pointed_at=True)
    return context.named(later, cast.foes) or context.foe(is_pointed_at=bool(governed))


def _leads_to_a_place(tokens: Tokens) -> bool:
    return any(
        token.has(Cue.TO_A_PLACE) and not any(each.number for each in tokens[place + 1 : place + 3])
        for place, token in enumerate(tokens)
    )


def _as_step(movement: Movement, tokens: Tokens, context: Context) -> Step:
    use = _gait(movement.metres or context.cast.distance_to(movement.to), tokens, context)
    if movement.to:
        return Step("run" if any_has(tokens, Cue.RUN) else use, to=movement.to)
    if movement.way == "toward":
        return Step(use, toward=movement.fighter, metres=movement.metres)
    return Step(use, away=movement.fighter, metres=movement.metres)


def _gait(metres: float | None, tokens: Tokens, context: Context) -> str:
    if length := metres or _count_of(Cue.PACES, tokens):
        return context.cast.gait_for(length)
    if any_has(tokens, Cue.RUN):
        return "run"
    is_short = Cue.SHORT_SLOT in context.passage.heading
    return "step" if is_short or any_has(tokens, Cue.PACES, Cue.SHORT_SLOT) else "walk"
