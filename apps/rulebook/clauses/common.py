"""Part C: what the systems share."""

from django.utils.translation import gettext_lazy as _

from apps.rulebook.clauses.clause import Clause

CLAUSES = [
    Clause(
        "C1",
        _("Rounds"),
        [
            _(
                "In each round everyone who fights writes one post, and then the master publishes "
                "the result. The next round starts from that result."
            ),
        ],
        needs=None,
    ),
    Clause(
        "C2",
        _("Initiation"),
        [
            _(
                "A scene is plain story until a post is marked as an attack on someone. That post "
                "opens round 1. Everyone sees the mark, even in an ambush, unless the master has "
                "set the attacker up as a covert fighter."
            ),
        ],
        needs=None,
    ),
    Clause(
        "C3",
        _("Finality"),
        [
            _(
                "Closing a round freezes its posts, and only the master can reopen it. Publishing "
                "the result freezes them, and all earlier posts, for good. Nobody can opt out of a "
                "published result."
            ),
        ],
        needs=None,
    ),
    Clause(
        "C4",
        _("Stats"),
        [
            _(
                "A stat’s value is the number on the sheet, plus the points invested in it, plus "
                "whatever conditions and the master add or take away. An attack also adds its "
                "ability’s bonus to %(accuracy)s."
            ),
        ],
    ),
    Clause(
        "C5",
        _("Hitting"),
        [
            _(
                "An attack hits when the attacker’s %(accuracy)s is at least the target’s "
                "%(evasion)s: a tie is a hit. If the target can’t defend, its %(evasion)s counts "
                "as 0, whatever conditions or rulings would add."
            ),
        ],
    ),
    Clause(
        "C6",
        _("Effects"),
        [
            _(
                "A hit takes its damage, less the target’s %(armour)s, from the target’s health, "
                "and brings the ability’s other effects. It is a hit even if no damage gets "
                "through. A miss or a block brings no effects, not even those meant for the "
                "attacker."
            ),
            _(
                "An ability that is not an attack needs no check. It works on its target or, if it "
                "has none, on its user."
            ),
            _(
                "Conditions are removed before others are applied. Changes to health that come "
                "together are added up, and health stays between 0 and %(max_health)s."
            ),
            _(
                "Whenever the maximum falls, health falls to it. An action that both raises the "
                "maximum and heals raises it first."
            ),
        ],
    ),
    Clause(
        "C7",
        _("Blocking"),
        [
            _(
                "A blocking condition, such as a shield, stops the next attack that would have "
                "hit, along with any others that land at that same instant. Then all of the "
                "fighter’s blocking conditions end. A blocked attack is not a hit."
            ),
        ],
    ),
    Clause(
        "C8",
        _("Out of action"),
        [
            _(
                "A fighter at 0 health is down until healed. One that is down, or has an "
                "incapacitating condition, doesn’t act, move or defend. An attack on a fighter "
                "that is already down is not begun."
            ),
            _(
                "A condition can also forbid the abilities with a certain tag, as being disarmed "
                "forbids spells. Such an action is lost when it would start or finish."
            ),
        ],
    ),
    Clause(
        "C9",
        _("Conditions"),
        [
            _(
                "A condition lasts a number of rounds, or until it is removed. If it is applied "
                "again, the longer duration stands."
            ),
            _(
                "Once a round a condition ticks: it changes its bearer’s health, unless the bearer "
                "is down, and its duration counts down. In Timeline it ticks as the round ends, "
                "after any late attacks, so 1 round means this round. In Turns it ticks as its "
                "bearer’s turn ends, unless it was given in that very turn, so 1 round means "
                "through the bearer’s next turn."
            ),
            _(
                "The speed factors of all a fighter’s conditions multiply its speed, or the length "
                "of its moves."
            ),
        ],
    ),
    Clause(
        "C10",
        _("Rulings"),
        [
            _(
                "The rules advise, and the master decides. After a ruling the round is worked out "
                "again, so all that follows from it changes too."
            ),
            _(
                "The master can cancel an action, which then costs nothing, or make it fail or "
                "miss, which is still paid for. The master can also force a hit, fix its damage, "
                "change the %(accuracy)s or %(evasion)s compared, send it at another target, or "
                "rewrite its ability for this once. That is how a free-form action gets a price "
                "and effects."
            ),
            _(
                "A forced hit passes teleports and blocks, and the blocks stay up; but the attack "
                "must still be made. Last of all, the master can set the state in which any "
                "fighter ends the round."
            ),
        ],
    ),
    Clause(
        "C11",
        _("The same result every time"),
        [
            _(
                "The same declarations and rulings always give the same result. It never matters "
                "who posted first."
            ),
        ],
    ),
]
