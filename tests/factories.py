from datetime import timedelta

import factory
from django.utils import timezone
from factory.django import DjangoModelFactory

from apps.accounts.models import User
from apps.campaigns.models import Ability, Campaign, Condition, Invitation, Member, Role, System
from apps.characters.models import Character
from apps.scenes.models import Scene

PASSWORD = "a long walk to the bridge"


class UserFactory(DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda number: f"user{number}")
    password = factory.django.Password(PASSWORD)


class CampaignFactory(DjangoModelFactory):
    class Meta:
        model = Campaign

    name = factory.Sequence(lambda number: f"Campaign {number}")
    system = System.TIMELINE
    language = "en"


class MemberFactory(DjangoModelFactory):
    class Meta:
        model = Member

    campaign = factory.SubFactory(CampaignFactory)
    user = factory.SubFactory(UserFactory)
    name = factory.LazyAttribute(lambda member: member.user.username if member.user else "Guest")
    role = Role.PLAYER


class MasterFactory(MemberFactory):
    role = Role.MASTER


class InvitationFactory(DjangoModelFactory):
    class Meta:
        model = Invitation

    campaign = factory.SubFactory(CampaignFactory)
    expires_at = factory.LazyFunction(lambda: timezone.now() + timedelta(days=7))


class AbilityFactory(DjangoModelFactory):
    class Meta:
        model = Ability

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence(lambda number: f"Ability {number}")
    spec = factory.LazyFunction(lambda: {"kind": "attack", "damage": 4})


class ConditionFactory(DjangoModelFactory):
    class Meta:
        model = Condition

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence(lambda number: f"Condition {number}")


class CharacterFactory(DjangoModelFactory):
    class Meta:
        model = Character
        skip_postgeneration_save = True

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence(lambda number: f"Character {number}")
    stats = factory.LazyFunction(lambda: {"accuracy": 3, "evasion": 3})
    is_approved = True

    @factory.post_generation
    def abilities(self, create, abilities):
        self.abilities.set(abilities or [])


class SceneFactory(DjangoModelFactory):
    class Meta:
        model = Scene

    campaign = factory.SubFactory(CampaignFactory)
    title = factory.Sequence(lambda number: f"Scene {number}")
