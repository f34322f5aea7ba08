// Choosing a line brings out its controls. The arrow keys go from line to line.

const STEPS = { ArrowDown: 1, ArrowUp: -1 };
const LINE = "details[name=line] > summary";

const desk = document.getElementById("desk");

// The line that folds may be above the one that unfolds, which must stay under the finger.
function choose(summary) {
  const { top } = summary.getBoundingClientRect();
  summary.parentElement.open = true;
  scrollBy({ top: summary.getBoundingClientRect().top - top, behavior: "instant" });
}

desk.addEventListener("click", (event) => {
  const summary = event.target.closest(LINE);
  if (!summary || summary.parentElement.open) return;
  event.preventDefault();
  choose(summary);
});

desk.addEventListener("keydown", (event) => {
  const summary = event.target.closest("details[name=line]")?.firstElementChild;
  if (!summary) return;
  if (event.key === "Escape") {
    summary.parentElement.open = false;
    summary.focus();
  }
  if (!(event.key in STEPS)) return;
  const lines = [...desk.querySelectorAll(LINE)].filter((each) => each.checkVisibility());
  const next = lines[lines.indexOf(summary) + STEPS[event.key]];
  if (!next) return;
  event.preventDefault();
  if (summary.parentElement.open) choose(next);
  next.focus();
});
