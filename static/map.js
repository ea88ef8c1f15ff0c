// Pan and zoom for a scenario's map. It scrolls by itself with keys and fingers.

const panel = document.getElementById("map");
const frame = panel.querySelector(".map");
const image = frame.querySelector("img");

function fittingScale() {
  return Math.min(1, (frame.clientWidth - 4) / image.naturalWidth, (frame.clientHeight - 4) / image.naturalHeight);
}

/**
 * Sets the scale, and keeps one point of the frame still.
 * @param {number} scale
 */
function zoom(scale, x = frame.clientWidth / 2, y = frame.clientHeight / 2) {
  const before = image.width;
  image.width = image.naturalWidth * Math.min(Math.max(scale, fittingScale()), 3);
  const growth = image.width / before;
  frame.scrollTo((frame.scrollLeft + x) * growth - x, (frame.scrollTop + y) * growth - y);
}

const scale = () => image.width / image.naturalWidth;

image.addEventListener("load", () => {
  // The whole width, so that the start is in sight.
  zoom(Math.min(1, (frame.clientWidth - 4) / image.naturalWidth));
  frame.scrollTo(0, 0);
});

panel.addEventListener("click", (event) => {
  const factor = event.target.dataset.zoom;
  if (factor) zoom(factor === "fit" ? 0 : scale() * Number(factor));
});

frame.addEventListener("wheel", (event) => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  const { left, top } = frame.getBoundingClientRect();
  zoom(scale() * (event.deltaY < 0 ? 1.15 : 1 / 1.15), event.clientX - left, event.clientY - top);
}, { passive: false });

frame.addEventListener("pointermove", (event) => {
  if (event.pointerType === "mouse" && event.buttons === 1) frame.scrollBy(-event.movementX, -event.movementY);
});
