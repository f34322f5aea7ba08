// What the server hasn't confirmed yet, kept on this device: by writer, form and tab.

import { drop, keep, keptUnder, tab } from "../storage.js";

const keyOf = (form) => `draft ${form.dataset.writer} ${form.getAttribute("action")} ${tab}`;

export function valuesOf(form) {
  const values = new FormData(form);
  values.delete("csrfmiddlewaretoken");
  if (!values.has("tab")) values.set("tab", tab);
  return values;
}

export function hasBeenTouched(control) {
  if (control.matches("select")) {
    const drawnAs = [...control.options].findIndex((option) => option.defaultSelected);
    return control.selectedIndex > 0 ? control.selectedIndex !== drawnAs : drawnAs > 0;
  }
  if (control.matches("[type=checkbox]")) return control.checked !== control.defaultChecked;
  return control.matches("textarea, [type=text]") && control.value !== control.defaultValue;
}

export function remember(form) {
  return keep(keyOf(form), new URLSearchParams(valuesOf(form)));
}

export function forget(form) {
  drop(keyOf(form));
}

// What the writer's other tabs, or this one before a reload, left unsaved in any form.
export function leftovers(writer) {
  return keptUnder(`draft ${writer} `).flatMap(([key, text]) => {
    const [, , url, fromTab] = key.split(" ");
    if (fromTab === tab) return [];
    const values = new FormData();
    for (const pair of new URLSearchParams(text)) values.append(...pair);
    return [{ key, url, values }];
  });
}

// Make the form show and send these values, with no help from the server. Only the server can draw
// the actions, so they travel as hidden fields until its next reply replaces them.
export function putBack(form, values) {
  const shown = new Set();
  for (const control of form.querySelectorAll("input, select, textarea")) {
    if (control instanceof HTMLTextAreaElement) {
      control.value = values.get(control.name) ?? "";
      if (control.value) control.closest("details")?.setAttribute("open", "");
      shown.add(control.name);
    } else if (control.name !== "csrfmiddlewaretoken") {
      control.disabled = true;
    }
  }
  for (const [name, value] of values) {
    if (shown.has(name)) continue;
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
}
