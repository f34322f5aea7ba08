// The narration is saved as it is typed. Until the server has it, the browser keeps a copy.
// Each save has a stamp, and the server lets a page replace only a text whose stamp it knows.

import { drop, keep, keptUnder, tab } from "../storage.js";

const PAUSE_MS = 700;
const RETRY_MS = 4000;
const STAMPS_KEPT = 40;

const form = document.getElementById("publish");
const status = document.getElementById("narration-status");
const field = form.elements.narration;
const backups = `${form.dataset.backup}:tab:`;
let known = [form.elements.known.value];
let saved = field.value;
let sent = field.value;
let timer;

function backUp() {
  if (field.value === saved && known.length === 1) drop(backups + tab);
  else keep(backups + tab, JSON.stringify({ text: field.value, known }));
}

// Each tab has a copy of its own. This one takes over the first that differs from the server's.
function restore() {
  for (const [key, stored] of keptUnder(backups)) {
    const backup = JSON.parse(stored);
    drop(key);
    if (backup.text === field.value) continue;
    [field.value, known] = [backup.text, backup.known];
    return edited(PAUSE_MS);
  }
}

function show(state) {
  status.textContent = status.dataset[state];
}

function saveIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => htmx.trigger(status, "save"), delay);
}

function edited(delay) {
  backUp();
  show("saving");
  saveIn(delay);
}

function stampRequest({ formData }) {
  clearTimeout(timer);
  if (field.value !== sent) {
    known.push(crypto.getRandomValues(new Uint32Array(2)).join("-"));
    // In a long outage, the saves that may have arrived are the first and the last.
    if (known.length > STAMPS_KEPT) known.splice(STAMPS_KEPT / 2, 1);
  }
  if (known.length > 1) formData.set("stamp", known.at(-1));
  sent = field.value;
  formData.set("known", known.join(" "));
  backUp();
}

function answered({ successful, xhr }) {
  const report = document.getElementById("narration-state").dataset;
  const { state, stamp } = report;
  // An answer that brings no new report must not be taken for a save.
  report.state = "";
  // htmx leaves `successful` unset when it redirects.
  const isPublished = xhr.getResponseHeader("HX-Redirect");
  if (isPublished || (successful && state === "saved")) {
    known = [stamp];
    saved = sent;
    backUp();
    return show(field.value === saved ? "saved" : "saving");
  }
  if (field.value === saved && known.length === 1) return;
  show("unsaved");
  // A refusal won't change by being asked again; a lost connection or sign-in may.
  if (!successful && xhr.status !== 409) saveIn(RETRY_MS);
}

function settleConflict(keeps) {
  const theirs = document.getElementById("their-narration").textContent;
  const texts = { mine: field.value, theirs, both: `${theirs}\n\n${field.value}` };
  known = [document.getElementById("narration-state").dataset.stamp];
  field.value = texts[keeps];
  sent = null;
  field.focus();
  edited(0);
}

function carriesNarration({ target }) {
  return target === form || target === status;
}

field.addEventListener("input", () => edited(PAUSE_MS));
form.addEventListener("htmx:configRequest", (event) => {
  if (carriesNarration(event)) stampRequest(event.detail);
});
form.addEventListener("htmx:afterRequest", (event) => {
  if (carriesNarration(event)) answered(event.detail);
});
form.addEventListener("click", ({ target }) => {
  if (target.dataset.keeps) settleConflict(target.dataset.keeps);
});

// Enter in the correction's reason is not a wish to publish.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
});

document.addEventListener("submit", ({ target }) => {
  if (target.id !== "abandon") return;
  clearTimeout(timer);
  [saved, known] = [field.value, [""]];
  backUp();
});

document.getElementById("narration-state").dataset.state = "";
restore();
