from apps.campaigns.models import Member
from apps.characters.portraits import with_portraits
from apps.common.prepared import Parameter, PreparedQuery
from apps.scenes.models import Fighter, Round, Scene
from apps.scenes.moves import Moves

_FIGHTERS = PreparedQuery(
    with_portraits(Fighter.objects.filter(scene=Parameter("scene")).select_related("controller"))
)
_MASTERS = PreparedQuery(Member.objects.acting_masters().filter(campaign=Parameter("campaign")))


def fighters_of(scene: Scene) -> dict[str, Fighter]:
    """Everyone who ever took part, the covert included, by key."""
    fighters = _FIGHTERS.fetch(scene=scene.pk)
    for fighter in fighters:
        fighter.scene = scene
    return {fighter.key: fighter for fighter in fighters}


def masters_in(scene: Scene) -> list[Member]:
    return _MASTERS.fetch(campaign=scene.campaign_id)


def moves_in(round_: Round) -> Moves:
    """Everyone's moves, the covert included."""
    posts = round_.posts.only("round", "fighter", "is_sent_back", "edited_at")
    return Moves(round_, fighters_of(round_.scene).values(), posts)
