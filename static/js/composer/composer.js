// The composer's traffic. Requests go one at a time, each made from the form as the last left it.

import { drop } from "../storage.js";
import { handOver } from "./handover.js";
import { forget, hasBeenTouched, leftovers, putBack, remember, valuesOf } from "./local.js";
import { changed, moveFocus } from "./morph.js";
import "./points.js";

const PAUSE_MS = 600;
const RETRY_MS = 10_000;
const TYPED_IN = "textarea, [type=text]";

const theForm = () => document.getElementById("post-form");
let queue = Promise.resolve();
let timer;
let isUnsaved = false;
// The server has drawn the form, and saved it, as it stood before what is now in `changed`.
let isInStep = false;
let isLeaving = false;
let outcome = null;

function enqueue(job) {
  queue = queue.then(() => isLeaving || job()).catch(reportError);
}

function showState(state) {
  const line = document.getElementById("draft-state");
  if (line) line.textContent = line.dataset[state] ?? "";
}

function saveAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => enqueue(() => isUnsaved && save()), delay);
}

async function save() {
  if (!(await keepTyping(theForm()))) await exchange("save");
}

// While only the prose changes and the form has nothing to say of it, the reply is just a number.
async function keepTyping(form) {
  const isQuiet = !form.querySelector("[aria-invalid], #post-form-notes > *");
  const isOnlyProse = changed.size && [...changed].every(({ name }) => name === "prose");
  if (!(isInStep && isQuiet && isOnlyProse && form.dataset.typing)) return false;
  const body = new URLSearchParams(valuesOf(form));
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  changed.clear();
  const options = { method: "POST", body, redirect: "error", signal: AbortSignal.timeout(RETRY_MS) };
  const version = await fetch(form.dataset.typing, options)
    .then((reply) => (reply.ok ? reply.text() : ""))
    .catch(() => "");
  if (!/^\d+$/.test(version)) return false;
  form.elements.draft_version.value = version;
  settle(form, true);
  return true;
}

async function request(form, url, values) {
  outcome = null;
  await htmx.ajax("POST", url, { source: form, target: form, swap: "morph", values }).catch(() => {});
  return outcome;
}

async function exchange(command, url) {
  const form = theForm();
  const values = valuesOf(form);
  values.set("do", command);
  changed.clear();
  // What was typed while the post is on its way would be in neither the post nor a draft.
  const frozen = command.startsWith("send") ? [...form.querySelectorAll(TYPED_IN)] : [];
  for (const field of frozen) field.readOnly = true;
  const reply = await request(form, url ?? form.getAttribute("action"), values);
  if (reply?.getResponseHeader("HX-Redirect")) {
    isLeaving = true;
    forget(form);
  } else {
    for (const field of frozen) field.readOnly = false;
    settle(form, reply?.status === 200 && command !== "check");
  }
  return reply?.status === 200;
}

// `isTaken`: the server has looked after the draft, which a mere check doesn't ask it to.
function settle(form, isTaken) {
  const isRefused = ["conflict", "unsaved"].includes(form.dataset.draft);
  isInStep = isTaken && form.dataset.draft === "saved";
  if (isTaken) isUnsaved = changed.size > 0 || isRefused;
  if (!isUnsaved) {
    forget(form);
    return showState(form.dataset.draft);
  }
  const isKept = remember(form);
  if (isTaken) return showState(isRefused ? form.dataset.draft : "saving");
  showState(isKept ? "local" : "unsaved");
  saveAfter(changed.size ? PAUSE_MS : RETRY_MS);
}

// What this device kept goes to the server, which also notices if it clashes with a draft there.
async function restore() {
  const [form, writer] = [theForm(), document.querySelector("[data-writer]")?.dataset.writer];
  for (const leftover of writer ? leftovers(writer) : []) {
    if (leftover.url !== form?.getAttribute("action")) handOver(leftover);
    else if (!isUnsaved) await takeOver(form, leftover);
  }
}

// The text is in the form before the server is asked, since the server may be unable to save it.
async function takeOver(form, { key, values }) {
  putBack(form, values);
  isInStep = false;
  isUnsaved = true;
  if (remember(form)) drop(key);
  if (await exchange("save")) drop(key);
  else await exchange("check");
}

async function followRound() {
  const [form, section] = [theForm(), document.getElementById("composer")];
  const isUntouched = !isUnsaved && (form?.dataset.draft ?? "none") === "none";
  if (!isUntouched || !section) return form && exchange(isUnsaved ? "save" : "check");
  if (!section.dataset.url) return;
  const context = { source: section, target: section, swap: "outerHTML" };
  section.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target === section && isUnsaved) detail.shouldSwap = false;
  }, { once: true });
  await htmx.ajax("GET", section.dataset.url + location.search, context).catch(() => {});
  await restore();
}

document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (detail.elt === theForm()) outcome = detail.xhr;
});

document.addEventListener("input", ({ target, inputType }) => {
  const form = theForm();
  if (!form || target.form !== form) return;
  changed.add(target);
  isUnsaved = true;
  remember(form);
  showState("saving");
  saveAfter(target.matches("select, [type=checkbox]") ? 0 : PAUSE_MS);
  if (inputType === "insertFromPaste" && target.name === "prose" && form.querySelector("#propose")) {
    enqueue(() => exchange("propose"));
  }
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form !== theForm()) return;
  event.preventDefault();
  const [command, url] = [submitter?.value || "save", submitter?.getAttribute("formaction")];
  enqueue(async () => {
    const isAnswered = await exchange(command, url);
    if (isAnswered && !isLeaving && !changed.size) moveFocus(form, command);
  });
});

function fillIn(control, property, value) {
  control[property] = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-tick-all]")) return;
  const boxes = [...target.parentElement.querySelectorAll("input:not([data-down])")];
  const shouldTick = boxes.some((box) => !box.checked);
  for (const box of boxes) fillIn(box, "checked", shouldTick);
});

document.body.addEventListener("round:changed", () => enqueue(followRound));
document.addEventListener("visibilitychange", () => saveAfter(0));
addEventListener("online", () => saveAfter(0));
// The Back button can bring a sent form back to life.
addEventListener("pageshow", ({ persisted }) => persisted && isLeaving && location.reload());

showState(theForm()?.dataset.draft);
// On a slow line, the form can be written in well before this script arrives.
for (const control of [...(theForm()?.elements ?? [])].filter(hasBeenTouched)) {
  control.dispatchEvent(new Event("input", { bubbles: true }));
}
enqueue(restore);
