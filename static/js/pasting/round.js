// The page that takes a whole round: a paste is read at once, with the clipboard's HTML.

import { replaceSelection } from "../inserting.js";

const intake = document.getElementById("intake");

function attach(html) {
  const files = new DataTransfer();
  if (html) files.items.add(new File([html], "copied.html", { type: "text/html" }));
  intake.elements.copied.files = files.files;
}

// Only into an empty field, since the HTML would stand for all that the field holds.
intake?.elements.pasted.addEventListener("paste", (event) => {
  const { target: field, clipboardData } = event;
  const [text, html] = ["text/plain", "text/html"].map((type) => clipboardData.getData(type));
  if (!text || field.selectionEnd - field.selectionStart < field.value.trim().length) return;
  event.preventDefault();
  field.value = text;
  attach(html);
  intake.requestSubmit();
});

intake?.elements.pasted.addEventListener("input", () => attach(""));
intake?.elements.page.addEventListener("change", () => intake.requestSubmit());

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-split]")) return;
  const field = target.form.elements.prose;
  const isInside = field.selectionStart > 0 && field.selectionStart < field.value.length;
  if (!isInside || /^===[^=\n]*$/m.test(field.value)) return;
  field.selectionEnd = field.selectionStart;
  replaceSelection(field, "\n===\n");
});
