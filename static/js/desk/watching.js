// The desk looks for news by itself, and draws its pictures only while they are in view.

const SECONDS_BETWEEN_LOOKS = 10;

const desk = document.getElementById("desk");
const watch = document.getElementById("watch");
const course = document.getElementById("course");
const status = document.getElementById("changed");
let isNewsWaiting = false;
let isOver = false;
let arePicturesInView = false;
// The pictures that a redraw found there. If it leaves them, they are out of date.
let picturesBefore = null;

// A redraw moves the open forms, which would put away a phone's keyboard. The narration is safe.
function isTypingInAForm() {
  return document.activeElement.matches(".panel :is(input, select, textarea)");
}

function look() {
  if (document.hidden || isOver || (isNewsWaiting && isTypingInAForm())) return;
  isNewsWaiting = false;
  htmx.trigger(watch, "look");
}

setInterval(look, SECONDS_BETWEEN_LOOKS * 1000);
document.addEventListener("visibilitychange", look);

// Before any other listener takes the answer for a redraw.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap || detail.target.id !== "board") return;
  if (detail.requestConfig.elt === watch && isTypingInAForm()) {
    detail.shouldSwap = false;
    isNewsWaiting = true;
    status.textContent = status.dataset.waiting;
  }
  picturesBefore = document.getElementById("pictures");
}, { capture: true });

// The result is published, or the desk is no longer this master's. The page has said so.
watch.addEventListener("htmx:responseError", ({ detail }) => {
  isOver = [404, 409].includes(detail.xhr.status);
});

function drawPictures() {
  if (arePicturesInView && course.querySelector(".outdated")) htmx.trigger(course, "draw");
}

new IntersectionObserver((entries) => {
  arePicturesInView = entries.at(-1).isIntersecting;
  drawPictures();
}).observe(course);

desk.addEventListener("htmx:configRequest", ({ detail }) => {
  if (arePicturesInView) detail.formData.set("pictures", "yes");
});

desk.addEventListener("desk:redrawn", () => {
  if (picturesBefore.isConnected) picturesBefore.classList.add("outdated");
  drawPictures();
});
