// A failed htmx request says so on the page, until the next one from its element succeeds.

const banner = document.getElementById("failure");
let failedElement = null;

function show(message, element) {
  failedElement = element;
  banner.querySelector("p").textContent = message;
  banner.hidden = false;
}

for (const name of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, ({ detail }) => show(banner.dataset.offline, detail.elt));
}

document.addEventListener("htmx:responseError", ({ detail }) => {
  const explained = detail.xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  // Trying again doesn't help with what is missing or forbidden.
  const general = detail.xhr.status === 404 ? banner.dataset.gone : banner.dataset.failed;
  show(explained ? detail.xhr.responseText : general, detail.elt);
});

document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  const isRetry = detail.elt === failedElement || !failedElement?.isConnected;
  if (detail.xhr.status < 400 && isRetry) banner.hidden = true;
});

banner.querySelector("button").addEventListener("click", () => {
  banner.hidden = true;
});
