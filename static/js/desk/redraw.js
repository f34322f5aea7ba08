// A redrawn board keeps the master's place, folds and open forms, and marks what changed.

import { narrowLines } from "./finding.js";

const CHART_BOX = "#pictures .clock";

const desk = document.getElementById("desk");
const tally = document.getElementById("changed");
let before = null;

function wordsOf(watched) {
  const said = watched.querySelectorAll(".said");
  return [...said].map((each) => each.textContent.trim().replace(/\s+/g, " ")).join(" ");
}

function everythingSaid() {
  return new Map([...desk.querySelectorAll("[data-watch]")].map((el) => [el.id, wordsOf(el)]));
}

// A fold or a button has no id, so it is known by its place under the nearest element that has.
function placeOf(element) {
  const holder = element.closest("[id]");
  const index = [...holder.querySelectorAll(element.localName)].indexOf(element);
  return { id: holder.id, tag: element.localName, index };
}

function elementAt({ id, tag, index }) {
  const holder = document.getElementById(id);
  return index < 0 ? holder : holder?.querySelectorAll(tag)[index];
}

function isPinned(element) {
  const beside = element.closest(".beside");
  return beside !== null && getComputedStyle(beside).position === "sticky";
}

// What the master may be looking at, the likeliest first.
function landmarks(focused) {
  const inView = [...desk.querySelectorAll("#board [data-host], .states > li")].filter((each) => {
    const { top, bottom } = each.getBoundingClientRect();
    // What is beside the account stays where it is by itself.
    return bottom > 0 && top < innerHeight && !isPinned(each);
  });
  const own = inView.filter((each) => each.contains(focused));
  const wasQuestion = own[0]?.closest("#questions");
  return (wasQuestion ? [] : [...own, ...inView]).map((each) => {
    return { id: each.id, top: each.getBoundingClientRect().top };
  });
}

function remember(requester) {
  const focused = document.activeElement;
  const answered = requester.closest(".panel");
  const memory = {
    said: everythingSaid(),
    landmarks: landmarks(focused),
    scroll: scrollY,
    chartScroll: document.querySelector(CHART_BOX)?.scrollLeft,
    focused,
    hostId: focused.closest("[data-host]")?.id,
    opener: focused.closest("[data-opens]")?.dataset.opens,
    summary: focused.matches("summary") ? placeOf(focused) : null,
    panels: [...desk.querySelectorAll(".panel")].filter((panel) => panel !== answered),
  };
  // Taken out first, or htmx would strip their handlers with the rest of the old board.
  for (const panel of memory.panels) panel.remove();
  return { ...memory, answered, folds: [...desk.querySelectorAll("details[open]")].map(placeOf) };
}

// What a line said, without the beginning that it still has.
function oldVerdict(line, words) {
  const verdict = line.querySelector(".verdict")?.textContent ?? "";
  const opening = wordsOf(line).slice(0, -verdict.length);
  return words.startsWith(opening) ? words.slice(opening.length) : words;
}

function markChanges(said) {
  // A line that the server left as it was still has the marks of the change before.
  for (const old of desk.querySelectorAll(".was")) old.remove();
  for (const old of desk.querySelectorAll("[data-changed]")) delete old.dataset.changed;
  const now = everythingSaid();
  const changed = [...now.keys()].filter((id) => now.get(id) !== said.get(id));
  for (const id of changed) {
    const watched = document.getElementById(id);
    watched.dataset.changed = "";
    if (!said.has(id) || !watched.closest(".lines")) continue;
    const was = document.createElement("span");
    was.className = "was";
    was.textContent = `${desk.dataset.was} ${oldVerdict(watched, said.get(id))}`;
    watched.querySelector("summary").append(was);
  }
  const count = changed.length + [...said.keys()].filter((id) => !now.has(id)).length;
  tally.textContent = count ? `${tally.dataset.some} ${count}` : "";
  if (count) document.getElementById("preview").replaceChildren();
}

function restoreFocus({ focused, hostId, opener, summary }) {
  if (focused.isConnected) return focused.focus({ preventScroll: true });
  const host = document.getElementById(hostId);
  const candidates = [
    document.getElementById(focused.id),
    summary && elementAt(summary),
    opener && host?.querySelector(`button[data-opens="${CSS.escape(opener)}"]`),
    host?.querySelector("summary, [data-opens], #publish-button"),
    hostId?.startsWith("question") && desk.querySelector(".questions button"),
    document.getElementById("board"),
  ];
  candidates.find((each) => each?.checkVisibility())?.focus({ preventScroll: true });
}

function restoreScroll({ landmarks, scroll }) {
  const landmark = landmarks.find(({ id }) => document.getElementById(id)?.offsetParent);
  if (!landmark) return scrollTo({ top: scroll, behavior: "instant" });
  const { top } = document.getElementById(landmark.id).getBoundingClientRect();
  scrollBy({ top: top - landmark.top, behavior: "instant" });
}

function restore(memory) {
  memory.answered?.remove();
  for (const place of memory.folds) elementAt(place)?.setAttribute("open", "");
  for (const panel of memory.panels) {
    const host = document.getElementById(panel.dataset.hostId);
    if ("dirty" in panel.dataset) (host ?? document.getElementById("strays")).append(panel);
    // An untouched form beside the decision would now show old values.
    else if (host && host.id !== memory.hostId) host.append(panel);
  }
  document.querySelector(CHART_BOX)?.scrollTo({ left: memory.chartScroll, behavior: "instant" });
  markChanges(memory.said);
  narrowLines();
  restoreFocus(memory);
  restoreScroll(memory);
}

// The server sends only the lines and states that the page lacks. An address is too short to say which.
desk.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "post" || detail.elt.id === "narration-status") return;
  const digests = [...desk.querySelectorAll("[data-digest]")].map((each) => each.dataset.digest);
  detail.formData.set("drawn", digests.join(" "));
});

desk.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id === "board" && detail.shouldSwap) before = remember(detail.requestConfig.elt);
});

desk.addEventListener("htmx:afterSwap", () => {
  const memory = before;
  before = null;
  if (!memory) return;
  restore(memory);
  desk.dispatchEvent(new Event("desk:redrawn"));
});
