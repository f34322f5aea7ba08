"""Part A: the Turns system."""

from django.utils.translation import gettext_lazy as _

from apps.rulebook.clauses.clause import Clause

CLAUSES = [
    Clause(
        "A1",
        _("Budget"),
        [
            _(
                "Full actions in a turn: %(full_slots)s. Short actions: %(short_slots)s. "
                "Conditions and the master can change both, as they stand when your turn starts. "
                "Sensory and free actions are not counted, and no slot can stand in for another."
            ),
            _(
                "Your actions get their slots in the order in which you declared them. One that "
                "doesn’t fit is cancelled, and one that is lost later keeps its slot."
            ),
        ],
    ),
    Clause(
        "A2",
        _("Order"),
        [
            _(
                "Fighters take their turns in the scene’s order, and each action takes effect as "
                "it comes. An action whose target is out of range at that moment is lost. In PvP "
                "first place usually passes on each round, so that attacker and defender swap."
            ),
        ],
    ),
    Clause(
        "A3",
        _("Slots"),
        [
            _(
                "Each ability names its slot, and may name another for PvE. The rule book has the "
                "last word; these are the usual ones."
            ),
            _(
                "Full: attacking, defending in PvP, a walk, throwing a preparation, dosing someone "
                "else, poisoning a meal or a drink, arcane focus, a preparation turn, a "
                "manifestation, heavy exertion, and any task that is long or needs all your mind."
            ),
            _(
                "Short: readying one or two weapons, a step, taking a preparation yourself, taking "
                "out one or two items, ordering a creature, and any quick act that matters to the "
                "scene."
            ),
            _(
                "Sensory: looking, listening, smelling and sensing magic. Free: defending in PvE, "
                "abandoning a charge, talking, holding an active condition, and mere colour."
            ),
        ],
    ),
    Clause(
        "A4",
        _("Context"),
        [
            _(
                "The same act can cost more or less by what it means in the scene: a cough is "
                "free, but a cough that cues an accomplice is a short action. Nor is there a fixed "
                "allowance for looking and listening. The master settles both, by moving an action "
                "to another slot or cancelling it."
            ),
        ],
    ),
    Clause(
        "A5",
        _("Defence"),
        [
            _(
                "In PvP your %(evasion)s counts only if you declare a defence and it gets a slot. "
                "It then covers every attack on you in the round, before or after your turn, "
                "unless the defence is lost. In PvE everyone who is able defends without saying "
                "so."
            ),
        ],
    ),
    Clause(
        "A6",
        _("Moving"),
        [
            _(
                "A step goes up to %(step_metres)s, and a walk up to %(walk_metres)s. Each is "
                "an action of its own, so they can be combined. A run is a total action: it takes "
                "a full slot and the short ones, and covers their distances multiplied by "
                "%(run_factor)s."
            ),
            _(
                "Flying and swimming have the same limits. A move toward a fighter stops %(reach)s "
                "short, or stays put if it is nearer already."
            ),
        ],
    ),
    Clause(
        "A7",
        _("The long run"),
        [
            _(
                "Usually a run leaves no room for steps. A campaign can let it take the full slot "
                "alone and go just as far, so that steps can be added to it."
            ),
        ],
    ),
    Clause(
        "A8",
        _("Charging"),
        [
            _(
                "Preparation turns and arcane focus work alike: you spend a full action charging "
                "an ability. It counts when your turn ends, and turns in a row for the same "
                "ability add up."
            ),
            _(
                "An ability that needs preparation is cancelled without enough turns. Each turn "
                "beyond those adds its focus bonus, up to its limit. Using the ability spends the "
                "charge. Some abilities have their price afterwards instead, as a condition that "
                "takes your full action away."
            ),
        ],
    ),
    Clause(
        "A9",
        _("Standing still"),
        [
            _(
                "You can’t both charge and move or teleport in one turn, unless the ability allows "
                "it. Nor can you charge and take another full action. Of the two, the later is "
                "cancelled and takes no slot."
            ),
        ],
    ),
    Clause(
        "A10",
        _("Interruption"),
        [
            _(
                "Your charge is lost on any hit, even a harmless one; when you get a condition "
                "that breaks it, as knockdown and devastation do; when you are out of action; when "
                "you abandon it; and when your turn passes without charging that ability again. If "
                "you are hit before your turn, you may start anew in that turn."
            ),
        ],
    ),
    Clause(
        "A11",
        _("The master’s licence"),
        [
            _(
                "In PvE the master may waive the rules for an action. It then takes no slot, has "
                "no limit of distance, range or preparation, and conflicts with nothing. In PvP a "
                "waiver is ignored."
            ),
        ],
    ),
]
