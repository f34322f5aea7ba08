// What is kept on this device. Storage can be switched off or full, and then it throws.

// Tells this page's entries from those of other tabs, and of this tab before a reload.
export const tab = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

// Whether it was kept.
export function keep(key, text) {
  return attempt(() => {
    localStorage.setItem(key, text);
    return true;
  }, false);
}

export function drop(key) {
  attempt(() => localStorage.removeItem(key));
}

export function kept(key) {
  return attempt(() => localStorage.getItem(key), null);
}

export function keptUnder(prefix) {
  return attempt(() => Object.entries(localStorage), []).filter(([key]) => key.startsWith(prefix));
}
