"""Part T: the Timeline system."""

from django.utils.translation import gettext_lazy as _

from apps.rulebook.clauses.clause import Clause

CLAUSES = [
    Clause(
        "T1",
        _("The plan"),
        [
            _(
                "Everyone acts at once, against one clock. The actions of your plan run one after "
                "another from the start of the round, each for its ability’s time. You may declare "
                "as many as you like."
            ),
        ],
    ),
    Clause(
        "T2",
        _("Round length"),
        [
            _(
                "A round is as long for everyone, and the master may set its length. Otherwise it "
                "ends when the first player is finished, but not before %(min_length)s s."
            ),
            _(
                "You are finished when you declared a plan, have carried out an action other than "
                "waiting, and have nothing left: no action of the plan, no response under way and "
                "no attack in flight. Non-player characters don’t count, nor does anyone who has "
                "been out of action in this round."
            ),
            _(
                "If nobody is finished by %(patience)s s, the round lasts %(fallback_length)s s, "
                "or the shortest length if that is more."
            ),
        ],
    ),
    Clause(
        "T3",
        _("Stopping early"),
        [
            _("The master can cut a round short when a twist calls for fresh posts."),
        ],
    ),
    Clause(
        "T4",
        _("Out of time"),
        [
            _(
                "An action that finishes exactly as the round ends counts. Any other unfinished "
                "action is cancelled. Attacks that are already in flight still land, in order, but "
                "set off no responses."
            ),
        ],
    ),
    Clause(
        "T5",
        _("Concentration"),
        [
            _(
                "Your %(concentration)s as the round starts is your pool of points, so the pool is "
                "full again every round. An action takes its cost when it starts, and nothing is "
                "given back if it is interrupted. One that you can’t pay for is cancelled, and the "
                "next is tried."
            ),
            _(
                "A declaration is in order if its investments and its plan fit the pool, and so do "
                "its investments and any one response."
            ),
        ],
    ),
    Clause(
        "T6",
        _("Investments"),
        [
            _(
                "You can put points into active skills. They are paid first, and each raises its "
                "skill by %(investment_gain)s for the whole round. If the investments alone exceed "
                "the pool, none of them counts or is paid for."
            ),
        ],
    ),
    Clause(
        "T7",
        _("An attack’s course"),
        [
            _(
                "An attack starts, is released when its time has run, and lands after its flight. "
                "The flight takes a fixed time, or depends on the distance at release, or takes no "
                "time at all. Your next action starts at the release."
            ),
            _(
                "The attacker’s %(accuracy)s is read at the release, and the target’s %(evasion)s "
                "at the landing. Once released, an attack lands whatever becomes of the attacker. "
                "If the target teleports at any moment from the release to the landing, it misses."
            ),
        ],
    ),
    Clause(
        "T8",
        _("Reaction"),
        [
            _(
                "The target reacts some time after an attack starts: that time is its "
                "%(reaction)s. If it reacts strictly before the landing, it dodges by reflex, at "
                "no cost in time or points, and its %(evasion)s counts. Otherwise it can’t defend."
            ),
        ],
    ),
    Clause(
        "T9",
        _("Concealment"),
        [
            _(
                "Until you are revealed, you may conceal your intent with %(stealth)s, with "
                "%(sneaking)s, or with the higher of the two. If you move, %(sneaking)s counts "
                "only at a careful pace. Your investments count."
            ),
            _(
                "An observer sees through you only with strictly higher %(vigilance)s. Points "
                "invested in that count only for one who is on guard or hunting for you, which the "
                "master may confirm or deny after reading the post."
            ),
            _(
                "For an observer who fails, reaction time is multiplied by %(surprise_factor)s "
                "against your first attack, for reflexes and responses alike, and your coming near "
                "sets off no response. Starting any attack reveals you, until the master says "
                "otherwise."
            ),
        ],
    ),
    Clause(
        "T10",
        _("Unnoticeable attacks"),
        [
            _(
                "Whatever the numbers, the master can rule that an attack is noticed at once, late "
                "or never. One that is never noticed can’t be dodged, and its start sets off no "
                "response."
            ),
        ],
    ),
    Clause(
        "T11",
        _("Responses"),
        [
            _(
                "A response says “if this happens, I do that”. It fires at most once, for the "
                "first event that matches, and is ready one reaction time later. One event fires "
                "only the first of several responses with the same trigger, so two copies answer "
                "two attacks. If the trigger never comes, nothing is done."
            ),
            _(
                "A response marked “instead” cancels the actions of your plan that have not "
                "started, and one with a movement replaces your movement. A circumstance in your "
                "own words fires only when the master says that it came about."
            ),
        ],
    ),
    Clause(
        "T12",
        _("Priority"),
        [
            _(
                "You do one action at a time. When you are free, you take the next action that can "
                "start from the ready response, or the plan, with the highest priority. The plan "
                "has priority 0, and so has a response that states none. On a tie, responses go "
                "first, as you listed them."
            ),
            _(
                "A strictly higher priority interrupts the action under way. That action is lost, "
                "and those after it go on later. Waiting ends as soon as any response can start."
            ),
            _(
                "If a response with no priority becomes ready while you are busy, or together with "
                "another, the master is asked which goes first."
            ),
        ],
    ),
    Clause(
        "T13",
        _("Range"),
        [
            _(
                "An action with a range waits until its target is within it, and holds up the "
                "actions after it. If the target is out of range again when the action finishes, "
                "the action is lost."
            ),
        ],
    ),
    Clause(
        "T14",
        _("Movement"),
        [
            _(
                "Movement is free, and goes on beside your actions all round, except during those "
                "that need you to stand still. You can go to a point, in a direction or away from "
                "someone, or keep a distance from someone. When two want different distances, the "
                "quicker gets its way."
            ),
            _(
                "On foot your speed is %(base_speed)s, plus %(speed_per_strength)s for "
                "each point of %(strength)s. On a mount you get a share of its speed: "
                "%(riding_base)s, plus %(riding_per_point)s for each point of %(riding)s, and at "
                "most %(riding_limit)s."
            ),
            _(
                "Your pace multiplies that: by %(pace_normal)s if normal, by %(pace_fast)s if fast "
                "and by %(pace_careful)s if careful."
            ),
        ],
    ),
    Clause(
        "T15",
        _("One instant"),
        [
            _(
                "What happens at the same instant goes in five stages: actions finish; attacks "
                "land; whoever is now out of action loses all actions and movement for the rest of "
                "the round; responses become ready; actions start."
            ),
            _(
                "Within a stage everything happens together. So two fighters can fell each other, "
                "and a shield that is finished just as the blow lands is up."
            ),
        ],
    ),
]
