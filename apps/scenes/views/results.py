from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from apps.reports.charts import round_chart
from apps.reports.maps import battle_map
from apps.scenes.access import get_round, get_viewer
from apps.scenes.sight import see_result, see_states, seen_to_the_end, sees_pictures


@require_safe
def workings(request: HttpRequest, scene_key: str, number: int, version: int) -> HttpResponse:
    """One version of a result, with its chart, its map and the reasons for each line."""
    viewer = get_viewer(request, scene_key)
    round_ = get_round(viewer, number)
    versions = list(round_.results.order_by("version").values_list("version", flat=True))
    if version not in versions:
        raise Http404
    result = round_.results.get(version=version)
    names = seen_to_the_end(viewer, result)
    context = {
        "viewer": viewer,
        "round": round_,
        "result": see_result(viewer, result, result.whispers.select_related("recipient")),
        "versions": versions,
        "seed": round_.seed if result.has_rolls else "",
    }
    if sees_pictures(viewer, result):
        document, outcome = result.round_document, result.round_outcome
        context |= {
            "chart": round_chart(document, outcome, names, shows_numbers=viewer.sees_numbers),
            "map": battle_map(see_states(viewer, round_, result.states), names, outcome=outcome),
        }
    return render(request, "scenes/workings.html", context)
