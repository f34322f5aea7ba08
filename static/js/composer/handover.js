// A text that this device kept for a form which is not on the page.

import { drop } from "../storage.js";

// It goes to the server, since the page may never show that form again unless it knows of a draft.
export function handOver({ key, url, values }) {
  values.set("do", "save");
  const handler = (_source, { xhr }) => {
    const reply = new DOMParser().parseFromString(xhr.responseText, "text/html");
    if (reply.querySelector("#post-form[data-draft=saved]")) drop(key);
    else if (xhr.status !== 200) showStranded(key, url, values);
  };
  htmx.ajax("POST", url, { source: document.body, values, handler }).catch(() => {});
}

// The server won't take it: the fighter has changed hands, say. The writer can still copy the text.
function showStranded(key, url, values) {
  const template = document.getElementById("stranded");
  const text = [values.get("prose"), values.get("private_note")].filter(Boolean).join("\n\n");
  if (!text || !template || !url.startsWith(template.dataset.scene)) return;
  const fold = template.content.firstElementChild.cloneNode(true);
  fold.querySelector("p").textContent = text;
  fold.querySelector("button").addEventListener("click", ({ target }) => {
    if (!confirm(target.dataset.confirm)) return;
    drop(key);
    fold.remove();
  });
  template.before(fold);
}
