// Starting a fight: a face is dragged onto the map, or ticked and then placed with a tap.

import { drag, put, rowOf } from "./dragging.js";
import { inPicture, toGround } from "./map.js";
import { keepSketching } from "./sketching.js";

const form = document.getElementById("line-up");
const tickOf = (row) => row.querySelector("[name$=-takes_part]");

function choose(row) {
  for (const other of form.querySelectorAll(".candidate")) other.classList.toggle("chosen", other === row);
}

function dragFace(down, face) {
  const row = face.closest(".candidate");
  down.preventDefault();
  drag(down, {
    onMove({ clientX, clientY }) {
      face.classList.add("lifted");
      face.style.translate = `${clientX - down.clientX}px ${clientY - down.clientY}px`;
    },
    onEnd() {
      face.classList.remove("lifted");
      face.style.translate = "";
    },
    onDrop(event) {
      const map = document.elementFromPoint(event.clientX, event.clientY)?.closest("svg[data-pickable]");
      if (!map) return;
      tickOf(row).checked = true;
      put(row, toGround(map, inPicture(map, event)));
    },
  });
}

form.addEventListener("pointerdown", (down) => {
  const [face, token] = [down.target.closest(".candidate .face"), down.target.closest(".token")];
  if (token) choose(rowOf(token));
  if (face && !down.button && form.querySelector("#sketch svg")) dragFace(down, face);
});

form.addEventListener("map:pick", ({ detail }) => {
  const row = form.querySelector(".candidate.chosen");
  if (row) put(row, detail);
});

// A named place counts only until the point is given in another way.
form.addEventListener("change", ({ target }) => {
  const row = target.closest(".candidate");
  if (!row) return;
  choose(tickOf(row).checked ? row : null);
  const place = row.querySelector("[name$=-place]");
  if (place && /-[xy]$/.test(target.name)) place.value = "";
});

keepSketching(form);
