"""Where the numbers came from."""

from collections.abc import Callable

from apps.engine.events import Concealment, Reaction, Tally, Term
from apps.reports import phrases
from apps.reports.account.formulas import explain_working
from apps.reports.account.story import Draft
from apps.reports.language import format_number, format_signed, gettext_lazy
from apps.reports.language import gettext as _
from apps.reports.movement import PACES
from apps.reports.names import Names

SOURCES = {
    "base": gettext_lazy("base"),
    "investment": gettext_lazy("invested points"),
    "master": gettext_lazy("the master’s modifier"),
    "ruling": gettext_lazy("the master’s ruling"),
    "ability": gettext_lazy("the ability"),
    "focus": gettext_lazy("arcane focus"),
    "derived": gettext_lazy("from other stats"),
    "item": gettext_lazy("equipment"),
    "check": gettext_lazy("the check"),
    "degree": gettext_lazy("the degree"),
    "resistance": gettext_lazy("resistance"),
    "recovery": gettext_lazy("recovery"),
    "initiative": gettext_lazy("initiative"),
}


def explain_tally(draft: Draft, what: str, tally: Tally, rule: str = "C4") -> None:
    """Such as "Accuracy 4: base 3, invested points +1"."""
    if not tally.terms:
        return
    first, *rest = tally.terms
    if first.working and not rest and first.amount == tally.total:
        explain_working(draft, what, first.working, first.amount)
        return
    terms = [f"{name_source(first, draft.names)} {_effect(first, format_number)}"]
    terms += [f"{name_source(term, draft.names)} {_effect(term, format_signed)}" for term in rest]
    total = f"{phrases.capitalised(what)} {format_number(tally.total)}"
    draft.because(f"{total}: {', '.join(terms)}.", rule, "stats")
    for term in tally.terms:
        if term.working:
            part = f"{what} ({name_source(term, draft.names)})"
            explain_working(draft, part, term.working, term.amount)
    _explain_equipment(draft, what, tally)


def _effect(term: Term, write: Callable[[float], str]) -> str:
    return write(term.amount) if term.factor is None else f"×{format_number(term.factor)}"


def _explain_equipment(draft: Draft, what: str, tally: Tally) -> None:
    """The sum itself names no item, since a scene hides items apart from stats."""
    items = phrases.listed(
        f"{draft.names.item(term.name or '')} {_effect(term, format_signed)}"
        for term in tally.terms
        if term.source == "item"
    )
    if items:
        text = f"{phrases.capitalised(what)} ({SOURCES['item']}): {items}."
        draft.because(text, "G4", "items")


def name_source(term: Term, names: Names) -> str:
    match term.source:
        case "condition":
            return names.condition(term.name)
        case "scaling":
            return _("from %(stat)s") % {"stat": names.stat(term.name)}
        case "armour":
            return names.stat(term.name or "armour")
        case "defence":
            return names.ability(term.name or "")
        case "degree" if term.name:
            return term.name
        case "resistance" if term.name:
            return names.stat(term.name)
        case "pace":
            return str(PACES[term.name or "normal"])
        case "dice":
            return _("roll of %(dice)s") % {"dice": phrases.dice(term.name or "")}
    return str(SOURCES[term.source])


def explain_reaction(draft: Draft, reaction: Reaction) -> None:
    if reaction.concealment:
        explain_concealment(draft, reaction.concealment)
    if reaction.ruled:
        draft.because(_ruled_notice(reaction.notice), "T10")
    if reaction.at is None:
        return
    if reaction.factor != 1:
        text = _("Taken by surprise: the reaction time is multiplied by %(factor)s.")
        draft.because(text % {"factor": format_number(reaction.factor)}, "T9")
    explain_tally(draft, draft.names.stat("reaction"), reaction.seconds)


def explain_concealment(draft: Draft, check: Concealment) -> None:
    vigilance, skill = draft.names.stat("vigilance"), draft.names.stat(check.skill)
    if check.seen:
        draft.because(_("The concealed intent was seen through."), "T9")
    else:
        draft.because(_("The concealed intent went unseen."), "T9")
    sign = ">" if check.seen else "≤"
    compared = compare(vigilance, check.vigilance, sign, skill, check.stealth)
    draft.because(f"{phrases.capitalised(compared)}.", "T9", "numbers")
    explain_tally(draft, vigilance, check.vigilance)
    explain_tally(draft, skill, check.stealth)


def compare(first: str, left: Tally, sign: str, second: str, right: Tally) -> str:
    return f"{first} {format_number(left.total)} {sign} {second} {format_number(right.total)}"


def _ruled_notice(notice: str) -> str:
    if notice == "open":
        return _("The master ruled that the attack is noticed at once.")
    if notice == "late":
        return _("The master ruled that the attack is noticed late.")
    return _("The master ruled that the attack is never noticed.")
