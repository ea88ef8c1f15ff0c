// "Try it from here": a reader writes digits, candidates and choice marks, and asks whether they are right.

import { dataOf, find, findAll } from "../site/dom.js";
import { notify } from "../site/notice.js";
import { link } from "../site/page-link.js";
import { HintButton } from "./hint-button.js";
import { listenToKeys } from "./keypad.js";
import { endOf, openLog } from "./log-draft.js";
import { onReadingChosen, showReading } from "./reading.js";
import { chosenStyle, onStyleChosen, showStyleOfLog } from "./style.js";
import { Surface } from "./surface.js";

/** @import { AttemptPreview, AttemptView, Coordinates, Stage } from "../server.js" */
/** @import { LogDraft } from "./log-draft.js" */

const page = find("#attempt", HTMLElement);
const startingText = dataOf(page, "text");
const surface = new Surface(find("#surface", HTMLElement));
const hint = new HintButton(find("#hint", HTMLButtonElement), ["place", "technique", "move"]);
/** @type {"place" | "pencil" | "mark"} */
let tool = "place";
let checks = false;
/** @type {string | null} the hint's stage in the last request, which a second tap may have passed since */
let askedStage = null;
let answerLink = "";
/** @type {string} */
let ownLog = history.state?.ownLog ?? startingText;

// The attempt is kept with this entry of the history, so it survives a reload and a phone's sleep.
/** @type {LogDraft<AttemptPreview>} */
const draft = openLog(
  history.state ?? { text: startingText, cursor: null, edits: [] },
  { link, address: dataOf(page, "preview"), view },
  { onChange: keep, onAnswer, onProblem: say },
);

function keep() {
  history.replaceState({ ...draft.state, ownLog }, "");
}

/** @returns {AttemptView} */
function view() {
  askedStage = hint.stage;
  const coordinates = /** @type {Coordinates} */ (dataOf(page, "coordinates"));
  return { checks, hint: /** @type {Stage | null} */ (hint.stage), coordinates, style: chosenStyle(), own_log: ownLog };
}

/** @param {AttemptPreview} answer */
function onAnswer(answer) {
  surface.show(answer.svg);
  showReading(answer.reading);
  showStyleOfLog(answer.style);
  answerLink = answer.answer_link;
  ownLog = answer.own_log;
  keep();
  find("#make-log", HTMLElement).classList.toggle("primary", answer.is_solved);
  if ((answer.refusal || answer.verdict) && hint.stage === askedStage) hint.reset();
  if (answer.hint) say(answer.hint, "note");
  else say(answer.refusal ?? answer.verdict?.text ?? null, answer.verdict?.is_good ? "success" : "warning");
}

/**
 * The message is under the keypad, where it covers no key, and so may have to be scrolled to.
 * @type {typeof notify}
 */
function say(text, tone) {
  notify(text, tone);
  if (text) find("#notice", HTMLElement).scrollIntoView({ block: "nearest" });
}

/** @param {typeof tool} next */
function setTool(next) {
  tool = next;
  surface.target = tool === "mark" ? "marks" : "cells";
  surface.element.classList.toggle("with-marks", tool === "mark");
  if (!hint.stage) say(tool === "mark" ? dataOf(page, "markAdvice") : null, "note");
  for (const button of findAll("[aria-pressed]", page)) button.ariaPressed = String(button.dataset.key === tool);
}

/** @param {string} digit */
function pressDigit(digit) {
  const zones = surface.use();
  if (tool === "mark") draft.edit({ position: { mark: [zones, digit] } });
  else draft.edit({ position: tool === "place" ? { place: [zones, digit] } : { pencil: [zones, digit] } });
}

function erase() {
  const zones = surface.use();
  draft.edit({ position: tool === "mark" ? { "erase-marks": zones } : { erase: zones } });
}

/** @type {Record<string, () => unknown>} */
const commands = {
  place: () => setTool("place"),
  pencil: () => setTool("pencil"),
  mark: () => setTool("mark"),
  m: () => setTool("mark"),
  " ": () => setTool(tool === "place" ? "pencil" : "place"),
  erase,
  backspace: erase,
  "pencil-all": () => draft.edit({ position: "pencil-all" }),
  undo: () => draft.travel("undo"),
  redo: () => draft.travel("redo"),
  restart() {
    if (!confirm(dataOf(page, "confirmRestart"))) return;
    ownLog = startingText;
    draft.replace(startingText, endOf(startingText));
  },
  async ask() {
    await draft.settled();
    location.assign(answerLink);
  },
  async "make-log"() {
    await draft.settled();
    find("#own-log [name=text]", HTMLInputElement).value = ownLog;
    find("#own-log", HTMLFormElement).submit();
  },
  check: () => draft.refresh(),
  h: () => (hint.advance() ? draft.refresh() : draft.edit("next-move")),
};

listenToKeys(page, surface, (key) => {
  const isDigit = /^[1-9]$/.test(key);
  if (!isDigit && !(key in commands)) return false;
  checks = key === "check";
  if (!["h", "place", "pencil", "mark", "m", " "].includes(key)) hint.reset();
  if (isDigit) pressDigit(key);
  else commands[key]();
  return true;
});

onReadingChosen((reading) => {
  checks = false;
  hint.reset();
  draft.edit({ position: { read: reading } });
});

onStyleChosen(() => {
  checks = false;
  hint.reset();
  draft.refresh();
});

draft.refresh();
