// Finding one's way in a long round: tabs, the grouping of the lines, and showing only some.

const YEAR_SECONDS = 31536000;

const desk = document.getElementById("desk");
const tabs = document.getElementById("tabs");
// The selector of the lines to show, which is the chosen option's value.
let only = "";
let tab = "account";
const scrolledTo = new Map();

export function narrowLines() {
  const choice = document.getElementById("only");
  if (choice) choice.value = only;
  only = choice?.value ?? "";
  for (const line of desk.querySelectorAll(".lines > li")) {
    line.hidden = Boolean(only) && !line.matches(`${only}, :has([data-dirty])`);
  }
  for (const group of desk.querySelectorAll(".by-fighter > .group")) {
    const isEmpty = !group.querySelector(".lines > li:not([hidden]), [data-dirty]");
    group.classList.toggle("narrowed-away", Boolean(only) && isEmpty);
  }
}

// On a phone, open the tab that has this element.
export function reveal(element) {
  const name = element.closest("[data-tab]")?.dataset.tab.split(" ").at(-1);
  if (name && !element.checkVisibility()) tabs.querySelector(`[value=${name}]`).click();
}

// Each tab comes back where it was left. The choice is made by the time that it is reported.
addEventListener("scroll", () => scrolledTo.set(tab, scrollY), { passive: true });
tabs.addEventListener("change", ({ target }) => {
  const top = document.getElementById("top").getBoundingClientRect().bottom + scrollY;
  const start = Math.min(scrolledTo.get(tab) ?? 0, top);
  tab = target.value;
  scrollTo({ top: Math.max(scrolledTo.get(tab) ?? 0, start), behavior: "instant" });
});

desk.addEventListener("change", ({ target }) => {
  if (target.id !== "only") return;
  only = target.value;
  narrowLines();
});

// In a cookie, so that the next desk is drawn this way from the start.
desk.addEventListener("click", ({ target }) => {
  const grouping = target.dataset.grouping;
  if (grouping) document.cookie = `desk_grouping=${grouping}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}, { capture: true });

desk.addEventListener("click", ({ target }) => {
  const place = document.getElementById(target.closest("a[href^='#']")?.hash.slice(1));
  if (!place) return;
  only = "";
  narrowLines();
  reveal(place.querySelector(":scope > .written") ?? place);
  place.querySelector(":scope > details[name=line], :scope > .written > details")?.setAttribute("open", "");
});

// The preview arrives below the account, and a note on the narration may be behind its tab.
desk.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "preview") target.scrollIntoView({ block: "start" });
});

desk.addEventListener("desk:redrawn", () => {
  const trouble = desk.querySelector("#narration-state [role=alert]");
  if (trouble && desk.querySelector("#bar .note.error")) reveal(trouble);
});
