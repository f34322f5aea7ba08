// Has the server draw a form's map again whenever the form changes.

import { isDragging } from "./dragging.js";

export function keepSketching(form) {
  const sketch = form.querySelector("#sketch");
  let isAsking = false;
  let isBehind = false;

  async function redraw() {
    isBehind = true;
    if (isAsking || isDragging()) return;
    [isAsking, isBehind] = [true, false];
    const values = { do: "sketch" };
    await htmx.ajax("POST", location.pathname, { source: sketch, target: sketch, values }).catch(() => {});
    isAsking = false;
    if (isBehind) redraw();
  }

  // A reply that is out of date would put a token back, or take it from under the finger.
  sketch.addEventListener("htmx:beforeSwap", ({ detail }) => {
    isBehind ||= isDragging();
    if (isBehind) detail.shouldSwap = false;
  });
  addEventListener("pointerup", () => setTimeout(() => isBehind && redraw()));
  form.addEventListener("change", ({ target }) => target.name && target.type !== "file" && redraw());
}
