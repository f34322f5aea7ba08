from django.urls import include, path

from apps.campaigns import views
from apps.campaigns.membership.views import invitations, members, roster

within_campaign = [
    path("settings/", views.settings, name="campaign_settings"),
    path("picture/", views.picture, name="campaign_picture"),
    path("members/", roster.show, name="members"),
    path("members/add/", roster.add_name, name="member_add"),
    path("members/<slug:member_key>/role/", members.change_role, name="member_role"),
    path("members/<slug:member_key>/remove/", members.remove, name="member_remove"),
    path("members/<slug:member_key>/hand-over/", members.hand_over, name="member_hand_over"),
    path("leave/", members.leave, name="campaign_leave"),
    path("invitations/", roster.invite, name="invitation_create"),
    path("invitations/<slug:invitation_key>/revoke/", invitations.revoke, name="invitation_revoke"),
]

urlpatterns = [
    path("new-campaign/", views.create, name="campaign_create"),
    path("campaigns/<slug:campaign_key>/", include(within_campaign)),
    path("invitations/<slug:token>/", invitations.show, name="invitation"),
]
