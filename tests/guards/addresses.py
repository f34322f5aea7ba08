"""Every URL of the product: who may use it, and sample arguments from the guards' world."""

from dataclasses import dataclass, replace

from django.urls import URLResolver, get_resolver, reverse

from apps.notifications.unsubscribing import unsubscribe_path
from tests.guards import markers
from tests.guards.world import CAST

MASTER = frozenset({"master"})
PLAYER = frozenset({"player"})
OWNERS = MASTER | PLAYER
WRITERS = OWNERS | {"rival"}
MEMBERS = WRITERS | {"reader"}
# The members, and anyone else once the campaign is public.
READERS = MEMBERS | {"public"}
ANYONE = frozenset(CAST)
SIGNED_IN = ANYONE - {"anonymous"}

ADMITTED = {
    ANYONE: """
        home health set_language account_login account_logout account_signup account_inactive
        account_reset_password account_reset_password_done account_reset_password_from_key
        unsubscribe shared_fight shared_download shared_picture forum_map
    """,
    SIGNED_IN: """
        preferences account_email account_change_password account_delete notices
        campaign_create campaign_import sample_start
    """,
    # A link that is older than a member's removal doesn't let them back in.
    ANYONE - {"removed"}: "invitation",
    READERS: """
        campaign characters character rulebook rules stats archive character_record
        scene scene_poll scene_read story round chat chat_poll first_unread post workings rolls
        everyone
        fight_reading fight_download copy_fight copy_result copy_post picture round_map
    """,
    MEMBERS: "members campaign_leave",
    WRITERS: """
        character_create composer story_write chat_write post_quote post_reply prose_preview
        keep_typing paste_passage roll_now
    """,
    OWNERS: """
        character_edit character_retire action_write story_carry_over standing_default post_delete
        character_portrait defence_write
    """,
    PLAYER: "post_edit campaign_import_progress",
    MASTER: """
        campaign_settings campaign_delete campaign_export campaign_export_file campaign_picture
        member_add member_role member_remove member_hand_over invitation_create invitation_revoke
        channels channel_add channel_test channel_remove
        character_answer character_bring_back character_state character_rest sparring
        ability_create ability_edit ability_copy ability_retire ability_restore
        condition_create condition_edit condition_copy condition_retire condition_restore
        item_create item_edit item_copy item_retire item_restore
        stat_create stat_edit stat_retire stat_restore options
        sheet_import sheet_export rulebook_import rulebook_export
        scene_create scene_settings fight_start fight_end scene_resume deadline
        scene_map maps_allow maps_forbid
        roster roster_add roster_place roster_order roster_pull_edits
        fighter fighter_hand_over fighter_remove fighter_bring_back
        group_orders repeat_orders post_history post_send_back round_close round_reopen
        desk correction desk_board desk_decide desk_question desk_length desk_ruling desk_narration
        desk_line desk_wording desk_whisper desk_preview desk_publish desk_abandon
        desk_drop_adjustment desk_hiding desk_pictures desk_sentences
        fight_share fight_share_revoke paste_round paste_confirm amount_help
    """,
}
# Anyone who reads these may try a forum on them, but only a master's choice is remembered.
POSTED_BY_MASTERS = {"copy_fight", "copy_result", "copy_post"}


@dataclass(frozen=True)
class Address:
    name: str
    admitted: frozenset
    arguments: dict
    methods: tuple = ()

    def url(self, **changes):
        return reverse(self.name, kwargs=self.arguments | changes)

    def admits(self, part, method="get", *, is_public=False):
        if method == "post" and self.name in POSTED_BY_MASTERS:
            return part in MASTER
        return part in self.admitted or (is_public and "public" in self.admitted)


def routes(resolver=None, inherited=()):
    """The name of each URL that the product serves, with the names of its parameters."""
    for each in (resolver or get_resolver()).url_patterns:
        parameters = (*inherited, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            yield from routes(each, parameters)
        else:
            yield each.name, parameters


def addresses_in(world, visitors):
    usual, special, parameters = _usual(world), _special(world), dict(routes())
    addresses = {}
    for admitted, names in ADMITTED.items():
        for name in names.split():
            samples = usual | special.get(name, {})
            address = Address(name, admitted, {each: samples[each] for each in parameters[name]})
            addresses[name] = replace(address, methods=_methods(address, visitors))
    return addresses


def _methods(address, visitors):
    """A view turns down a wrong method before it looks at who is asking."""
    url = address.url()
    answers = {each: visitors.first_look("anonymous", each, url) for each in ("get", "post")}
    return tuple(method for method, answer in answers.items() if answer.status != 405)


def _usual(world):
    """The player's own things, in the open round of the running fight."""
    fight, things = world.fight, world.things
    return {
        "campaign_key": world.campaign.key,
        "scene_key": fight.scene_key,
        "number": 3,
        "edition": 1,
        "version": 1,
        "fighter_key": fight.ada.key,
        "character_key": fight.ada.character.key,
        "picture_key": things.portrait.key,
        "width": 96,
        "post_key": fight.round.posts.get(fighter=fight.ada).key,
        "member_key": things.guest.key,
        "invitation_key": things.invitation.key,
        "channel_key": things.channel.key,
        "job_key": things.job.key,
        "token": markers.SHARE_TOKEN,
        "kind": "characters",
        "uidb36": "1",
        "key": "spent",
    }


def _special(world):
    things, story = world.things, {"scene_key": world.story_key}
    on_the_desk = {"scene_key": world.sealed.scene_key, "number": 2}
    unsubscribe_token = unsubscribe_path(world.cast["player"].user).split("/")[-2]
    groups = {
        "workings copy_result": {"number": 1},
        "round_map": {"number": 2},
        "forum_map": {"number": 2, "token": world.fight.scene.map_token},
        "correction": {"number": 2},
        "desk_abandon": {"number": 2, "edition": 3},
        "desk_publish round_reopen": on_the_desk,
        "roster_order": {"scene_key": world.sealed.scene_key},
        "defence_write": {
            "scene_key": world.exchange.scene_key,
            "fighter_key": world.exchange.ada.key,
        },
        "desk_ruling": {"kind": "steps", "subject": "bolt"},
        "story_write fight_start": story,
        "post_edit post_delete": story | {"post_key": things.story_post.key},
        "fight_share fight_share_revoke scene_resume": {"scene_key": world.finished.scene_key},
        "character_bring_back": {"character_key": things.retired.key},
        "invitation": {"token": markers.INVITATION_TOKEN},
        "unsubscribe": {"token": unsubscribe_token},
        "ability_edit ability_copy ability_retire ability_restore": {"key": world.fight.bolt.key},
        "condition_edit condition_copy condition_retire condition_restore": {
            "key": things.condition.key
        },
        "item_edit item_copy item_retire item_restore": {"key": things.item.key},
        "stat_edit stat_retire stat_restore": {"key": things.stat.key},
    }
    return {name: arguments for names, arguments in groups.items() for name in names.split()}
