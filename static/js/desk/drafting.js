// "Draft it from the round" adds to the narration, and replaces none of it.

import { replaceSelection } from "../inserting.js";

const drafting = document.getElementById("drafting");
const status = drafting.querySelector("[role=status]");
const field = document.getElementById("publish").elements.narration;

function append(text) {
  // A field that its preview covers can't be typed into.
  field.closest(".editor").querySelector("[data-preview][aria-pressed=true]")?.click();
  const gap = !field.value || field.value.endsWith("\n\n") ? "" : "\n\n";
  field.setSelectionRange(field.value.length, field.value.length);
  replaceSelection(field, gap + text);
}

drafting.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  const { sentences } = JSON.parse(detail.xhr.responseText);
  const missing = sentences.filter((sentence) => !field.value.includes(sentence));
  if (missing.length) append(missing.join("\n"));
  status.textContent = missing.length ? "" : status.dataset.nothing;
});
