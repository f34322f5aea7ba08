// A paste into a composer. The plain text goes in at once, so nothing hangs on the server; its
// BBCode then takes its place, unless the writer has changed the text meanwhile.

import { replaceSelection } from "../inserting.js";

async function read(field, text, html) {
  const body = new FormData();
  body.set("csrfmiddlewaretoken", document.querySelector("[name=csrfmiddlewaretoken]").value);
  body.set("pasted", text);
  if (html) body.set("copied", new File([html], "copied.html"));
  const reply = await fetch(field.closest(".editor").dataset.pasteUrl, { method: "POST", body });
  if (reply.status === 400) return { text, notices: [await reply.text()] };
  return reply.json();
}

document.addEventListener("paste", async ({ target: field, clipboardData }) => {
  const note = field.closest?.(".editor")?.querySelector(".paste-note");
  const text = clipboardData.getData("text/plain").replaceAll("\r\n", "\n");
  if (!note || !text) return;
  const [start, html] = [field.selectionStart, clipboardData.getData("text/html")];
  const unread = { text, notices: html ? [note.dataset.unread] : [] };
  let passage = await read(field, text, html).catch(() => unread);
  if (!field.value.startsWith(text, start) && passage.text !== text) passage = unread;
  note.textContent = passage.notices.join(" ");
  if (passage.text === text) return;
  const after = field.value.length - Math.max(field.selectionEnd, start + text.length);
  field.setSelectionRange(start, start + text.length);
  replaceSelection(field, passage.text);
  field.setSelectionRange(field.value.length - after, field.value.length - after);
  field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
});
