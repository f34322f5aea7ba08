// Shows a replay's frames one at a time, with a slider, steps and a play button.

const MILLISECONDS_A_FRAME = 1600;

function setUp(replay) {
  const frames = [...replay.querySelectorAll(".frame")];
  const slider = replay.querySelector("input[type=range]");
  const playButton = replay.querySelector("[data-play]");
  const last = frames.length - 1;
  let timer;

  function show(place) {
    slider.value = place;
    const shown = frames[slider.valueAsNumber];
    for (const frame of frames) frame.hidden = frame !== shown;
    slider.setAttribute("aria-valuetext", shown.querySelector("h3").textContent);
  }

  function pause() {
    clearInterval(timer);
    timer = undefined;
    playButton.textContent = playButton.dataset.play;
  }

  function play() {
    if (slider.valueAsNumber === last) show(0);
    playButton.textContent = playButton.dataset.pause;
    timer = setInterval(() => {
      show(slider.valueAsNumber + 1);
      if (slider.valueAsNumber === last) pause();
    }, MILLISECONDS_A_FRAME);
  }

  function step(by) {
    pause();
    show(slider.valueAsNumber + by);
  }

  playButton.addEventListener("click", () => (timer ? pause() : play()));
  slider.addEventListener("input", () => step(0));
  for (const button of replay.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => step(Number(button.dataset.step)));
  }
  slider.max = last;
  step(0);
  replay.querySelector(".controls").hidden = false;
}

document.querySelectorAll("[data-replay]").forEach(setUp);
