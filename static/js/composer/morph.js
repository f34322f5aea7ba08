// Putting a reply into the form without disturbing whoever is typing in it.

// The controls changed since the request left, of which its reply knows nothing.
export const changed = new Set();

const callbacks = {
  beforeNodeMorphed(present, wanted) {
    if (changed.has(present) || present.matches?.("[data-keep]")) return false;
    if (present instanceof HTMLTextAreaElement && present.value === wanted.value) {
      for (const name of ["aria-invalid", "aria-describedby"]) {
        if (wanted.hasAttribute(name)) present.setAttribute(name, wanted.getAttribute(name));
        else present.removeAttribute(name);
      }
      return false;
    }
    return true;
  },
  // The server may unfold a part, but only the writer folds it.
  beforeAttributeUpdated: (name, _element, change) => !(name === "open" && change === "remove"),
};

htmx.defineExtension("composer", {
  handleSwap(style, form, reply) {
    if (style !== "morph") return false;
    Idiomorph.morph(form, reply.querySelector("form"), { callbacks });
    return [];
  },
});

// After a button: to the first fault, or to where the server says.
export function moveFocus(form, command) {
  const fault = form.querySelector("[aria-invalid], #send_anyway, #post-form-notes [role=alert] button");
  const place = command.startsWith("send") ? fault : document.getElementById(form.dataset.focus);
  const controls = "select, textarea, button, input:not([type=hidden])";
  (place?.matches(controls) ? place : place?.querySelector(controls))?.focus();
  if (!command.startsWith("send") || fault) return;
  // The reason for a refusal stands just above the buttons, and may have pushed them out of view.
  for (const id of ["post-form-buttons", "post-form-notes"]) {
    document.getElementById(id).scrollIntoView({ block: "nearest" });
  }
}
