from apps.campaigns.models.campaign import Campaign, System
from apps.campaigns.models.members import Invitation, Member, Role
from apps.campaigns.models.rulebook import Ability, Condition, Stat

__all__ = ["Ability", "Campaign", "Condition", "Invitation", "Member", "Role", "Stat", "System"]
