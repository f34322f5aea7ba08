// Forms that open in place. <button data-opens="address"> loads one into the nearest [data-host].

const desk = document.getElementById("desk");
let opened = 0;

function panelOf(button) {
  const panels = button.closest("[data-host]").querySelectorAll(":scope > .panel");
  return [...panels].find((panel) => panel.dataset.opens === button.dataset.opens);
}

function open(button) {
  const host = button.closest("[data-host]");
  const panel = document.createElement("div");
  const address = button.dataset.opens;
  panel.className = "panel";
  panel.id = `panel-${++opened}`;
  Object.assign(panel.dataset, { opens: address, hostId: host.id });
  host.append(panel);
  const url = address.startsWith("/") ? address : desk.dataset.url + address;
  htmx.ajax("GET", url, { source: panel, target: panel }).catch(() => {});
}

function close(panel) {
  const host = panel.parentElement;
  panel.remove();
  host.querySelector(`button[data-opens="${CSS.escape(panel.dataset.opens)}"]`)?.focus();
}

function focusIn(panel) {
  const first = panel.querySelector(":is(input:not([type=hidden]), select, textarea)");
  (panel.querySelector("[aria-invalid=true]") ?? first)?.focus();
}

// By a double click's second half, "Miss" may have become "Hit", and "Close" become "Publish".
desk.addEventListener("click", (event) => {
  if (event.detail < 2 || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

desk.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches("[data-closes]")) close(button.closest(".panel"));
  if (!button?.matches("[data-opens]")) return;
  const panel = panelOf(button);
  if (!panel) open(button);
  else if ("dirty" in panel.dataset || !panel.firstChild) focusIn(panel);
  else close(panel);
});

desk.addEventListener("keydown", ({ key, target }) => {
  const panel = target.closest(".panel");
  if (key === "Escape" && panel && !("dirty" in panel.dataset)) close(panel);
});

desk.addEventListener("input", ({ target }) => {
  target.closest(".panel")?.setAttribute("data-dirty", "");
});

desk.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.matches(".panel")) focusIn(target);
});

desk.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (target.matches(".panel:empty") && !detail.successful) target.remove();
});

// <form data-leaves> takes the page away, and with it whatever is typed in a panel.
desk.addEventListener("submit", (event) => {
  const losesWords = event.target.matches("[data-leaves]") && desk.querySelector("[data-dirty]");
  if (losesWords && !confirm(desk.dataset.unsaved)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}, { capture: true });

// A request may wait its turn for longer than htmx remembers the button that made it.
desk.addEventListener("htmx:configRequest", ({ detail }) => {
  const button = detail.triggeringEvent?.submitter;
  if (!button) return;
  for (const other of detail.elt.elements) {
    if (other.type === "submit" && other.name) detail.formData.delete(other.name);
  }
  if (button.name) detail.formData.set(button.name, button.value);
});
