from apps.campaigns.models.campaign import Campaign, System
from apps.campaigns.models.members import Invitation, Member, Role
from apps.campaigns.models.rulebook import Ability, Condition, Item, Stat

__all__ = [
    "Ability",
    "Campaign",
    "Condition",
    "Invitation",
    "Item",
    "Member",
    "Role",
    "Stat",
    "System",
]
