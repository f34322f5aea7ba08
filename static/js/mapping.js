// The master's map page: a tap places a landmark, or marks one end of a known distance.

import { put } from "./dragging.js";
import { toPicture } from "./map.js";
import { keepSketching } from "./sketching.js";

const form = document.getElementById("mapping");
const rows = document.getElementById("landmarks");
const fieldsOf = (row) => [...row.querySelectorAll("input")];
let ends = [];

function keepAnEmptyRow() {
  if (fieldsOf(rows.lastElementChild).every((field) => !field.value)) return;
  const count = form.elements["landmarks-TOTAL_FORMS"];
  const row = document.getElementById("new-landmark").innerHTML;
  rows.insertAdjacentHTML("beforeend", row.replaceAll("__prefix__", count.value));
  count.value = Number(count.value) + 1;
}

function placeLandmark(point) {
  keepAnEmptyRow();
  const isUnfinished = (row) => !row.hidden && fieldsOf(row).some((field) => !field.value);
  const row = [...rows.children].find(isUnfinished);
  put(row, point);
  const [name] = fieldsOf(row);
  if (!name.value) name.focus();
}

function markEnd(point) {
  ends = ends.length === 1 ? [...ends, point] : [point];
  const [from, to] = ends;
  form.elements.marked.value = to ? Math.hypot(to.x - from.x, to.y - from.y).toFixed(2) : "";
  drawTape();
  if (to) form.elements.distance.focus();
}

function drawTape() {
  const map = form.querySelector("svg[data-pickable]");
  map.querySelector(".tape")?.remove();
  if (!ends.length) return;
  const places = ends.map((end) => toPicture(map, end));
  const tape = document.createElementNS(map.namespaceURI, "path");
  const crosses = places.map(({ x, y }) => `M${x - 4} ${y}h8M${x} ${y - 4}v8`);
  tape.setAttribute("d", `M${places.map(({ x, y }) => `${x} ${y}`).join("L")}${crosses.join("")}`);
  tape.classList.add("tape");
  map.append(tape);
}

form.addEventListener("map:pick", ({ detail }) => {
  if (document.getElementById("measuring")?.checked) markEnd(detail);
  else placeLandmark(detail);
});

form.addEventListener("click", ({ target }) => {
  const row = target.closest("[data-clear]")?.closest(".landmark-row");
  if (!row) return;
  for (const field of fieldsOf(row)) field.value = "";
  row.hidden = row !== rows.lastElementChild;
  put(row, { x: "", y: "" });
});

form.addEventListener("input", keepAnEmptyRow);
form.addEventListener("change", ({ target }) => {
  keepAnEmptyRow();
  if (target.type === "file") form.requestSubmit();
  if (target.id !== "measuring") return;
  ends = [];
  form.elements.marked.value = form.elements.distance.value = "";
  drawTape();
});
form.addEventListener("htmx:afterSwap", drawTape);
keepSketching(form);
