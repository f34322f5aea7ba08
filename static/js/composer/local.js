// What the server hasn't confirmed yet, kept on this device: by writer, form and tab.

export const tab = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

const prefixOf = (form) => `draft ${form.dataset.writer} ${form.getAttribute("action")} `;

export function valuesOf(form) {
  const values = new FormData(form);
  values.delete("csrfmiddlewaretoken");
  values.set("tab", tab);
  return values;
}

// Storage can be switched off or full, and then it throws.
function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export function remember(form) {
  return attempt(() => {
    localStorage.setItem(prefixOf(form) + tab, new URLSearchParams(valuesOf(form)));
    return true;
  }, false);
}

export function forget(form, key = prefixOf(form) + tab) {
  attempt(() => localStorage.removeItem(key));
}

// What the writer's other tabs, or this one before a reload, left unsaved in any form.
export function leftovers(form) {
  const keys = attempt(() => Object.keys(localStorage), []);
  return keys.flatMap((key) => {
    const [kind, writer, url, fromTab] = key.split(" ");
    if (kind !== "draft" || writer !== form.dataset.writer || fromTab === tab) return [];
    const values = new FormData();
    for (const pair of new URLSearchParams(localStorage.getItem(key))) values.append(...pair);
    return [{ key, url, values }];
  });
}
