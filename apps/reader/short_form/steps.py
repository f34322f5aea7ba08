"""One action: `Bolt → Bo`, `Give on Bo (Potion)`, `Parry ← Bo`, `Wait 2 s`, `“Kick the door”`."""

from functools import cache

from apps.reader.cast import Ability, Attack
from apps.reader.short_form.lexicon import (
    LIBERTY,
    PREFERENCE,
    TYPO,
    mark,
    number,
    phrase,
    quotation,
)
from apps.reader.short_form.moving import move
from apps.reader.short_form.phrases import Phrase
from apps.reader.short_form.rules import NEVER, Keys, Rule, any_of
from apps.reader.short_form.terms import AND, ARROW, ARTICLE, AT, TIMES, Terms, as_item, notes

_PLAIN_DEFENCE = Ability("", "defence")


def step(terms: Terms) -> Rule:
    @cache
    def details(use: str) -> Rule:
        return _details(terms, terms.cast.abilities[use])

    with_an_ability = terms.abilities.named("use").then(lambda read: details(read["use"]))
    verb = (phrase(Phrase.I).optional() + phrase(Phrase.CASTS)).at_cost(LIBERTY)
    # The campaign's own "Defence" or "Run" is the likelier.
    return verb.optional() + with_an_ability | _built_in(terms).at_cost(PREFERENCE * 2)


def _built_in(terms: Terms) -> Rule:
    described = phrase(Phrase.OTHER).optional() + quotation("text")
    other = described.giving(use="other") + (AT + terms.fighter("target")).optional()
    if not terms.cast.has_turns:
        seconds = number("seconds") + phrase(Phrase.SECONDS).optional()
        return other | phrase(Phrase.WAIT).giving(use="wait") + seconds
    charged = terms.abilities.named("for")
    return any_of(
        [
            other,
            move(terms),
            phrase(Phrase.CHARGE).giving(use="charge") + (notes(charged) | ARROW + charged),
            phrase(Phrase.ABANDON).giving(use="abandon"),
            phrase(Phrase.DEFEND).giving(use="defend") + _details(terms, _PLAIN_DEFENCE),
        ]
    )


def _details(terms: Terms, ability: Ability) -> Rule:
    """They may come in any order."""
    aim = _targets(terms, ability)
    if ability.takes_a_point:
        aim |= (AT | phrase(Phrase.TOWARD)).optional(PREFERENCE) + terms.place("to")
    if ability.kind == "defence":
        answers = _answers(terms)
        # Unless it covers, whoever a defence is aimed at is the attacker.
        aim = mark("←") + answers | (aim if ability.covers else ARROW + answers)
    return (aim | notes(_note(terms, ability))).repeated()


def _targets(terms: Terms, ability: Ability) -> Rule:
    if not ability.most_targets:
        return AT + phrase(Phrase.ME)
    chief = AT.optional(LIBERTY) + terms.fighter("target")
    if ability.most_targets == 1:
        return chief
    return chief + (AND + as_item(terms.fighter("also"), "also")).repeated()


def _note(terms: Terms, ability: Ability) -> Rule:
    pool = terms.pools.named("pool").ignored()
    amount = pool + number("spend") | number("spend") + pool.optional(TYPO)
    cast, is_attack = terms.cast, ability.kind == "attack"
    fallback = phrase(Phrase.FALLBACK) + AT.optional() + terms.fighter("fallback")
    unnoticed = phrase(Phrase.UNNOTICED).giving(claims_unnoticed=True)
    item = ARTICLE + as_item(terms.items.named("items"), "items")
    return any_of(
        [
            # After a response, it is the response that repeats.
            TIMES.at_cost(PREFERENCE),
            fallback if is_attack and cast.has_fallbacks else NEVER,
            unnoticed if is_attack and not cast.has_turns else NEVER,
            phrase(Phrase.SPEND).optional() + amount if ability.spends else NEVER,
            (ARROW | AND).optional() + item if ability.takes_items else NEVER,
            phrase(Phrase.ONLY_AGAINST) + _answers(terms) if ability.kind == "defence" else NEVER,
        ]
    )


def _answers(terms: Terms) -> Rule:
    """`Bo` is any attack of Bo's, and `Bo · Sword #2` the second with that ability."""

    def answer(read: Keys) -> Keys:
        if "ability" not in read:
            return {"answers": [read["attacker"]]}
        meant = Attack(read["attacker"], read["ability"], read.get("number"))
        ids = [key for key, attack in terms.cast.attacks.items() if attack.is_among(meant)]
        # No attack has an empty id, so the entry is then not read.
        return {"answers": ids or [""]}

    which = (mark("#").optional(PREFERENCE) + number("number")).optional()
    one = terms.by_name("attacker") + (terms.every_ability.named("ability") + which).optional()
    return one.into(answer).listed(AND)
