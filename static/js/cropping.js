// Shows a crop while it is chosen, and lets the picture be dragged. The sliders work without it.

const PREVIEW_WIDTH = 900;

async function preview(form) {
  const { across, down, zoom } = form.elements;
  const canvas = form.querySelector("canvas");
  const source = new Image();
  source.src = canvas.dataset.source;
  await source.decode();
  const aspect = Number(form.dataset.aspect) || source.width / source.height;
  canvas.width = PREVIEW_WIDTH;
  canvas.height = PREVIEW_WIDTH / aspect;

  // The same frame as Crop.box on the server.
  function frame() {
    const width = Math.min(source.width, source.height * aspect) * 100 / zoom.value;
    const height = width / aspect;
    const [spareX, spareY] = [source.width - width, source.height - height];
    const [left, top] = [spareX * across.value / 100, spareY * down.value / 100];
    return { left, top, width, height, spareX, spareY };
  }

  function draw() {
    const { left, top, width, height } = frame();
    const pen = canvas.getContext("2d");
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(source, left, top, width, height, 0, 0, canvas.width, canvas.height);
  }

  canvas.addEventListener("pointerdown", (start) => {
    const { left, top, width, spareX, spareY } = frame();
    const scale = width / canvas.clientWidth;
    canvas.setPointerCapture(start.pointerId);
    canvas.onpointermove = ({ x, y }) => {
      if (spareX >= 1) across.value = (left - (x - start.x) * scale) / spareX * 100;
      if (spareY >= 1) down.value = (top - (y - start.y) * scale) / spareY * 100;
      draw();
    };
  });
  canvas.addEventListener("lostpointercapture", () => { canvas.onpointermove = null; });
  form.addEventListener("input", draw);
  draw();
  canvas.hidden = false;
  form.querySelector(".frame img").hidden = true;
}

document.querySelectorAll("form.cropping").forEach(preview);
document.querySelector("form.uploading").addEventListener("change", ({ target }) => {
  if (target.files.length) target.form.requestSubmit();
});
