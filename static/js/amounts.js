// Help beneath the formula being typed: the names to choose from, and a worked example.

import { replaceSelection } from "./inserting.js";

const PAUSE_MS = 250;
const NUMBER = /^[-+−]?[\d\s.,]*$/;
// What has been typed of a name: all since the last sign, unless it is a number or dice.
const BEGUN_NAME = /(?<=^|[-+−*×/(,;]\s*)\p{L}[^-+−*×/(),;]*$/u;

const address = document.querySelector("meta[name=amount-help]").content;
const panel = Object.assign(document.createElement("div"), { className: "amount-help" });
const chosenSheets = {};
let field, timer, request;

const folded = (text) => text.toLowerCase().replaceAll("ё", "е");
const byWords = (text) => ` ${folded(text).replaceAll(".", " ")}`;
const begunName = () => field.value.slice(0, field.selectionStart).match(BEGUN_NAME)?.[0] ?? "";

function open(amount) {
  if (amount === field && panel.isConnected) return;
  field = amount;
  panel.replaceChildren();
  field.closest(".field").append(panel);
  refresh();
}

async function refresh() {
  request?.abort();
  request = new AbortController();
  const asked = { ...chosenSheets, amount: field.value, purpose: field.dataset.purpose };
  try {
    const url = `${address}?${new URLSearchParams(asked)}`;
    const answer = await fetch(url, { signal: request.signal, redirect: "error" });
    if (!answer.ok) throw new Error(answer.statusText);
    draw(document.createRange().createContextualFragment(await answer.text()));
  } catch (error) {
    // The field works without help, but an example of an older formula would mislead.
    if (error.name !== "AbortError") panel.replaceChildren();
  }
}

function draw(fresh) {
  if (panel.hasChildNodes()) {
    panel.firstElementChild.replaceWith(fresh.firstElementChild);
  } else {
    // They belong to no form, so they are neither sent nor taken for edits.
    for (const control of fresh.querySelectorAll("[name]")) control.setAttribute("form", "");
    panel.append(fresh);
  }
  filterNames();
}

function matchingNames() {
  const begun = folded(begunName().trimEnd());
  const names = [...panel.querySelectorAll(".amount-names button")];
  const isWhole = names.some((name) => folded(name.textContent) === begun);
  return isWhole ? [] : names.filter((name) => byWords(name.textContent).includes(byWords(begun)));
}

function filterNames() {
  const matching = matchingNames();
  for (const name of panel.querySelectorAll(".amount-names button")) {
    name.hidden = matching.length > 0 && !matching.includes(name);
  }
}

function insert(name) {
  const end = field.selectionEnd;
  const start = field.selectionStart - (matchingNames().length ? begunName().length : 0);
  const followsValue = /[^-+−*×/(,;\s]\s*$/.test(field.value.slice(0, start));
  field.setSelectionRange(start, end);
  replaceSelection(field, followsValue ? ` + ${name}` : name);
}

function refreshSoon() {
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE_MS);
}

function noteFormula(amount) {
  const isFormula = !NUMBER.test(amount.value);
  if (isFormula) amount.classList.add("is-formula");
  return isFormula;
}

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".amount") && noteFormula(target)) open(target);
});

document.addEventListener("input", ({ target }) => {
  if (!target.matches(".amount")) return;
  if (noteFormula(target)) open(target);
  if (target !== field) return;
  filterNames();
  refreshSoon();
});

// A preset has put another formula in.
document.addEventListener("filled", ({ target }) => {
  if (target.matches(".amount")) noteFormula(target);
  if (target === field) panel.remove();
});

document.addEventListener("click", ({ target }) => {
  const amount = target.closest(".amount-box > button")?.previousElementSibling;
  if (!amount) return;
  if (amount === field && panel.isConnected) return panel.remove();
  open(amount);
  amount.focus();
  amount.setSelectionRange(amount.value.length, amount.value.length);
});

panel.addEventListener("click", ({ target }) => {
  if (target.matches(".amount-names button")) insert(target.textContent);
});

panel.addEventListener("input", (event) => {
  event.stopPropagation();
  chosenSheets[event.target.name] = event.target.value;
  refreshSoon();
});
