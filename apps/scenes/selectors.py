from apps.common.prepared import Parameter, PreparedQuery
from apps.scenes.models import Fighter, Scene

_FIGHTERS = PreparedQuery(
    Fighter.objects.filter(scene=Parameter("scene")).select_related("controller")
)


def fighters_of(scene: Scene) -> dict[str, Fighter]:
    """Everyone who ever took part, the covert included, by key."""
    fighters = _FIGHTERS.fetch(scene=scene.pk)
    for fighter in fighters:
        fighter.scene = scene
    return {fighter.key: fighter for fighter in fighters}
