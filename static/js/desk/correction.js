// A correction's reason goes to the server only with the correction. Till then the browser has it.

import { drop, keep, kept } from "../storage.js";
import { reveal } from "./finding.js";

const form = document.getElementById("publish");
const field = form.elements.correction_reason;
const key = `${form.dataset.backup}:reason`;

field.value ||= kept(key) ?? "";
field.addEventListener("input", () => keep(key, field.value));

document.addEventListener("submit", ({ target }) => {
  if (target.id === "abandon") drop(key);
});

form.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (target !== form) return;
  if (detail.xhr.getResponseHeader("HX-Redirect")) return drop(key);
  if (!detail.successful || field.value.trim()) return;
  reveal(field);
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: "center" });
});
