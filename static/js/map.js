// A click or tap on a pickable map marks the point, and announces it as `map:pick`,
// in the unit in which the campaign types its distances, with the landmark that was hit.

export const toTenths = (length) => Math.round(length * 10) / 10 || 0;

const frameOf = (map) => ["left", "top", "scale", "unit"].map((key) => Number(map.dataset[key]));

export function inPicture(map, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse());
  const { width, height } = map.viewBox.baseVal;
  return { x: Math.max(0, Math.min(x, width)), y: Math.max(0, Math.min(y, height)) };
}

export function toGround(map, { x, y }) {
  const [left, top, scale, unit] = frameOf(map);
  return { x: toTenths((left + x / scale) / unit), y: toTenths((top - y / scale) / unit) };
}

export function toPicture(map, { x, y }) {
  const [left, top, scale, unit] = frameOf(map);
  return { x: (x * unit - left) * scale, y: (top - y * unit) * scale };
}

export function placeOf(element) {
  const { e: x, f: y } = element.transform.baseVal.consolidate().matrix;
  return { x, y };
}

document.addEventListener("click", (event) => {
  const map = event.target.closest?.(".battle-map svg[data-pickable]");
  // What has a row is there to be dragged.
  if (!map || event.target.closest("g[data-row]")) return;

  const landmark = event.target.closest(".landmark");
  const point = toGround(map, landmark ? placeOf(landmark) : inPicture(map, event));
  const [marker, { x, y }] = [map.querySelector(".marker"), toPicture(map, point)];
  marker.setAttribute("transform", `translate(${x} ${y})`);
  marker.classList.add("placed");
  const detail = landmark ? { ...point, landmark: landmark.dataset.name } : point;
  map.dispatchEvent(new CustomEvent("map:pick", { bubbles: true, detail }));
});
