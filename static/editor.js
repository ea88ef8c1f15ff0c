// The editor. Keys and clicks become lines of the log; the server replays and draws them.

import { Draft } from "./draft.js";
import { linkFindings } from "./findings.js";

const GIVEN = "g";
const ADD = "=";
const MODES = [GIVEN, ADD, "s", "r", "b", "v", "n", "+", "-"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const EMPTY_GRID = ".".repeat(81);

const editor = document.getElementById("editor");
const surface = document.getElementById("surface");
const comment = document.getElementById("comment");
const field = document.getElementById("text");
const draft = new Draft(field, editor.dataset.preview, show);

let chosen = surface.querySelector('[data-zone="E5"]');
let mode = ADD;
/** Some keys wait for the server, and the later ones must not overtake them. */
let queue = Promise.resolve();

/** @param {string} [message] */
function warn(message) {
  Object.assign(document.getElementById("editor-status"), { hidden: !message, textContent: message ?? "" });
}

/** @param {import("./draft.js").Preview | null} preview */
function show(preview) {
  warn(preview ? undefined : editor.dataset.offline);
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

/** @param {string} next */
function setMode(next) {
  mode = next;
  for (const button of editor.querySelectorAll(".modes button")) button.ariaPressed = String(button.dataset.key === mode);
}

/** @param {string} action what follows the zone's name on the line */
async function act(action) {
  // A pasted grid may end in a footer, so it is first written in strict form.
  const before = (await draft.preview())?.opening ?? draft.text;
  draft.text = `${before.trimEnd()}\n${chosen.dataset.zone}${action}\n`;
  setMode(ADD);
}

/** @param {string} [digit] none to take the given away */
async function give(digit) {
  const opening = (await draft.preview())?.opening;
  const { zone } = chosen.dataset;
  if (!opening || zone.length !== 2) return warn(editor.dataset.givensLocked);
  const lines = opening.trimEnd().split("\n");
  const givens = lines.pop().split(" ").filter((given) => given !== EMPTY_GRID && !given.startsWith(zone));
  if (digit) givens.push(`${zone}=${digit}`);
  draft.text = `${[...lines, givens.join(" ") || EMPTY_GRID].join("\n")}\n`;
}

/** @param {string} words */
async function setComment(words) {
  if (!(await draft.preview())?.steps) return warn(editor.dataset.needsAction);
  const lines = draft.text.trimEnd().split("\n");
  const [action] = lines.pop().replace(/\s*=\s*/, "=").trim().split(/\s/);
  draft.text = `${[...lines, `${action} ${words}`.trimEnd()].join("\n")}\n`;
  comment.value = "";
  surface.focus();
}

/**
 * What a key does, if anything.
 * @param {string} key
 * @param {boolean} finely whether arrows stop on borders and corners
 * @returns {(() => unknown) | undefined}
 */
function command(key, finely) {
  if (key in ARROWS) {
    return () => {
      const at = chosen.dataset.at.split(",").map((place, axis) => {
        const stride = finely || place % 2 ? 1 : 2;
        return Number(place) + ARROWS[key][axis] * stride;
      });
      choose(surface.querySelector(`[data-at="${at}"]`));
    };
  }
  if (/^[1-9]$/.test(key)) return () => (mode === GIVEN ? give(key) : act(mode + key));
  const letter = key.toLowerCase();
  if (MODES.includes(letter)) return () => setMode(letter);
  const clear = () => (mode === GIVEN ? give() : act("d"));
  const reset = () => {
    draft.text = "";
    setMode(GIVEN);
  };
  return { d: clear, delete: clear, backspace: clear, l: () => act("L"), undo: () => draft.undo(), reset }[letter];
}

/** @param {(() => unknown) | undefined} task */
function enqueue(task) {
  queue = queue.then(task).catch(reportError);
}

surface.addEventListener("keydown", (event) => {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  // On a French keyboard the top row gives digits only with Shift.
  const key = /^Digit[1-9]$/.test(event.code) && !/^[+=]$/.test(event.key) ? event.code.at(-1) : event.key;
  const task = isShortcut ? event.key === "z" && command("undo", false) : command(key, event.shiftKey);
  if (event.key === "Enter") comment.focus();
  else if (task) enqueue(task);
  else return;
  event.preventDefault();
});

editor.addEventListener("click", (event) => {
  const { zone, key } = event.target.closest("[data-zone], [data-key]")?.dataset ?? {};
  if (zone) enqueue(() => choose(event.target));
  if (key) enqueue(command(key, true));
  // After a click with a pointer, the keyboard goes on working on the board.
  if (key && event.detail > 0) surface.focus({ preventScroll: true });
});

document.getElementById("comment-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const words = comment.value.trim();
  enqueue(() => setComment(words));
});

field.addEventListener("input", () => enqueue(() => setMode(field.value.trim() ? ADD : GIVEN)));

field.form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await queue;
  field.form.submit();
});

choose(chosen);
setMode(draft.text.trim() ? ADD : GIVEN);
draft.preview();
