"""Everything that can be read of the guards' world: far more than one sample of each URL."""

from urllib.parse import urlencode

from apps.archive.downloads import FORMATS
from apps.scenes.models import Result
from tests.guards.addresses import WRITERS

OF_A_SCENE = (
    "scene",
    "everyone",
    "scene_poll",
    "story",
    "chat",
    "first_unread",
    "fight_reading",
    "copy_fight",
)
OF_A_POST = ("post", "post_quote", "copy_post")
OF_A_CHARACTER = ("character", "character_record", "character_edit")


def with_query(url, **query):
    return f"{url}{'&' if '?' in url else '?'}{urlencode(query)}"


def _formats(scene):
    """All are written from one telling, of which JSON gives the most."""
    return FORMATS if scene.is_finished else ["json"]


def scene_urls(addresses, scene):
    """What has a scene's key in it, and can therefore be previewed as another member."""

    def url(name, **arguments):
        return addresses[name].url(scene_key=scene.key, **arguments)

    yield from map(url, OF_A_SCENE)
    for kind in _formats(scene):
        yield with_query(url("fight_download"), format=kind, secrets="on")
    for number in scene.rounds.order_by("number").values_list("number", flat=True):
        yield url("round", number=number)
    results = Result.objects.filter(round__scene=scene).order_by("pk")
    for number, version in results.values_list("round__number", "version"):
        yield url("workings", number=number, version=version)


def writing_urls(addresses, scene):
    def url(name, **arguments):
        return addresses[name].url(scene_key=scene.key, **arguments)

    yield url("chat_write")
    for key in scene.fighters.values_list("key", flat=True):
        yield with_query(url("composer"), fighter=key)
        yield url("standing_default", fighter_key=key)
    # Of the posts that tell the same kind of secret, the newest stands for all.
    posts = {post.speaker: post.key for post in scene.posts.all()}
    for key in posts.values():
        yield from (url(name, post_key=key) for name in OF_A_POST)


def public_texts(addresses, scene):
    """What is made to be passed on, and so holds no secret even of the one who asks for it."""

    def url(name, **arguments):
        return addresses[name].url(scene_key=scene.key, **arguments)

    yield url("copy_fight")
    yield from (with_query(url("fight_download"), format=kind) for kind in _formats(scene))
    for round_ in scene.rounds.filter(state="published").order_by("number"):
        yield url("copy_result", number=round_.number)


def shared_urls(addresses):
    yield addresses["shared_fight"].url()
    yield from (with_query(addresses["shared_download"].url(), format=kind) for kind in FORMATS)


def sample_urls(addresses, part):
    """The pages that let this part in. The guard of access shows the others to hold nothing."""
    pages = (each for each in addresses.values() if "get" in each.methods)
    return [each.url() for each in pages if each.admits(part, is_public=True)]


def campaign_urls(addresses, campaign, part):
    yield from sample_urls(addresses, part)
    yield with_query(addresses["archive"].url(), q="e")
    for key in campaign.characters.values_list("key", flat=True):
        yield from (addresses[name].url(character_key=key) for name in OF_A_CHARACTER)


def all_urls(addresses, campaign, part):
    urls = list(campaign_urls(addresses, campaign, part))
    for scene in campaign.scenes.order_by("pk"):
        urls += scene_urls(addresses, scene)
        urls += writing_urls(addresses, scene) if part in WRITERS else []
    return list(dict.fromkeys(urls))
