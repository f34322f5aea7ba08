// A tap on the map gives its point to the chosen fighter.

const form = document.getElementById("placing");

form.addEventListener("map:pick", ({ detail }) => {
  const row = form.querySelector("[name=placed]:checked").closest(".place");
  const [x, y] = row.querySelectorAll(".number");
  x.value = detail.x;
  y.value = detail.y;
});

form.addEventListener("focusin", ({ target }) => {
  const choice = target.closest(".place")?.querySelector("[name=placed]");
  if (choice) choice.checked = true;
});
