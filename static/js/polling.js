// Ask for news while the tab is in view, and keep the form still when they arrive above it.

const SECONDS_BETWEEN_POLLS = 10;

function poll() {
  if (!document.hidden) htmx.trigger("#poller", "poll");
}

setInterval(poll, SECONDS_BETWEEN_POLLS * 1000);
document.addEventListener("visibilitychange", poll);

const writing = document.querySelector(".writing");
let before = null;

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.elt.id !== "poller" || !detail.shouldSwap) return;
  const { top, bottom } = writing.getBoundingClientRect();
  const isInUse = writing.contains(document.activeElement) && bottom > 0 && top < innerHeight;
  before = { top: isInUse ? top : null, focusedUrl: document.activeElement.closest("#thread a")?.href };
  // The swap follows this event at once, and the poller is gone by its end.
  queueMicrotask(restore);
});

function restore() {
  if (before.top !== null) scrollBy(0, writing.getBoundingClientRect().top - before.top);
  const links = [...document.querySelectorAll("#thread a")];
  links.find((link) => link.href === before.focusedUrl)?.focus({ preventScroll: true });
}
