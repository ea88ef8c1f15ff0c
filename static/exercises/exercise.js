// An exercise: a cell and a digit are the reader's answer, which the server marks.

import { HintButton } from "../editor/hint-button.js";
import { listenToKeys } from "../editor/keypad.js";
import { Surface } from "../editor/surface.js";
import { dataOf, find } from "../site/dom.js";
import { notify } from "../site/notice.js";
import { link } from "../site/page-link.js";
import { RequestLoop } from "../site/request-loop.js";
import { rememberSolved } from "./solved.js";

/** @import { ExerciseHint, ExerciseQuestion, ExerciseReply } from "../server.js" */
/** @import { Exchange } from "../site/request-loop.js" */

const TONES = /** @type {const} */ ({ found: "success", missed: "warning", hinted: "note", shown: "note" });

const page = find("#exercise", HTMLElement);
const surface = new Surface(find("#surface", HTMLElement));
const hintButton = find("#hint", HTMLButtonElement);
const hint = new HintButton(hintButton, ["digit", "place"]);
const loop = new RequestLoop(link, send, notify);
/** @type {ExerciseQuestion | null} the one that waits for its reply */
let question = null;
/** Once the move has been shown, finding it earns no tick. */
let wasShown = false;

/** @returns {Exchange<ExerciseReply> | null} */
function send() {
  const asked = question;
  if (!asked) return null;
  return {
    outcome: link.post(dataOf(page, "server"), asked),
    onAnswer: (reply) => show(reply, asked),
    onRefusal: () => settle(asked),
  };
}

/** @param {ExerciseQuestion} asked */
function settle(asked) {
  if (asked === question) question = null;
  page.ariaBusy = String(question !== null);
}

/**
 * @param {ExerciseReply} reply
 * @param {ExerciseQuestion} asked
 */
function show({ svg, text, outcome }, asked) {
  settle(asked);
  if (svg) surface.show(svg);
  notify(text, TONES[outcome]);
  wasShown ||= outcome === "shown";
  if (outcome === "found" && !wasShown) rememberSolved(dataOf(page, "technique"), Number(dataOf(page, "number")));
  if (outcome === "found" || outcome === "shown") {
    hintButton.disabled = true;
    find("#next", HTMLElement).classList.add("primary");
  }
  find("#notice", HTMLElement).scrollIntoView({ block: "nearest" });
}

/** @param {ExerciseQuestion} next */
function ask(next) {
  question = next;
  page.ariaBusy = "true";
  loop.request();
}

function askForAHint() {
  // A second tap on a slow link must not give away more than the first has yet shown.
  if (question || hintButton.disabled) return;
  ask({ hint: hint.advance() ? /** @type {ExerciseHint} */ (hint.stage) : "move" });
}

/** @param {string} digit */
function answer(digit) {
  if (page.classList.contains("has-cell")) ask({ answer: [surface.use().at(-1) ?? "", digit] });
  else notify(dataOf(page, "chooseACell"), "note");
}

// A cell that is selected before the reader has chosen one would look like a clue.
surface.element.addEventListener("click", () => page.classList.add("has-cell"));
surface.element.addEventListener("keydown", ({ key }) => key.startsWith("Arrow") && page.classList.add("has-cell"));

listenToKeys(page, surface, (key) => {
  const isDigit = /^[1-9]$/.test(key);
  if (isDigit) answer(key);
  else if (key === "h") askForAHint();
  return isDigit || key === "h";
});
