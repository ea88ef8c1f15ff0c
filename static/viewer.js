// Moves through a log's steps without loading a page.

import { copyAfter } from "./copy.js";

const ROWS = 200;

const viewer = document.getElementById("viewer");
const list = document.getElementById("steps");
const slider = document.getElementById("slider");
const autoplay = document.getElementById("autoplay");
const { folder, start } = viewer.dataset;

/** @typedef {{action: string, comment: string}} Step */

/** @returns {Promise<Step[]>} */
async function loadSteps() {
  const response = await fetch(`${folder}.txt`);
  if (!response.ok) throw new Error(`cannot load the log: ${response.status}`);
  const actions = (await response.text()).split("\n").slice(1, -1).map((line) => {
    const [action] = line.split(" ", 1);
    return { action, comment: line.slice(action.length + 1) };
  });
  return [{ action: "", comment: start }, ...actions];
}

const steps = await loadSteps();
const last = steps.length - 1;
let current = Number(viewer.dataset.step);
let playing = 0;

/** @type {Record<string, () => number>} */
const destinations = {
  first: () => 0,
  previous: () => Math.max(current - 1, 0),
  next: () => Math.min(current + 1, last),
  last: () => last,
  comment: () => {
    const found = steps.findIndex((step, number) => number > current && step.comment);
    return found < 0 ? last : found;
  },
};

/**
 * @param {Element} element one that holds a number, an action and a comment
 * @param {number} number
 */
function describe(element, number) {
  const [count, action, comment] = element.children;
  count.textContent = String(number);
  action.textContent = steps[number].action;
  comment.textContent = steps[number].comment.slice(0, 2000);
}

/** Keeps a few hundred rows in the page, however long the log. */
function showRows() {
  const row = (number) => list.querySelector(`[data-go="${number}"]`);
  const hadFocus = list.contains(document.activeElement);
  if (!row(Math.max(current - 20, 0)) || !row(Math.min(current + 20, last))) {
    const first = Math.max(0, Math.min(current - ROWS / 2, steps.length - ROWS));
    const model = list.firstElementChild;
    list.replaceChildren(...steps.slice(first, first + ROWS).map((_, index) => {
      const item = model.cloneNode(true);
      const link = item.firstElementChild;
      link.href = `${folder}/${first + index}`;
      link.dataset.go = first + index;
      describe(link, first + index);
      return item;
    }));
  }
  for (const link of list.querySelectorAll("[aria-current]")) {
    link.ariaCurrent = null;
    link.tabIndex = -1;
  }
  const link = row(current);
  link.ariaCurrent = "step";
  link.tabIndex = 0;
  if (hadFocus) link.focus({ preventScroll: true });
  const top = link.offsetTop - list.scrollTop;
  if (top < 0 || top + link.offsetHeight > list.clientHeight) list.scrollTop = link.offsetTop - list.clientHeight / 2;
}

/** @param {number} number */
function picture(number) {
  const image = document.getElementById("board").cloneNode();
  image.srcset = `${folder}/${number}-2x.png 2x`;
  image.src = `${folder}/${number}.png`;
  image.alt = `${number} ${steps[number].action} ${steps[number].comment.slice(0, 120)}`;
  return image;
}

let drawing = false;

/** Swaps a picture in only once it is decoded, so that nothing flickers, and one at a time. */
async function showPicture() {
  if (drawing) return;
  drawing = true;
  for (let shown = -1; shown !== current; ) {
    shown = current;
    const image = picture(shown);
    await image.decode().catch(() => {});
    document.getElementById("board").replaceWith(image);
  }
  drawing = false;
  picture(destinations.next());
}

/**
 * Once the reader rests on a step, the address follows and its snippets come from its own page.
 * @param {number} number
 */
async function settle(number) {
  await new Promise((resolve) => setTimeout(resolve, 120));
  if (number !== current) return;
  const address = `${folder}/${number}`;
  history.replaceState(null, "", address);
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  const [stale, fresh] = [document, page].map((root) => root.getElementById("share"));
  if (number !== current || !fresh) return;
  document.title = page.title;
  document.querySelector("[name=back]").value = page.querySelector("[name=back]").value;
  // In place, so that the focus and the open panels stay as they are.
  const [olds, news] = [stale, fresh].map((share) => share.querySelectorAll("h2, input, textarea, a"));
  olds.forEach((old, index) => {
    if (old.matches("h2")) old.textContent = news[index].textContent;
    else if (old.matches("a")) old.href = news[index].getAttribute("href");
    else old.value = news[index].value;
  });
}

/** @param {number} number */
function go(number) {
  current = number;
  slider.value = String(number);
  for (const [name, destination] of Object.entries(destinations)) {
    viewer.querySelector(`[data-go="${name}"]`).href = `${folder}/${destination()}`;
  }
  describe(document.getElementById("caption"), number);
  showRows();
  showPicture();
  copyAfter(settle(number));
}

function pause() {
  clearTimeout(playing);
  autoplay.ariaPressed = "false";
}

function play() {
  autoplay.ariaPressed = "true";
  go(current === last ? 0 : current + 1);
  if (current === last) pause();
  else playing = setTimeout(play, 800 + 50 * Math.min(steps[current].comment.length, 200));
}

autoplay.addEventListener("click", () => (autoplay.ariaPressed === "true" ? pause() : play()));

slider.addEventListener("input", () => {
  pause();
  go(slider.valueAsNumber);
});

document.addEventListener("click", (event) => {
  const name = event.target.closest("[data-go]")?.dataset.go;
  if (!name || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  pause();
  go(destinations[name]?.() ?? Number(name));
  if (!viewer.contains(event.target)) viewer.scrollIntoView();
});

document.addEventListener("keydown", (event) => {
  const inViewer = viewer.contains(event.target) ? { Home: "first", End: "last" } : {};
  const inList = list.contains(event.target) ? { ArrowUp: "previous", ArrowDown: "next" } : {};
  const name = { ArrowLeft: "previous", ArrowRight: event.shiftKey ? "comment" : "next", ...inViewer, ...inList }[event.key];
  if (!name || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, textarea")) return;
  event.preventDefault();
  pause();
  go(destinations[name]());
});

showRows();
viewer.dataset.ready = "";
