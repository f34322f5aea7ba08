// Putting text into a field as if it had been typed.

// Through the browser's own editing command where there is one, so that Undo works.
export function replaceSelection(field, text) {
  field.focus();
  if (document.execCommand("insertText", false, text)) return;
  field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
