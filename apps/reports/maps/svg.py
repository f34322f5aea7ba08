"""A map as a page shows it. static/css/map.css colours it, and static/js/map.js works it."""

from collections.abc import Iterable

from django.utils.safestring import SafeString

from apps.common import lengths
from apps.reports.drawing import element
from apps.reports.language import gettext as _
from apps.reports.maps.frame import WIDTH, Frame
from apps.reports.maps.landmarks import Pin
from apps.reports.maps.layout import Backdrop, MapLayout, MapToken
from apps.reports.maps.overlay import Handle, Overlay, Ring
from apps.reports.maps.paths import Leg, Route
from apps.reports.maps.rulers import Label
from apps.reports.maps.tokens import RADIUS
from apps.reports.terrain import Point

# Device pixels across a map: in a column, and across a page.
USUAL_PIXELS, LARGE_PIXELS = 720, 1440

_CROSSHAIRS = element("circle", r=6), element("path", d="M-11 0h22M0 -11v22")
# static/js/map.js moves this to the point that was picked.
MARKER = element("g", *_CROSSHAIRS, class_="marker")


def draw(layout: MapLayout, overlay: Overlay) -> SafeString:
    frame, tokens = layout.frame, layout.tokens
    threads = ((each.place, each.true_place) for each in tokens if each.place != each.true_place)
    has_handles = overlay.token_handles or overlay.landmark_handles
    picking = {
        "data_pickable": "",
        "data_left": f"{frame.left:.3f}",
        "data_top": f"{frame.top:.3f}",
        "data_scale": f"{frame.scale:.8g}",
        "data_unit": f"{lengths.metres_per_unit():g}",
    }
    return element(
        "svg",
        _backdrop(layout.backdrop, LARGE_PIXELS if overlay.is_large else USUAL_PIXELS),
        element("path", class_="rule", d=_lines(layout.rulers.lines)),
        element("g", *map(_text, layout.rulers.labels), class_="scale"),
        *(_ring(ring, frame) for ring in overlay.rings),
        *map(_route, layout.routes),
        *(_pin(pin, overlay.landmark_handles.get(pin.landmark.name)) for pin in layout.pins),
        element("path", class_="thread", d=_lines(threads)),
        *(_token(token, overlay.token_handles.get(token.fighter)) for token in tokens),
        _marker(overlay.picked, frame) if overlay.is_pickable else "",
        viewBox=f"0 0 {WIDTH} {frame.height}",
        role="group" if has_handles else "img",
        aria_label=_("Map of the fight. The positions are listed below it."),
        **(picking if overlay.is_pickable else {}),
    )


def _backdrop(backdrop: Backdrop | None, pixels: int) -> str:
    if backdrop is None:
        return ""
    return element(
        "image",
        class_="backdrop",
        href=backdrop.link.url(backdrop.stored_width(pixels)),
        transform=_moved_to(backdrop.corner),
        width=f"{backdrop.width:.1f}",
        height=f"{backdrop.height:.1f}",
        preserveAspectRatio="none",
    )


def _ring(ring: Ring, frame: Frame) -> SafeString:
    return element(
        "circle",
        class_="area" if ring.is_area else "reach",
        r=f"{ring.radius * frame.scale:.1f}",
        transform=_moved_to(frame.place(ring.centre)),
    )


def _route(route: Route) -> SafeString:
    arrowhead = "L".join(map(_pair, route.arrowhead))
    return element(
        "g",
        element("path", d=_lines(route.walked)),
        element("path", class_="jump", d=_lines(route.jumped)) if route.jumped else "",
        element("circle", r=3, transform=_moved_to(route.start)),
        element("path", class_="arrowhead", d=f"M{arrowhead}z") if arrowhead else "",
        class_=f"path side-{route.side}",
    )


def _pin(pin: Pin, handle: Handle | None) -> SafeString:
    (x, y), (label_x, label_y) = pin.place, pin.label.place
    return element(
        "g",
        element("circle", class_="grip", r=RADIUS - 3),
        element("path", d="M0 -4l4 4l-4 4l-4 -4z"),
        _text(Label(pin.label.text, (label_x - x, label_y - y))),
        class_="landmark",
        transform=_moved_to(pin.place),
        data_name=pin.landmark.name,
        **_handle(handle, pin.landmark.name, f"landmark-{handle.row}" if handle else ""),
    )


def _token(token: MapToken, handle: Handle | None) -> SafeString:
    classes = f"token side-{token.side}"
    classes += " down" * token.is_down + " long" * (len(token.initials) > 2)
    return element(
        "g",
        element("title", token.name),
        element("circle", r=RADIUS),
        _portrait(token),
        element("path", d="M-8 8L8 -8") if token.is_down else "",
        element("text", token.initials),
        class_=classes,
        transform=_moved_to(token.place),
        **_handle(handle, token.name, f"token-{token.fighter}"),
    )


def _portrait(token: MapToken) -> str:
    """It leaves a rim in the side's colour."""
    if token.portrait is None:
        return ""
    reach = RADIUS - 1
    return element(
        "image", href=token.portrait.url(96), x=-reach, y=-reach, width=2 * reach, height=2 * reach
    )


def _handle(handle: Handle | None, name: str, element_id: str) -> dict[str, str]:
    """The id lets the focus outlive a redrawing."""
    if handle is None:
        return {}
    return {
        "id": element_id,
        "data_row": handle.row,
        "data_x": f"{lengths.from_metres(handle.at[0]):.3f}",
        "data_y": f"{lengths.from_metres(handle.at[1]):.3f}",
        "tabindex": "0",
        "role": "button",
        "aria_label": _("%(name)s: drag it, or press the arrow keys") % {"name": name},
    }


def _marker(at: Point | None, frame: Frame) -> SafeString:
    if at is None:
        return MARKER
    return element("g", *_CROSSHAIRS, class_="marker placed", transform=_moved_to(frame.place(at)))


def _text(label: Label) -> SafeString:
    x, y = label.place
    return element("text", label.text, x=f"{x:.1f}", y=f"{y:.1f}", text_anchor=label.anchor)


def _lines(legs: Iterable[Leg]) -> str:
    return "".join(f"M{_pair(start)}L{_pair(end)}" for start, end in legs)


def _moved_to(place: Point) -> str:
    return f"translate({_pair(place)})"


def _pair(place: Point) -> str:
    return f"{place[0]:.1f} {place[1]:.1f}"
