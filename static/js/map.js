// A click or tap on a pickable map marks the point, and announces it as `map:pick`,
// in the unit in which the campaign types its distances.

const toTenths = (length) => Math.round(length * 10) / 10 || 0;

document.addEventListener("click", (event) => {
  const map = event.target.closest?.(".battle-map svg[data-pickable]");
  if (!map) return;

  const [left, top, scale] = ["left", "top", "scale"].map((key) => Number(map.dataset[key]));
  const unit = Number(map.dataset.unit);
  const onScreen = new DOMPoint(event.clientX, event.clientY);
  const inPicture = onScreen.matrixTransform(map.getScreenCTM().inverse());
  const x = toTenths((left + inPicture.x / scale) / unit);
  const y = toTenths((top - inPicture.y / scale) / unit);

  const marker = map.querySelector(".marker");
  const [across, down] = [(x * unit - left) * scale, (top - y * unit) * scale];
  marker.setAttribute("transform", `translate(${across} ${down})`);
  marker.classList.add("placed");
  map.dispatchEvent(new CustomEvent("map:pick", { bubbles: true, detail: { x, y } }));
});
