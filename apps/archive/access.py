"""How a view gets at a shared fight. The missing and the forbidden get the same answer."""

from django.shortcuts import get_object_or_404

from apps.archive.models import ShareLink
from apps.archive.viewers import link_holder
from apps.common import lengths
from apps.scenes.models import SceneState
from apps.scenes.viewer import Viewer


def get_link_holder(token: str) -> Viewer:
    """A link rests while its fight is resumed."""
    links = ShareLink.objects.select_related("scene__campaign", "scene__current_round")
    link = get_object_or_404(links, token=token, scene__state=SceneState.FINISHED)
    lengths.activate(feet=link.scene.campaign.in_feet)
    return link_holder(link)
