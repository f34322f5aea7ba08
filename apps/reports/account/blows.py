"""Attacks: a line for each blow on each target."""

from apps.engine.events import AttackFoundNobody, AttackLanded, DiceRolled
from apps.reports import phrases
from apps.reports.account.formulas import given_faces, tell_throws, workings_of
from apps.reports.account.steps import open_step, tell_healing
from apps.reports.account.story import Draft, Story
from apps.reports.account.workings import compare, explain_reaction, explain_tally
from apps.reports.language import format_number, format_signed, gettext_lazy, pgettext
from apps.reports.language import gettext as _
from apps.reports.outcomes import OUTCOMES, comparison_sign

DEFENCES = {
    "reflex": ("T8", gettext_lazy("The target reacted in time, so its evasion counts.")),
    "too_slow": ("T8", gettext_lazy("The target had no time to react, so its evasion is 0.")),
    "unnoticed": ("T10", gettext_lazy("The target never noticed, so its evasion is 0.")),
    "unable": ("C8", gettext_lazy("The target is unable to act, so its evasion is 0.")),
    "declared": ("A5", gettext_lazy("The target is defending, so its evasion counts.")),
    "undeclared": ("A5", gettext_lazy("The target is not defending, so its evasion is 0.")),
    "pve": ("A5", gettext_lazy("In PvE everyone defends, so the target’s evasion counts.")),
    "always": ("G5", gettext_lazy("This check counts whether or not the target can defend.")),
}
# Why a blow met no evasion, as its line puts it.
NO_DEFENCE = {
    "too_slow": gettext_lazy("no time to react"),
    "unnoticed": gettext_lazy("unnoticed"),
    "unable": gettext_lazy("no defence"),
    "undeclared": gettext_lazy("no defence"),
}


def tell_blow(story: Story, event: AttackLanded) -> None:
    step = event.step or ""
    radius = story.declared.radius(step)
    if radius is not None and step not in story.by_step:
        _open_area(story, event, radius)
    key = f"blow:{step}:{event.target}:{event.blow}" if step in story.by_step else ""
    draft = open_step(story, event, event.target, key)
    draft.outcome, draft.blow = event.outcome, event.blow
    if story.declared.ability(step).blows > 1:
        count = _("blow %(number)d") % {"number": event.blow}
        draft.subject = phrases.with_notes(draft.subject, [count])
    ally = ""
    if event.covered:
        ally = _("in place of: %(name)s") % {"name": draft.name(event.covered)}
        draft.subject = phrases.with_notes(draft.subject, [ally])
        draft.because(_("The target covered an ally, and took the attack instead."), "G8")
    _tell_verdict(story, draft, event)
    draft.judge(str(OUTCOMES[event.outcome]), event.degree or "", _met_by(story, event), ally)
    _explain_degree(draft, event)
    _explain_defence(draft, event)
    _tell_damage(story, draft, event)
    tell_healing(draft, event.heal)
    _tell_throws(draft, event)
    if event.late:
        draft.because(_("It was released in time, so it lands after the round’s end."), "T4")


def tell_empty_area(story: Story, event: AttackFoundNobody) -> None:
    draft = _open_area(story, event, event.radius)
    draft.outcome = "miss"
    draft.say(_("nobody is caught"))
    draft.judge("", _("nobody is caught"))


def tell_roll(story: Story, event: DiceRolled) -> None:
    drafts = story.by_step.get(event.step or "", [])
    blows = [each for each in drafts if (each.target, each.blow) == (event.target, event.blow)]
    if not drafts:
        return
    draft = (blows or drafts)[-1]
    values = {
        "stat": story.names.stat("accuracy") if event.purpose == "accuracy" else _("damage"),
        "dice": phrases.dice(event.dice),
    }
    total = draft.totals.get(event.purpose, event.total)
    text = _("%(stat)s roll %(dice)s: %(sum)s")
    brief = text % (values | {"sum": _sum(event, event.total)})
    if event.purpose == "damage" and total != event.total:
        brief = _("%(roll)s before modifiers") % {"roll": brief}
    given = [given_faces(draft, [event.faces[index] for index in event.given], len(event.faces))]
    text %= values | {"sum": _sum(event, total)}
    draft.say(phrases.with_notes(text, given), phrases.with_notes(brief, given))


def _tell_throws(draft: Draft, event: AttackLanded) -> None:
    if event.decided_by == "comparison":
        for what, tally in zip(_sides(draft, event), (event.accuracy, event.evasion), strict=True):
            tell_throws(draft, what, workings_of(tally))
    tell_throws(draft, _("damage"), workings_of(event.damage))


def _sum(roll: DiceRolled, total: float) -> str:
    """Such as "[3, 4] + 1 − 2 = 6": the faces, the dice's bonus, and all else as one number."""
    addends = [roll.total - sum(roll.faces), total - roll.total]
    added = "".join(
        f" {'+' if each > 0 else '−'} {format_number(abs(each))}" for each in addends if each
    )
    return f"[{phrases.listed(map(str, roll.faces))}]{added} = {format_number(total)}"


def _open_area(story: Story, event: AttackLanded | AttackFoundNobody, radius: float) -> Draft:
    """The attack has a line apart from its blows, any of which may be on a covert fighter."""
    draft = open_step(story, event, None)
    draft.say(_("strikes within %(radius)s") % {"radius": phrases.metres(radius)})
    draft.because(_("Each blow on each fighter in the area is judged alone."), "H3")
    return draft


def _tell_verdict(story: Story, draft: Draft, event: AttackLanded) -> None:
    verdict = str(OUTCOMES[event.outcome])
    if event.decided_by == "ruling":
        draft.say(phrases.with_notes(verdict, [event.degree or "", _("the master’s ruling")]))
        draft.because(_("The master decided this blow, whatever the numbers."), "C10")
    elif event.decided_by == "teleport":
        draft.say(phrases.with_notes(verdict, [_("the target teleported")]))
        draft.because(_("A target that teleports while the attack is in flight is missed."), "T7")
    elif event.outcome == "blocked":
        draft.say(phrases.with_notes(verdict, map(draft.names.condition, event.blocked_by)))
        draft.because(_("It would have hit, but a block stops the next such attack."), "C7")
        _compare(draft, event)
    else:
        note = "" if event.defended else str(NO_DEFENCE.get(event.defence, ""))
        notes = [event.degree or "", note, _met_by(story, event)]
        draft.say(
            phrases.with_notes(verdict, [*notes, _compare(draft, event)]),
            phrases.with_notes(verdict, notes),
        )


def _met_by(story: Story, event: AttackLanded) -> str:
    was_compared = event.decided_by == "comparison" and event.outcome != "blocked"
    if not (event.met_by and event.defended and was_compared):
        return ""
    defence = story.names.ability(story.declared.steps[event.met_by].step.use)
    return _("defence: %(ability)s") % {"ability": defence}


def _sides(draft: Draft, event: AttackLanded) -> tuple[str, str]:
    """What the two compared numbers are called. A check needn't read the two stats at all."""
    terms = event.accuracy.terms + event.evasion.terms
    if any(term.source in {"check", "defence"} for term in terms):
        return pgettext("side of a check", "attack"), pgettext("side of a check", "defence")
    return draft.names.stat("accuracy"), draft.names.stat("evasion")


def _compare(draft: Draft, event: AttackLanded) -> str:
    accuracy, evasion = _sides(draft, event)
    draft.totals["accuracy"] = event.accuracy.total
    if event.tie_lost:
        draft.because(_("In this check a tie goes to the target."), "G5", "numbers")
    compared = compare(accuracy, event.accuracy, comparison_sign(event), evasion, event.evasion)
    draft.because(f"{phrases.capitalised(compared)}.", "C5", "numbers")
    explain_tally(draft, accuracy, event.accuracy)
    explain_tally(draft, evasion, event.evasion)
    return compared


def _explain_degree(draft: Draft, event: AttackLanded) -> None:
    if event.degree is None:
        return
    values = {
        "degree": event.degree,
        "margin": format_signed(event.accuracy.total - event.evasion.total),
        "natural": event.natural,
    }
    if event.degree_ruled:
        draft.because(_("The master chose the degree: %(degree)s.") % values, "G12")
    elif event.natural is None:
        draft.because(_("%(degree)s: the margin is %(margin)s.") % values, "G6", "numbers")
    else:
        text = _("%(degree)s: the dice show %(natural)s, and the margin is %(margin)s.")
        draft.because(text % values, "G6", "numbers")
    if event.outcome == "miss" and event.blocked_by:
        blocks = {"blocks": phrases.listed(map(draft.names.condition, event.blocked_by))}
        draft.because(_("%(blocks)s: stops what this miss would do, and stays.") % blocks, "G6")
    elif event.outcome == "miss" and event.damage:
        draft.because(_("At this degree even a miss deals damage."), "G6")


def _explain_defence(draft: Draft, event: AttackLanded) -> None:
    if event.decided_by != "comparison":
        return
    rule, text = DEFENCES[event.defence]
    draft.because(str(text), rule)
    if not event.reaction or event.defence == "unable":
        return
    if event.reaction.at is not None:
        times = {
            "reaction": phrases.seconds(event.reaction.at),
            "landing": phrases.seconds(event.time or 0),
        }
        draft.because(
            _("Reaction at %(reaction)s, landing at %(landing)s.") % times, "T8", "numbers"
        )
    explain_reaction(draft, event.reaction)


def _tell_damage(story: Story, draft: Draft, event: AttackLanded) -> None:
    if not event.damage:
        return
    draft.totals["damage"] = event.damage.total
    kind = event.damage_type or ""
    if pools := story.absorbing.get((event.step, event.target, event.blow)):
        # How much of it reached health would tell what the pools held.
        dealt = _("damage %(amount)s") % {"amount": format_number(event.damage.total)}
        named = phrases.listed(map(story.names.stat, dict.fromkeys(pools)))
        first = _("first taken by: %(pools)s") % {"pools": named}
        draft.say(phrases.with_notes(dealt, [kind, first]))
        draft.affect(event.target, dealt)
    elif event.damage.total:
        draft.say(phrases.with_notes(phrases.health_change(-event.damage.total), [kind]))
        draft.affect_health(event.target, -event.damage.total)
    elif event.damage.terms:
        draft.say(phrases.with_notes(_("no damage"), [kind]))
    explain_tally(draft, _("damage"), event.damage, "C6")
    if event.resistance:
        values = {"type": kind, "number": format_number(event.resistance)}
        draft.because(_("Resistance (%(type)s): %(number)s%%.") % values, "G7", "stats")
