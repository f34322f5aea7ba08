// A token or a landmark with `data-row` can be dragged, or moved with the arrow keys.
// That fills in the x and y of the form's row of the same name.

import { inPicture, placeOf, toGround, toTenths } from "./map.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const LEAST_DRAG_PX = 4;
const HANDLE = ".battle-map [data-row]";

let isHolding = false;
export const isDragging = () => isHolding;

const coordinates = (row) => ["x", "y"].map((axis) => row.querySelector(`[name$="-${axis}"], [name$="_${axis}"]`));
export const rowOf = (handle) => handle.closest("form").querySelector(`[data-row="${handle.dataset.row}"]:not(g)`);

export function put(row, { x, y }) {
  const [east, north] = coordinates(row);
  [east.value, north.value] = [x, y];
  north.dispatchEvent(new Event("change", { bubbles: true }));
}

// Follows one pointer until it lets go. A mere tap drops nothing.
export function drag(down, { onMove, onDrop, onEnd }) {
  const listening = new AbortController();
  const on = (type, listener) => addEventListener(type, listener, { signal: listening.signal });
  let hasMoved = false;
  const end = () => {
    isHolding = false;
    listening.abort();
    onEnd?.();
  };
  isHolding = true;
  on("pointermove", (event) => {
    hasMoved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > LEAST_DRAG_PX;
    if (hasMoved) onMove(event);
  });
  on("pointercancel", end);
  on("pointerup", (event) => {
    end();
    if (hasMoved) onDrop(event);
  });
}

// The row's point need not be where the handle is drawn: it may be one of several copies.
function shift(handle, to, [east, north]) {
  const { dataset } = handle;
  [dataset.x, dataset.y] = [toTenths(Number(dataset.x) + east), toTenths(Number(dataset.y) + north)];
  draw(handle, to);
  put(rowOf(handle), dataset);
}

function draw(handle, { x, y }) {
  handle.setAttribute("transform", `translate(${x} ${y})`);
}

document.addEventListener("pointerdown", (down) => {
  const handle = down.target.closest?.(HANDLE);
  if (!handle || down.button) return;
  const [map, start] = [handle.ownerSVGElement, placeOf(handle)];
  drag(down, {
    onMove: (event) => draw(handle, inPicture(map, event)),
    onEnd: () => draw(handle, start),
    onDrop(event) {
      const end = inPicture(map, event);
      const [from, to] = [toGround(map, start), toGround(map, end)];
      shift(handle, end, [to.x - from.x, to.y - from.y]);
    },
  });
});

// Browsers ignore `touch-action` inside an SVG, and would scroll the page.
document.addEventListener("touchstart", (event) => {
  if (event.target.closest?.(HANDLE)) event.preventDefault();
}, { passive: false });

document.addEventListener("keydown", (event) => {
  const [handle, arrow] = [event.target.closest?.(HANDLE), ARROWS[event.key]];
  if (!handle || !arrow) return;
  event.preventDefault();
  const { scale, unit } = handle.ownerSVGElement.dataset;
  const [{ x, y }, [east, north]] = [placeOf(handle), arrow];
  shift(handle, { x: x + east * scale * unit, y: y - north * scale * unit }, arrow);
});
