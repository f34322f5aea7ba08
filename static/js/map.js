// A click or tap on a pickable map marks the point, and announces it in metres as `map:pick`.

const toTenths = (metres) => Math.round(metres * 10) / 10 || 0;

document.addEventListener("click", (event) => {
  const map = event.target.closest?.(".battle-map svg[data-pickable]");
  if (!map) return;

  const [left, top, scale] = ["left", "top", "scale"].map((key) => Number(map.dataset[key]));
  const onScreen = new DOMPoint(event.clientX, event.clientY);
  const inPicture = onScreen.matrixTransform(map.getScreenCTM().inverse());
  const x = toTenths(left + inPicture.x / scale);
  const y = toTenths(top - inPicture.y / scale);

  const marker = map.querySelector(".marker");
  marker.setAttribute("transform", `translate(${(x - left) * scale} ${(top - y) * scale})`);
  marker.classList.add("placed");
  map.dispatchEvent(new CustomEvent("map:pick", { bubbles: true, detail: { x, y } }));
});
