// Moves through a log's steps without loading a page.

import { ChainPanel } from "./chain.js";
import { loadServedText } from "./served-text.js";
import { pointLinksAt } from "./step-links.js";
import { StepList } from "./step-list.js";
import { showPicture } from "./step-picture.js";

const viewer = document.getElementById("viewer");
const list = document.getElementById("steps");
const caption = document.getElementById("caption");
const slider = document.getElementById("slider");
const autoplay = document.getElementById("autoplay");
const { folder, start } = viewer.dataset;
const last = Number(slider.max);
const steps = new StepList(list, folder, last);
const chain = new ChainPanel(showLink);

let current = Number(viewer.dataset.step);
let playing = 0;

/** @type {Record<string, () => number>} */
const destinations = {
  first: () => 0,
  previous: () => Math.max(current - 1, 0),
  next: () => Math.min(current + 1, last),
  last: () => last,
  "previous-comment": () => steps.nearestComment(current, -1),
  comment: () => steps.nearestComment(current, 1),
};

function showWords() {
  for (const [name, destination] of Object.entries(destinations)) {
    viewer.querySelector(`[data-go="${name}"]`).href = `${folder}/${destination()}`;
  }
  steps.describe(caption, current);
  steps.show(current);
}

/** @param {number} number */
async function go(number) {
  current = number;
  chain.empty();
  slider.value = String(number);
  showWords();
  caption.scrollTop = 0;
  showPicture(`${folder}/${number}`, caption.textContent.slice(0, 200), `${folder}/${destinations.next()}`);
  const page = await pointLinksAt(number, `${folder}/${number}`);
  if (page && number === current) chain.takeFrom(page);
}

/**
 * @param {number} link 0 for the whole step
 * @param {string} reason
 */
function showLink(link, reason) {
  const address = (number) => `${folder}/${current}${number > 0 && number <= chain.count ? `-link-${number}` : ""}`;
  pause();
  steps.describe(caption, current);
  if (link > 0) {
    caption.querySelector("b").textContent = `${current} · ${link}/${chain.count}`;
    caption.querySelector("span").textContent = reason;
  }
  caption.scrollTop = 0;
  showPicture(address(link), caption.textContent.slice(0, 200), address(link + 1));
}

function pause() {
  clearTimeout(playing);
  autoplay.ariaPressed = "false";
}

function play() {
  autoplay.ariaPressed = "true";
  go(current === last ? 0 : current + 1);
  if (current === last) pause();
  else playing = setTimeout(play, 800 + 50 * Math.min(steps.step(current).comment.length, 200));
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
  const [back, forward] = event.shiftKey ? ["previous-comment", "comment"] : ["previous", "next"];
  const name = { ArrowLeft: back, ArrowRight: forward, ...inViewer, ...inList }[event.key];
  if (!name || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, textarea")) return;
  event.preventDefault();
  pause();
  go(destinations[name]());
});

viewer.addEventListener("keydown", (event) => {
  const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!direction || chain.count === 0 || event.target.closest("#steps, input")) return;
  event.preventDefault();
  chain.moveBy(direction);
});

document.querySelector("#picture-failed button").addEventListener("click", () => go(current));

// The skip link adds an entry to the history, and Back then returns to the step that it was used on.
addEventListener("popstate", () => {
  const isStep = location.pathname.startsWith(`${folder}/`);
  const number = isStep ? Number(location.pathname.slice(folder.length + 1)) : 0;
  pause();
  if (number !== current) go(number);
});

// On a slow link, the slider may have been moved before this script came.
if (slider.valueAsNumber === current) steps.show(current);
else go(slider.valueAsNumber);
viewer.dataset.ready = "";
if (steps.isWhole) {
  showWords();
} else {
  loadServedText(folder, (text) => {
    steps.takeRest(text, start);
    showWords();
    chain.followAddress();
  });
}
chain.followAddress();
