// The prose field's toolbar and preview.

import { replaceSelection } from "./inserting.js";

function wrap(field, tag) {
  const { selectionStart: start, selectionEnd: end } = field;
  const opening = `[${tag}]`;
  replaceSelection(field, `${opening}${field.value.slice(start, end)}[/${tag}]`);
  field.setSelectionRange(start + opening.length, end + opening.length);
}

function setPreview(editor, isShown) {
  const pane = editor.querySelector(".preview");
  editor.querySelector("[data-preview]").setAttribute("aria-pressed", isShown);
  pane.hidden = !isShown;
  if (!isShown) return;
  const values = { prose: editor.querySelector("textarea").value };
  // From the body, so that the form around the field is not sent along. failures.js reports.
  htmx.ajax("POST", editor.dataset.previewUrl, { source: document.body, target: pane, values })
    .catch(() => {});
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const editor = button?.closest(".editor");
  if (!editor) return;
  if (button.dataset.tag) wrap(editor.querySelector("textarea"), button.dataset.tag);
  else if (button.matches("[data-preview]")) setPreview(editor, editor.querySelector(".preview").hidden);
});

document.addEventListener("input", ({ target }) => {
  const editor = target.closest(".editor");
  if (editor) setPreview(editor, false);
});
