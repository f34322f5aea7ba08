// A correction's reason goes to the server only with the correction. Till then the browser has it.

const form = document.getElementById("publish");
const field = form.elements.correction_reason;
const key = `${form.dataset.backup}:reason`;

function keep(reason) {
  try {
    if (reason) localStorage.setItem(key, reason);
    else localStorage.removeItem(key);
  } catch {
    // Storage can be full or switched off.
  }
}

function kept() {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

field.value ||= kept();
field.addEventListener("input", () => keep(field.value));

document.addEventListener("submit", ({ target }) => {
  if (target.id === "abandon") keep("");
});

form.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (target !== form) return;
  if (detail.xhr.getResponseHeader("HX-Redirect")) return keep("");
  if (!detail.successful || field.value.trim()) return;
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: "center" });
});
