"""Part G: what only some games have."""

from django.utils.translation import gettext_lazy as _

from apps.rulebook.clauses import usage
from apps.rulebook.clauses.clause import Clause

CLAUSES = [
    Clause(
        "G1",
        _("Formulas"),
        [
            _(
                "An amount can be a formula of numbers, dice and stats. The user’s stats are read "
                "as the action is released, and the target’s as it lands. The arithmetic is exact, "
                "dividing by 0 gives 0, and the result is cut to a whole number once, at the end. "
                "Damage and healing are never negative."
            ),
            _(
                "2d20kh1 keeps the higher of two dice, and 4d6kl3 the lowest three of four. In "
                "1d6! the top face rolls again, at most 20 times. No ruling, reload or edit rolls "
                "a die again."
            ),
        ],
        only_if=usage.formulas,
    ),
    Clause(
        "G2",
        _("Derived and multiplied stats"),
        [
            _(
                "A derived stat is worked out from the fighter’s other stats, and follows them as "
                "they change. A number on the sheet adds to it. It is cut to a whole number, "
                "unless it is %(reaction)s."
            ),
            _(
                "A condition or an item can multiply a stat, after all that is added to it and "
                "with no rounding. An ability’s own bonus comes after that."
            ),
        ],
        only_if=usage.derived_stats,
    ),
    Clause(
        "G3",
        _("Pools"),
        [
            _(
                "A pool, such as mana, stays between 0 and its stat. An ability can cost some of "
                "it, let the player choose how much more to spend, or restore or drain its "
                "target’s. Costs are paid in full, hit or miss, and never refunded. An action that "
                "can’t be paid for is cancelled."
            ),
            _(
                "A pool recovers just after its fighter’s conditions tick, unless the fighter is "
                "down. One that absorbs takes a blow’s damage before health does."
            ),
        ],
        only_if=usage.pools,
    ),
    Clause(
        "G4",
        _("Items"),
        [
            _(
                "An item is ready if the fighter has one and, if it must be held, has it in hand. "
                "A ready item changes stats once, however many there are. An ability can need "
                "ready items, or use them up; without them it is cancelled."
            ),
            _(
                "An ability can also take items in hand, knock them out of its target’s hands, or "
                "hand them over. When the hands are full, what was taken first is put away."
            ),
        ],
        only_if=usage.items,
    ),
    Clause(
        "G5",
        _("Checks"),
        [
            _(
                "A check puts a roll or a number in the place of the attacker’s %(accuracy)s, the "
                "target’s %(evasion)s, or both. The ability’s bonus and the master’s rulings still "
                "add. An ability can have a check of its own."
            ),
            _(
                "A check can give ties to a target that defends. It can also count even when the "
                "target can’t defend, as a saving throw does, and then no defence meets the "
                "attack."
            ),
        ],
        only_if=usage.checks,
    ),
    Clause(
        "G6",
        _("Degrees of success"),
        [
            _(
                "A check’s degrees are tried in order on each blow, and the first that fits "
                "applies. One fits by what the attack’s dice show, by the margin, or by both. It "
                "can decide the blow, multiply its damage and bring conditions."
            ),
            _(
                "A miss deals only its degree’s damage and brings only its degree’s conditions, "
                "and is still a miss. A blow that is blocked, or decided by a ruling or a "
                "teleport, has no degree."
            ),
        ],
        only_if=usage.degrees,
    ),
    Clause(
        "G7",
        _("Damage types and immunity"),
        [
            _(
                "Each type of damage can have its own armour, or none, and a resistance, which is "
                "a percentage. Damage is first multiplied, then armour is taken off, and then "
                "resistance. Multiplying and resistance each round down. A negative resistance "
                "adds damage."
            ),
            _(
                "A condition can make its bearer immune to others, bring another as it ends, or "
                "worsen to another when it is given again."
            ),
        ],
        only_if=usage.types_or_immunity,
    ),
    Clause(
        "G8",
        _("Defences"),
        [
            _(
                "A defence can set what attacks must beat, multiply the damage that gets through, "
                "or take the attacks aimed at an ally within its range."
            ),
            _(
                "In Turns it meets the attacks that it names, or else all, before and after its "
                "user’s turn. It is paid for once. In PvP an attack that no defence meets is "
                "undefended. A counter-attack is made at once, takes no slot, comes once a round, "
                "and is never itself countered."
            ),
            _(
                "In Timeline it holds from its finish to the round’s end, and the latest one "
                "stands."
            ),
        ],
        only_if=usage.defences,
    ),
    Clause(
        "G9",
        _("Creatures"),
        [
            _(
                "A player controls the creatures on their sheet. A creature joins with its keeper, "
                "or from the round after it is summoned. In Turns its turn follows its keeper’s."
            ),
            _(
                "One that acts only on command can do nothing but defend until it is commanded in "
                "that round. In Timeline its actions wait for the command."
            ),
        ],
        only_if=usage.creatures,
    ),
    Clause(
        "G10",
        _("Pushing, closing in and fleeing"),
        [
            _(
                "A push moves its target straight away from the user. A pull stops %(reach)s "
                "short, and so does a movement toward a fighter. Whoever flees leaves the fight as "
                "the round ends, if still able to act."
            ),
        ],
        only_if=usage.ground,
    ),
    Clause(
        "G11",
        _("Turns: initiative"),
        [
            _(
                "Each fighter rolls initiative once, on joining the fight. That sets the opening "
                "order, and first place may still pass on from there."
            ),
        ],
        needs="initiative",
        only_if=usage.initiative,
    ),
    Clause(
        "G12",
        _("Rulings on one blow"),
        [
            _(
                "The master can rule on one target or one blow of an action: make it hit or miss, "
                "choose its degree, or fix or multiply its damage. The master can also enter dice "
                "that were thrown elsewhere, such as on the forum, and the result says which those "
                "were."
            ),
        ],
    ),
]
