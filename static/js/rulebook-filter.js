// Narrows the rule book's lists to the entries that have every typed word.

const field = document.getElementById("book-filter");
const nothing = document.getElementById("book-filter-empty");
const entries = [...document.querySelectorAll(".entries > li")];

function fold(text) {
  return text.normalize("NFKC").toLowerCase().replaceAll("ё", "е");
}

function narrow() {
  const words = fold(field.value).split(/[\s,]+/).filter(Boolean);
  for (const entry of entries) {
    const parts = [...entry.querySelectorAll("p")].map((part) => part.textContent);
    const text = fold([...parts, entry.dataset.aliases].join(" "));
    entry.hidden = !words.every((word) => text.includes(word));
  }
  for (const list of document.querySelectorAll("details:has(> .entries)")) {
    list.open = words.length > 0;
  }
  nothing.hidden = entries.some((entry) => !entry.hidden);
}

field.addEventListener("input", narrow);
field.hidden = entries.length === 0;
