"""Part F: the fine print."""

from django.utils.translation import gettext_lazy as _

from apps.rulebook.clauses.clause import Clause

CLAUSES = [
    Clause(
        "F1",
        _("Timeline: the order of checks"),
        [
            _(
                "When an action could start, it is checked in this order: is its target down, is "
                "it forbidden, is the target in range, can it be paid for. When it finishes: is it "
                "forbidden, is the target in range."
            ),
            _(
                "The round’s last instant has all five stages, and only then is a player judged to "
                "be finished. A response that has fired but isn’t ready yet is still under way. "
                "When the round ends, only the next action of an idle fighter can be out of range; "
                "the rest are out of time."
            ),
        ],
    ),
    Clause(
        "F2",
        _("Timeline: triggers"),
        [
            _(
                "A response to a hit or a miss takes the plain reaction time, as it was before "
                "that attack’s effects. Nearness is checked at every instant from the start, after "
                "attacks have landed, and ignores those who are down. A trigger that names a "
                "target matches only an action that names it too."
            ),
            _(
                "A response to a circumstance is ready one reaction time after the moment that the "
                "master gives. An attack reveals its fighter only after that instant’s triggers "
                "are judged. A teleport brought by a hit dodges nothing that lands at the same "
                "instant."
            ),
        ],
    ),
    Clause(
        "F3",
        _("Turns: the order of reasons"),
        [
            _(
                "An action is lost for the first of these reasons: a ruling, a conflict, no slot, "
                "being out of action, a target that is down, being forbidden, too little "
                "preparation, being out of range. Being out of action is judged at each action, "
                "and such a fighter’s turn still passes."
            ),
            _(
                "Only an action that got a slot causes a conflict. Using an ability spends only "
                "the charge of earlier turns, whether it hits, misses or fails. A run that the "
                "master moved to a slot takes that slot alone. A waived move away from someone "
                "keeps its limit unless it gives a distance."
            ),
        ],
    ),
    Clause(
        "F4",
        _("Odds and ends"),
        [
            _(
                "An attack’s healing goes to its target. A fighter’s %(max_health)s is read "
                "whenever health changes. Of several mounts the fastest counts, and no speed is "
                "negative. From the very same spot, “away” is east. A target exactly at the limit "
                "of a range is within it. A forced hit means nothing for an action that is not an "
                "attack."
            ),
        ],
    ),
    Clause(
        "F5",
        _("Timeline: edge cases"),
        [
            _(
                "An action is carried out if it finished and wasn’t cancelled, even if it missed "
                "or failed or was part of a response. A player who is finished stays so. One who "
                "is waiting is not idle."
            ),
            _(
                "A fighter with any movement counts as moving, and with no skill left to conceal "
                "it is not concealed. A newly revealed fighter is seen to be near a millisecond "
                "later. For copies of a response, one fighter’s unbroken stay nearby is one event, "
                "and each circumstance follows its own ruling. Of movements that are ready "
                "together, the first by priority stands."
            ),
        ],
    ),
    Clause(
        "F6",
        _("Charges and rulings"),
        [
            _(
                "Of several charges in a turn the last counts, once. An ability that can be "
                "charged on the move still allows no move in a full slot. A condition that is "
                "given again in its bearer’s turn doesn’t tick then."
            ),
            _(
                "When the master rewrites an attack’s flight, the new flight replaces the old one "
                "entirely. Moving, waiting, defending, charging and abandoning can be cancelled, "
                "but can’t be made to fail. An action that the master cancelled breaks no rule."
            ),
        ],
    ),
]
