// The prose field's toolbar and preview, and quoting into it.

// Through the browser's own editing command where there is one, so that Undo works.
function replaceSelection(field, text) {
  field.focus();
  if (document.execCommand("insertText", false, text)) return;
  field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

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

function quote(url) {
  const field = document.querySelector(".editor textarea");
  const handler = (_source, { xhr }) => {
    if (xhr.status !== 200) return htmx.trigger(document.body, "htmx:responseError", { xhr });
    field.setSelectionRange(field.value.length, field.value.length);
    replaceSelection(field, (field.value ? "\n" : "") + xhr.responseText);
    field.scrollIntoView({ block: "center" });
  };
  if (field) htmx.ajax("GET", url, { source: document.body, handler }).catch(() => {});
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const editor = button?.closest(".editor");
  if (button?.dataset.quoteUrl) quote(button.dataset.quoteUrl);
  if (!editor) return;
  if (button.dataset.tag) wrap(editor.querySelector("textarea"), button.dataset.tag);
  else setPreview(editor, editor.querySelector(".preview").hidden);
});

document.addEventListener("input", ({ target }) => {
  const editor = target.closest(".editor");
  if (editor) setPreview(editor, false);
});
