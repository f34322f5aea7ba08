"""Creatures, flight and initiative, from round to round."""

import re

import pytest

from apps.common.keys import new_key
from apps.resolution.models import Ruling
from apps.resolution.services.publishing import correct, manuscript_of, publish
from apps.scenes.models import Departure
from apps.scenes.order import moved_up
from apps.scenes.record import describe_adjustments
from apps.scenes.services import company, roster
from apps.scenes.services.entrants import Entrant
from apps.scenes.sight import see_fighters
from tests.factories import AbilityFactory, CampaignFactory, CharacterFactory, MemberFactory
from tests.fights import make_duel

pytestmark = pytest.mark.django_db


def ability(duel, **spec):
    """One that everyone has, from this round on."""
    made = AbilityFactory(campaign=duel.campaign, spec=spec, is_common=True)
    roster.pull_edits(duel.scene, duel.master, round_number=duel.round.number)
    return made


def use(ability, **keys):
    return {"id": new_key(), "use": ability.key, **keys}


def creature(keeper, name="Wolf", **terms):
    return CharacterFactory(
        campaign=keeper.campaign, name=name, keeper=keeper, owner=keeper.owner, **terms
    )


def add_cy_with_a_wolf(duel, *, is_covert=False, **terms):
    cy = CharacterFactory(
        campaign=duel.campaign, name="Cy", owner=MemberFactory(campaign=duel.campaign)
    )
    creature(cy, **terms)
    creature(cy, "Imp", is_summoned=True)
    entrant = Entrant(cy, "green", (5, 5), is_covert=is_covert)
    roster.add_fighters(duel.scene, duel.master, entrant, key=new_key())
    return duel.scene.fighters.filter(side="green")


def summoning(duel, **summons):
    imp = creature(duel.ada.character, "Imp", is_summoned=True)
    return ability(duel, summons={"creature": imp.key, **summons})


def order(duel):
    names = dict(duel.scene.fighters.values_list("key", "name"))
    return [names[key] for key in duel.round.order]


def record(duel, member):
    return describe_adjustments(duel.viewer(member), duel.round, duel.round.adjustments.all())


def correct_so_that(duel, step, *, is_cancelled):
    round_ = duel.scene.rounds.get(number=duel.round.number - 1)
    round_.rulings.all().delete()
    if is_cancelled:
        ruling = {"scope": "steps", "subject": step["id"], "key": "outcome", "value": "cancelled"}
        Ruling.objects.create(round=round_, made_by=duel.master, **ruling)
    written = manuscript_of(round_).version
    for _sent in range(2):
        correct(round_, duel.master, "Oops", version=round_.version, manuscript_version=written)


def test_a_creature_joins_with_its_keeper_and_follows_it_in_the_order():
    duel = make_duel("turns")
    cy, wolf = add_cy_with_a_wolf(duel)
    assert wolf.controller == cy.controller
    assert duel.round.states[wolf.key].owner == cy.key

    orders = []
    for _round in range(4):
        orders.append(" ".join(order(duel)))
        duel.publish()
    assert orders == ["Ada Bo Cy Wolf", "Bo Cy Wolf Ada", "Cy Wolf Ada Bo", "Ada Bo Cy Wolf"]

    round_ = duel.round
    assert moved_up(wolf.key, round_.states, round_.order) is None
    assert moved_up(cy.key, round_.states, round_.order)[:2] == [cy.key, wolf.key]
    roster.hand_over(cy, duel.master, None, round_number=round_.number)
    assert not duel.scene.fighters.filter(side="green", controller__isnull=False)


@pytest.mark.parametrize("system", ["turns", "timeline"])
def test_an_obedient_creature_acts_on_command_or_once_its_keeper_has_left(system):
    duel = make_duel(system)
    cy, wolf = add_cy_with_a_wolf(duel, needs_command=True)
    command = ability(duel, commands=True, range=20)

    def bite():
        duel.post(wolf, duel.bolt_at(duel.bo), prose="")
        duel.publish()
        return duel.health(duel.bo)

    assert bite() == 10
    duel.post(cy, use(command, target=wolf.key))
    assert bite() == 6
    roster.remove_fighter(cy, duel.master, Departure.FLED, round_number=3)
    assert bite() == 2


def test_a_summoned_creature_joins_once_and_leaves_when_its_time_is_up():
    duel = make_duel("turns", turn_order="fixed")
    duel.post(duel.ada, use(summoning(duel, rounds=2)))
    first = duel.publish().round
    publish(first, duel.master, version=first.version, manuscript_version=0)

    assert order(duel) == ["Ada", "Imp", "Bo"]
    imp = see_fighters(duel.viewer(duel.bo.controller), duel.round, duel.round.states)[1]
    assert imp.details == ["owner: Ada", "stays for 2 rounds"]
    assert duel.scene.fighters.get(name="Imp").controller == duel.ada.controller
    duel.publish()
    assert order(duel) == ["Ada", "Imp", "Bo"]
    duel.publish()
    assert order(duel) == ["Ada", "Bo"]
    assert record(duel, duel.bo.controller) == ["Imp: out of the fight"]


def test_a_correction_takes_a_summons_back_and_gives_it_again_without_losing_a_post():
    duel = make_duel("turns", turn_order="fixed")
    step = use(summoning(duel))
    duel.post(duel.ada, step)
    duel.publish()
    post = duel.post(duel.scene.fighters.get(name="Imp"), duel.bolt_at(duel.bo))

    correct_so_that(duel, step, is_cancelled=False)
    assert order(duel) == ["Ada", "Imp", "Bo"]
    correct_so_that(duel, step, is_cancelled=True)
    assert order(duel) == ["Ada", "Bo"]
    assert record(duel, duel.master)[-1] == "Imp: out of the fight (not summoned after all)"
    correct_so_that(duel, step, is_cancelled=False)
    assert order(duel) == ["Ada", "Imp", "Bo"]
    assert duel.round.posts.get() == post
    duel.publish()
    assert duel.health(duel.bo) == 6


def test_a_full_fight_is_published_all_the_same_and_says_why_nobody_came(monkeypatch):
    monkeypatch.setattr(company, "MAX_FIGHTERS", 2)
    duel = make_duel("turns", turn_order="fixed")
    duel.post(duel.ada, use(summoning(duel)))
    duel.publish()
    assert order(duel) == ["Ada", "Bo"]
    assert "no room" in record(duel, duel.master)[-1]


def test_one_who_flees_is_out_unless_a_correction_or_the_master_says_otherwise():
    duel = make_duel("turns", turn_order="fixed")
    step = use(ability(duel, flees=True))
    duel.post(duel.ada, step)
    duel.publish()
    assert record(duel, duel.bo.controller) == ["Ada: fled"]
    assert order(duel) == ["Bo"]

    correct_so_that(duel, step, is_cancelled=True)
    assert order(duel) == ["Ada", "Bo"]
    correct_so_that(duel, step, is_cancelled=False)
    assert order(duel) == ["Bo"]

    roster.bring_back(duel.ada, duel.master, round_number=2)
    correct_so_that(duel, step, is_cancelled=False)
    duel.publish()
    assert order(duel) == ["Ada", "Bo"]


def test_the_creatures_of_a_covert_keeper_do_not_give_it_away():
    duel = make_duel("turns")
    cy, wolf = add_cy_with_a_wolf(duel, is_covert=True)
    imp = duel.campaign.characters.get(name="Imp")
    duel.post(cy, use(ability(duel, summons={"creature": imp.key})))
    duel.post(wolf, duel.bolt_at(duel.bo))
    duel.publish()

    assert "Imp" in order(duel)
    seen = see_fighters(duel.viewer(duel.bo.controller), duel.round, duel.round.states)
    assert {each.name: each.details for each in seen} == {"Ada": [], "Bo": [], "Wolf": []}
    assert record(duel, duel.bo.controller) == []


def test_initiative_is_rolled_once_sets_the_order_and_is_shown():
    campaign = CampaignFactory(system="turns", options={"initiative": ["1d6 + @accuracy"]})
    duel = make_duel(campaign=campaign, shows_stats=False)
    duel.add_npc("Slug", stats={"accuracy": -10})
    hare = duel.add_npc("Hare", stats={"accuracy": 20})
    rolls = {key: state.initiative for key, state in duel.round.states.items()}

    opening = order(duel)
    assert [rolls[key] for key in duel.round.order] == sorted(rolls.values(), reverse=True)
    assert (opening[0], opening[-1]) == ("Hare", "Slug")
    assert f": Hare (initiative {rolls[hare.key][0]:g}), " in record(duel, duel.master)[0]
    assert re.findall(r"(\w+) \(initiative", record(duel, duel.master)[0]) == opening
    assert record(duel, duel.ada.controller)[0].count("initiative") == 1

    duel.publish()
    assert order(duel) == [*opening[1:], "Hare"]
    assert {key: state.initiative for key, state in duel.round.states.items()} == rolls
