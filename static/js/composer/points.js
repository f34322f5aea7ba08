// A point is given by a landmark, a cell, or x and y. The way that was used last is the one that counts.

import "../map.js";
import { changed } from "./morph.js";

const control = (point, name) => point.querySelector(`[name$="-${name}"]`);

document.addEventListener("input", ({ target }) => {
  const point = target.closest?.("#post-form .point");
  if (!point) return;
  for (const other of [control(point, "landmark"), control(point, "cell")]) {
    if (!other || other === target) continue;
    other.value = "";
    changed.add(other);
  }
}, { capture: true });

document.addEventListener("map:pick", ({ target, detail }) => {
  const point = target.closest("#post-form .point");
  if (!point) return;
  for (const name of ["x", "y", "landmark"]) {
    const field = control(point, name);
    if (!field || detail[name] === undefined) continue;
    field.value = detail[name];
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
});
