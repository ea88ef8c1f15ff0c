// The editor. Keys and clicks become lines of the log; the server replays and draws them.

import { Autosave } from "./autosave.js";
import { CommentBox } from "./comment-box.js";
import { linkFindings } from "./findings.js";
import { LogText } from "./log-text.js";

const GIVEN = "g";
const ADD = "=";
const MODES = [GIVEN, ADD, "s", "r", "b", "v", "n", "+", "-"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const EMPTY_GRID = ".".repeat(81);

const editor = document.getElementById("editor");
const surface = document.getElementById("surface");
const form = document.getElementById("log");
const field = document.getElementById("text");
const autosave = new Autosave(form);
const log = new LogText(field, editor.dataset.preview, show, save);
const comment = new CommentBox(document.getElementById("comment"), form.elements.waiting_comment, log);

let chosen = surface.querySelector('[data-zone="E5"]');
let mode = ADD;
/** Some keys wait for the server, and the later ones must not overtake them. */
let queue = Promise.resolve();

/**
 * @param {string} id that of one of the page's warnings
 * @param {boolean} applies
 */
function warn(id, applies) {
  document.getElementById(id).hidden = !applies;
}

function save() {
  warn("not-saved", !autosave.save());
}

/** @param {import("./log-text.js").Preview | null} preview */
function show(preview) {
  warn("offline", !preview);
  if (!preview) return;
  document.getElementById("board").src = `data:image/svg+xml,${encodeURIComponent(preview.svg)}`;
  const findings = document.getElementById("findings");
  findings.innerHTML = preview.findings;
  linkFindings(findings, field);
}

/** @param {SVGElement | null} zone */
function choose(zone) {
  if (!zone) return;
  chosen.classList.remove("chosen");
  chosen = zone;
  chosen.classList.add("chosen");
  document.getElementById("zone").value = zone.dataset.zone;
}

/**
 * @param {number[]} direction
 * @param {boolean} finely whether to stop on borders and corners
 */
function move(direction, finely) {
  const at = chosen.dataset.at.split(",").map((place, axis) => {
    const stride = finely || place % 2 ? 1 : 2;
    return Number(place) + direction[axis] * stride;
  });
  choose(surface.querySelector(`[data-at="${at}"]`));
}

/** @param {string} next */
function setMode(next) {
  mode = next;
  for (const button of editor.querySelectorAll(".modes button")) button.ariaPressed = String(button.dataset.key === mode);
}

/** @param {string} action what follows the zone's name on the line */
async function act(action) {
  // A pasted grid may end in a footer, so it is first written in strict form.
  const before = (await log.shape()).opening ?? log.text;
  const line = `${chosen.dataset.zone}${action} ${comment.takeWaitingWords()}`.trimEnd();
  log.write(`${before.trimEnd()}\n${line}\n`, { hasSteps: true, opening: null });
  setMode(ADD);
}

/** @param {string} [digit] none to take the given away */
async function give(digit) {
  const { opening } = await log.shape();
  const { zone } = chosen.dataset;
  if (!opening || zone.length !== 2) return warn("givens-locked", true);
  const lines = opening.trimEnd().split("\n");
  const givens = lines.pop().split(" ").filter((given) => given !== EMPTY_GRID && !given.startsWith(zone));
  if (digit) givens.push(`${zone}=${digit}`);
  const text = `${[...lines, givens.join(" ") || EMPTY_GRID].join("\n")}\n`;
  log.write(text, { hasSteps: false, opening: text });
}

function emptyGrid() {
  log.write("", { hasSteps: false, opening: `${EMPTY_GRID}\n` });
  setMode(GIVEN);
}

/** @param {() => unknown} task */
function enqueue(task) {
  const thisTask = queue.then(task).catch(reportError);
  queue = thisTask;
  thisTask.then(async () => {
    const shape = await log.shape();
    // With more to do, the box is ahead of the log and must be left alone.
    if (queue !== thisTask) return;
    comment.show(shape);
    warn("needs-action", comment.hasWaitingWords);
  });
}

/**
 * @param {() => unknown} task one that changes which step is the last
 * @param {boolean} addsStep
 */
function enqueueEdit(task, addsStep) {
  comment.lastStepWillChange(addsStep);
  warn("givens-locked", false);
  enqueue(task);
}

/**
 * Does what a key does.
 * @param {string} key
 * @param {boolean} finely whether arrows stop on borders and corners
 * @returns {boolean} whether the key is one of ours
 */
function press(key, finely) {
  const name = key.toLowerCase();
  if (key in ARROWS) enqueue(() => move(ARROWS[key], finely));
  else if (MODES.includes(name)) enqueue(() => setMode(name));
  else if (/^[1-9]$/.test(key)) enqueueEdit(() => (mode === GIVEN ? give(key) : act(mode + key)), mode !== GIVEN);
  else if (["d", "delete", "backspace"].includes(name)) enqueueEdit(() => (mode === GIVEN ? give() : act("d")), mode !== GIVEN);
  else if (name === "l") enqueueEdit(() => act("L"), true);
  else if (name === "undo") enqueueEdit(() => log.undo(), false);
  else if (name === "redo") enqueueEdit(() => log.redo(), false);
  else if (name === "enter") comment.box.focus();
  else return false;
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @returns {string} the key, as `press` knows it
 */
function keyOf(event) {
  if (event.ctrlKey || event.metaKey) {
    return { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()] ?? "";
  }
  if (event.altKey) return "";
  // On a French keyboard the top row gives digits only with Shift.
  return /^Digit[1-9]$/.test(event.code) && !/^[+=]$/.test(event.key) ? event.code.at(-1) : event.key;
}

surface.addEventListener("keydown", (event) => {
  if (press(keyOf(event), event.shiftKey)) event.preventDefault();
});

editor.addEventListener("click", (event) => {
  const { zone, key } = event.target.closest("[data-zone], [data-key]")?.dataset ?? {};
  if (zone) enqueue(() => choose(event.target));
  if (key) press(key, true);
  // After a click with a pointer, the keyboard goes on working on the board.
  if (key && event.detail > 0) surface.focus({ preventScroll: true });
});

document.getElementById("empty-grid").addEventListener("click", (event) => {
  if (!log.text.trim() || confirm(event.target.dataset.confirm)) enqueueEdit(emptyGrid, false);
});

comment.box.addEventListener("input", () => {
  const write = comment.writer();
  enqueue(async () => {
    await write();
    save();
  });
});

// The focus moves when the key is pressed. Moving it later would turn the next comment's letters into moves.
document.getElementById("comment-form").addEventListener("submit", (event) => {
  event.preventDefault();
  surface.focus();
});

field.addEventListener("input", () => enqueueEdit(() => setMode(field.value.trim() ? ADD : GIVEN), false));
form.elements.name.addEventListener("input", save);

let isReadyToSend = false;

form.addEventListener("submit", async (event) => {
  if (isReadyToSend) return;
  event.preventDefault();
  const publishes = event.submitter?.name !== "language";
  await queue;
  if (publishes && comment.hasWaitingWords) return comment.box.focus();
  autosave.save(publishes);
  // A form cannot be sent again from within its own event.
  await new Promise((resolve) => setTimeout(resolve));
  isReadyToSend = true;
  form.requestSubmit(event.submitter);
  isReadyToSend = false;
});

choose(chosen);
enqueue(() => setMode(log.text.trim() ? ADD : GIVEN));
