// A tap on the map gives its point to the chosen fighter. Tokens can be dragged too.

import { put } from "./dragging.js";

const form = document.getElementById("placing");

form.addEventListener("map:pick", ({ detail }) => {
  put(form.querySelector("[name=placed]:checked").closest(".place"), detail);
});

for (const type of ["focusin", "change"]) {
  form.addEventListener(type, ({ target }) => {
    const choice = target.closest(".place")?.querySelector("[name=placed]");
    if (choice) choice.checked = true;
  });
}
