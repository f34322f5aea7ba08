// Back can show a page without asking the server. One drawn for someone who has since signed out
// is emptied and asked for again. The cookie names whoever is signed in now.

const drawnFor = document.querySelector("meta[name=reader]").content;

addEventListener("pageshow", ({ persisted }) => {
  const [navigation] = performance.getEntriesByType("navigation");
  const isFromHistory = persisted || navigation?.type === "back_forward";
  if (!isFromHistory || document.cookie.split("; ").includes(`reader=${drawnFor}`)) return;
  document.body.replaceChildren();
  location.reload();
});
