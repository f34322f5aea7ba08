// Quote puts a post into the page's prose field. Where there is none, it leads to a page with one.

import { replaceSelection } from "./inserting.js";

const proseField = () => document.querySelector(".editor textarea");

function quote(url) {
  const handler = (_source, { xhr }) => {
    if (xhr.status !== 200) return htmx.trigger(document.body, "htmx:responseError", { xhr });
    const field = proseField();
    field.setSelectionRange(field.value.length, field.value.length);
    replaceSelection(field, (field.value ? "\n" : "") + xhr.responseText);
    field.scrollIntoView({ block: "center" });
  };
  htmx.ajax("GET", url, { source: document.body, handler }).catch(() => {});
}

document.addEventListener("click", ({ target }) => {
  const { quoteUrl, replyUrl } = target.closest("[data-quote-url]")?.dataset ?? {};
  if (!quoteUrl) return;
  if (proseField()) quote(quoteUrl);
  else location.assign(replyUrl);
});

// The quotation that this page was opened for, once the composer listens. A reload won't repeat it.
document.addEventListener("DOMContentLoaded", () => {
  const { pending } = document.getElementById("quoting").dataset;
  if (!pending || !proseField()) return;
  const address = new URL(location);
  address.searchParams.delete("quote");
  history.replaceState(null, "", address);
  quote(pending);
});
