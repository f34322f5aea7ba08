// What every page does: tell the server the reader's zone, keep forms sendable, confirm, copy.

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
document.cookie = `zone=${zone}; path=/; max-age=31536000; samesite=lax`;

// Signing in again, even in another tab, changes the token; the cookie has the current one.
function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1];
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "get" && csrfToken()) {
    detail.parameters.csrfmiddlewaretoken = csrfToken();
  }
});

// <button data-confirm="Are you sure?">
document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  const token = event.target.elements.csrfmiddlewaretoken;
  if (token && csrfToken()) token.value = csrfToken();
}, { capture: true });

// <button data-copy="id-of-a-field" data-copied="Copied">
document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.select();
  // The clipboard API exists only over https and on localhost.
  await (navigator.clipboard?.writeText(field.value) ?? document.execCommand("copy"));
  button.textContent = button.dataset.copied;
});

// On a phone the tabs scroll, and the current one may lie past the edge.
for (const tab of document.querySelectorAll("nav.tabs [aria-current]")) {
  const { left, width } = tab.getBoundingClientRect();
  tab.parentElement.scrollLeft = left - (innerWidth - width) / 2;
}

// A refused form comes back on a fresh page, at its top, and the reason may be far below.
const refusal = document.querySelector("main .note.error[role=alert], main [aria-invalid=true]");
refusal?.closest("details")?.setAttribute("open", "");
refusal?.scrollIntoView({ block: "center" });
