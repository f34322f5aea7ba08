// The toolbar's dice: a tag to be rolled with the post, or a roll that the server makes at once.

import { replaceSelection } from "./inserting.js";

const newToken = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
// It changes only once an answer has come, so asking again after a failure gives the same roll.
let once = newToken();

function wishIn(panel) {
  const part = (name) => panel.querySelector(`[data-part=${name}]`);
  return { formula: part("formula").value, label: part("label").value, isSecret: part("secret").checked };
}

// After the selection, so that no word of the writer's is replaced.
function insert(field, text) {
  field.setSelectionRange(field.selectionEnd, field.selectionEnd);
  const gap = /\S$/.test(field.value.slice(0, field.selectionEnd)) ? " " : "";
  replaceSelection(field, `${gap}${text} `);
}

function tagFor({ formula, label, isSecret }) {
  const name = isSecret ? "gmdice" : "dice";
  const [inside, words] = [formula, label].map((text) => text.replaceAll("[", "(").replaceAll("]", ")").trim());
  return `[${name}${words && `=${words}`}]${inside}[/${name}]`;
}

async function ask(panel, form) {
  const { formula, label, isSecret } = wishIn(panel);
  const body = new URLSearchParams({
    csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value,
    slot: panel.dataset.slot,
    speaker: form.elements.speaker?.value ?? "",
    is_secret: isSecret,
    formula,
    label,
    once,
  });
  const reply = await fetch(panel.dataset.url, { method: "POST", body });
  const isRefusal = reply.headers.get("Content-Type").startsWith("text/plain");
  return isRefusal ? { outcome: await reply.text() } : reply.json();
}

async function rollNow(panel, field, button) {
  const line = panel.querySelector(".outcome");
  button.disabled = true;
  const { reference, outcome } = await ask(panel, field.form).catch(() => ({ outcome: panel.dataset.failed }));
  button.disabled = false;
  line.textContent = outcome;
  line.classList.toggle("is-refused", !reference);
  if (!reference) return;
  once = newToken();
  insert(field, reference);
  // The choice of rolls for the actions has changed too, so the composer must be drawn again.
  field.form.querySelector("#attached")?.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target, detail: clicks }) => {
  const button = target.closest(".editor [data-dice], .editor [data-roll]");
  if (!button) return;
  const editor = button.closest(".editor");
  const [panel, field] = [editor.querySelector(".dice-panel"), editor.querySelector("textarea")];
  if (!button.dataset.roll) {
    panel.hidden = !panel.hidden;
    button.setAttribute("aria-expanded", !panel.hidden);
  } else if (clicks > 1) {
    // A double click is one wish, even if the first answer came in between.
  } else if (button.dataset.roll === "now") rollNow(panel, field, button);
  else insert(field, tagFor(wishIn(panel)));
});
