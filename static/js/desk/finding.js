// Finding one's way in a long round: showing only some lines, and jumping to a part of the desk.

const desk = document.getElementById("desk");
// The selector of the lines to show, which is the chosen option's value.
let only = "";

export function narrowLines() {
  const choice = document.getElementById("only");
  if (choice) choice.value = only;
  only = choice?.value ?? "";
  for (const line of desk.querySelectorAll(".lines > li")) {
    line.hidden = Boolean(only) && !line.matches(`${only}, :has([data-dirty])`);
  }
}

desk.addEventListener("change", ({ target }) => {
  if (target.id !== "only") return;
  only = target.value;
  narrowLines();
});

desk.addEventListener("click", ({ target }) => {
  if (target.closest("a[href^='#line-']")) {
    only = "";
    narrowLines();
  }
  if (!target.closest("#jump > summary")) document.getElementById("jump").open = false;
});

// The preview arrives below its button, which is often just above the sticky bar.
desk.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "preview") target.previousElementSibling.scrollIntoView({ block: "start" });
});
