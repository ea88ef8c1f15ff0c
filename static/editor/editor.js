// The editor. Keys and taps become edits; the server writes them as lines, and draws the result.

import { Autosave } from "../editing/autosave.js";
import { FindingList } from "../editing/findings.js";
import { onSubmit } from "../editing/submit.js";
import { goTo, showText } from "../editing/text-box.js";
import { takeAnyPicture } from "../scan/intake.js";
import { dataOf, find, findAll, targetOf } from "../site/dom.js";
import { notify } from "../site/notice.js";
import { link } from "../site/page-link.js";
import { BLANK_KEYS, GridTyping } from "./grid-typing.js";
import { HintButton } from "./hint-button.js";
import { listenToKeys } from "./keypad.js";
import { endOf, openLog, takeTyping } from "./log-draft.js";
import { showOffers, withdrawOffers } from "./offers.js";
import { onReadingChosen, showReading } from "./reading.js";
import { StepPanel } from "./step-panel.js";
import { chosenStyle, onStyleChosen, showStyleOfLog } from "./style.js";
import { Surface } from "./surface.js";

/** @import { Moves } from "../editing/lines.js" */
/** @import { Coordinates, Edit, EditorPreview, EditorView, Stage, Stroke, Technique } from "../server.js" */
/** @import { LogDraft } from "./log-draft.js" */

const [GIVEN, PLACE, CHAIN, ADD] = ["g", "p", "c", "="];
/** @type {Record<string, (cells: string[], digit: string) => Stroke>} the tools of a deduction, by their key */
const STROKES = {
  [PLACE]: (cells, digit) => ({ place: [cells, digit] }),
  x: (cells, digit) => ({ remove: [cells, digit] }),
  o: (cells, digit) => ({ ring: [cells, digit] }),
  [CHAIN]: (cells, digit) => ({ link: [cells, digit] }),
};
/** The key of each of these tools is also its letter in an original action. */
const ACTIONS = [ADD, "s", "r", "b", "v", "n", "+", "-"];
/** A text whose last line, under some other, is an original action. It only picks the first tool. */
const ENDS_WITH_ACTION = /\S\s*\n\s*[hvc]?[a-i][1-9](\s*=\s*[1-9]|[srbvn+-][1-9]|[dl])( .*)?$/i;

const editor = find("#editor", HTMLElement);
const form = find("#log", HTMLFormElement);
const field = find("#text", HTMLTextAreaElement);
const several = find("#several", HTMLButtonElement);
const sought = find("#sought", HTMLSelectElement);
const coordinates = find("#coordinates", HTMLSelectElement);
const hint = new HintButton(find("#hint", HTMLButtonElement), ["place", "technique"]);
const surface = new Surface(find("#surface", HTMLElement));
const typing = new GridTyping(surface, edit);
const bring = find("#bring", HTMLElement);
const hintText = find("#hint-text", HTMLElement);
const autosave = new Autosave(form, () => ({ ...draft.state, typingAt: tool === GIVEN ? typing.cell : undefined }));
/** @type {LogDraft<EditorPreview>} */
const draft = openLog(
  autosave.opened,
  { link, address: dataOf(editor, "preview"), view },
  { onChange, onAnswer, onProblem: notify },
);
const panel = new StepPanel(draft);
const findings = new FindingList(find("#findings", HTMLElement), (place) => {
  goTo(field, { ...place, line: draft.lineNow(place.line) ?? place.line });
});

let tool = GIVEN;
/** The distance between two candidates in the picture. */
let pitch = 1;
let isSaved = true;
/** @type {string | null} the hint's stage in the last request, which a second tap may have passed since */
let askedStage = null;
/** @type {Edit | null} the last change to the text, if it was an edit that the server did not refuse */
let lastEdit = null;

function needsCandidates() {
  return tool in STROKES && tool !== PLACE;
}

/** @returns {EditorView} */
function view() {
  askedStage = hint.stage;
  return {
    candidates: needsCandidates(),
    hint: /** @type {Stage | null} */ (hint.stage),
    technique: /** @type {Technique} */ (sought.value) || null,
    coordinates: /** @type {Coordinates} */ (coordinates.value) || null,
    style: chosenStyle(),
  };
}

/** @param {Moves} moves */
function onChange(moves) {
  hint.reset();
  withdrawOffers();
  showText(field, draft.state.text, moves);
  isSaved = autosave.save();
}

/**
 * @param {EditorPreview} preview
 * @param {boolean} isLatest
 */
function onAnswer(preview, isLatest) {
  notify(preview.refusal ?? preview.notice ?? (isSaved ? null : dataOf(editor, "notSaved")));
  if (preview.refusal && isLatest) lastEdit = null;
  hintText.textContent = preview.hint ?? (lastEdit === "next-move" && isLatest ? preview.words.comment : "");
  if (hintText.textContent) hintText.scrollIntoView({ block: "nearest" });
  showReading(preview.reading);
  showStyleOfLog(preview.style);
  if (preview.refusal && hint.stage === askedStage) hint.reset();
  find("#ask", HTMLElement).classList.toggle("primary", preview.is_a_question && preview.rows.length <= 1);
  pitch = preview.pitch;
  surface.show(preview.svg);
  panel.show(preview, isLatest);
  findings.show(preview.findings);
  const wereSought = Boolean(sought.value) && !preview.refusal && !preview.hint;
  if (isLatest) showOffers(preview.offers, wereSought, (offer) => take(/** @type {Edit} */ (offer)));
}

/** @param {string} next */
function setTool(next) {
  const hadCandidates = needsCandidates();
  tool = next;
  const isAction = ACTIONS.includes(tool);
  for (const button of findAll(".modes button", editor)) button.ariaPressed = String(button.dataset.key === tool);
  for (const tab of findAll(".tool-tabs button", editor)) {
    const isShown = (tab.dataset.key === "actions") === isAction;
    tab.ariaExpanded = String(isShown);
    find(`#${tab.getAttribute("aria-controls")}`, HTMLElement).hidden = !isShown;
  }
  editor.classList.toggle("typing-grid", tool === GIVEN);
  if (tool !== GIVEN) bring.hidden = true;
  surface.element.classList.toggle("with-marks", isAction);
  if (!isAction) setTarget("cells");
  if (needsCandidates() !== hadCandidates) draft.refresh();
}

/** Goes on in the way in which the text was begun. */
function suitToolToText() {
  const text = draft.state.text.trim();
  if (text) return setTool(ENDS_WITH_ACTION.test(text.slice(-5000)) ? ADD : PLACE);
  setTool(GIVEN);
  bring.hidden = false;
  typing.startAt();
}

/** @param {string} next */
function chooseTool(next) {
  const wasTyping = tool === GIVEN;
  setTool(next);
  if (wasTyping !== (tool === GIVEN)) isSaved = autosave.save();
}

/** @param {string} target */
function setTarget(target) {
  surface.target = target;
  for (const button of findAll("[data-target]", editor)) button.ariaPressed = String(button.dataset.target === target);
}

/** @param {Edit} change */
function edit(change) {
  lastEdit = change;
  panel.stepWillChange();
  draft.edit(change);
}

/** @param {Edit} offer */
function take(offer) {
  sought.value = "";
  edit(offer);
  surface.element.scrollIntoView({ block: "nearest" });
}

/** @param {string} verb what follows the zone's name on the line */
function act(verb) {
  edit({ act: { zones: surface.use(), verb } });
  setTool(ADD);
}

/** @param {string} digit */
function pressDigit(digit) {
  if (tool === GIVEN) typing.type(digit);
  else if (tool in STROKES) edit({ deduce: STROKES[tool](surface.use(), digit) });
  else act(tool + digit);
}

function erase() {
  if (tool === GIVEN) edit({ position: { "take-away": surface.use() } });
  else if (tool in STROKES) edit({ deduce: { erase: surface.use() } });
  else act("d");
}

/** @param {"undo" | "redo"} way */
function travel(way) {
  lastEdit = null;
  panel.stepWillChange();
  draft.travel(way);
  // With nothing to undo, the boxes are still to be filled again.
  draft.refresh();
}

/** @param {string} text */
function replace(text) {
  lastEdit = null;
  panel.stepWillChange();
  draft.replace(text, endOf(text));
  suitToolToText();
}

/** @type {Record<string, () => unknown>} */
const commands = {
  deductions: () => chooseTool(PLACE),
  actions: () => chooseTool(ADD),
  "shade-row": () => edit({ deduce: { shade: [surface.use(), "row"] } }),
  "shade-column": () => edit({ deduce: { shade: [surface.use(), "column"] } }),
  "shade-box": () => edit({ deduce: { shade: [surface.use(), "box"] } }),
  "switch-link": () => edit({ deduce: "switch-link" }),
  "delete-step": () => edit("delete-step"),
  h() {
    surface.element.scrollIntoView({ block: "nearest" });
    if (hint.advance()) draft.refresh();
    else edit("next-move");
  },
  walkthrough() {
    // A second tap, on a slow link, would only be told that the grid is solved.
    if (!draft.state.edits.some(({ change }) => change === "walkthrough")) edit("walkthrough");
  },
  l: () => act("L"),
  d: erase,
  erase,
  backspace: () => (tool === GIVEN ? typing.backspace() : erase()),
  undo: () => travel("undo"),
  redo: () => travel("redo"),
  enter: () => (tool === GIVEN ? chooseTool(PLACE) : find("#comment", HTMLElement).focus()),
};

listenToKeys(editor, surface, (key) => {
  if (/^[1-9]$/.test(key)) pressDigit(key);
  else if (tool === GIVEN && BLANK_KEYS.includes(key)) typing.type(null);
  else if (key === GIVEN || key in STROKES || ACTIONS.includes(key)) chooseTool(key);
  else if (key in commands) commands[key]();
  else return false;
  return true;
});

// The second half of a double click would delete the step before too.
find("[data-key=delete-step]", HTMLElement).addEventListener("click", (event) => {
  if (event.detail > 1) event.stopPropagation();
});

surface.onTap = (cell, x, y) => {
  if (tool === CHAIN) edit({ deduce: { "link-nearest": [cell, x / pitch, y / pitch] } });
};

for (const choice of [sought, coordinates]) {
  choice.addEventListener("change", async () => {
    hint.reset();
    draft.refresh();
    await draft.settled();
    if (choice === sought) find("#offers", HTMLElement).scrollIntoView({ block: "nearest" });
  });
}

onReadingChosen((reading) => edit({ position: { read: reading } }));

onStyleChosen(async () => {
  hint.reset();
  await draft.settled();
  if (lastEdit !== "walkthrough") return draft.refresh();
  // Whoever changes the style of a walkthrough that is fresh wants it written again.
  travel("undo");
  edit("walkthrough");
});

several.addEventListener("click", () => {
  surface.addsCells = !surface.addsCells;
  surface.use();
  several.ariaPressed = String(surface.addsCells);
});

for (const button of findAll("[data-target]", editor)) {
  button.addEventListener("click", () => setTarget(dataOf(button, "target")));
}

find("#step-form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  // The focus moves at once. Moving it later would turn the next comment's letters into moves.
  surface.element.focus();
  panel.stepWillChange();
  draft.moveBy("finish");
});

field.addEventListener("input", () => {
  lastEdit = null;
  panel.stepWillChange();
  takeTyping(draft, field);
  suitToolToText();
});

find("#name", HTMLInputElement).addEventListener("input", () => (isSaved = autosave.save()));

const pasteBox = find("#paste", HTMLTextAreaElement);
pasteBox.addEventListener("input", () => {
  const text = pasteBox.value;
  pasteBox.value = "";
  replace(text);
  // Whoever types here rather than pastes goes on in the log's own box.
  if (text.length === 1) field.focus();
  else surface.element.focus();
});

takeAnyPicture();

document.addEventListener("paste", (event) => {
  if (event.defaultPrevented || draft.state.text.trim() || targetOf(event, "input, textarea")) return;
  replace(event.clipboardData?.getData("text").replaceAll(/\r\n?/g, "\n") ?? "");
});

const emptyGrid = find("#empty-grid", HTMLButtonElement);
emptyGrid.addEventListener("click", () => {
  if (!draft.state.text.trim() || confirm(dataOf(emptyGrid, "confirm"))) replace("");
});

onSubmit(form, draft, ({ submitter }) => autosave.save(!submitter?.hasAttribute("formaction")));

suitToolToText();
if (autosave.resumed?.typingAt) {
  setTool(GIVEN);
  typing.startAt(autosave.resumed.typingAt);
}
// With a keyboard at hand, a grid can be typed or pasted at once.
if (tool === GIVEN && matchMedia("(pointer: fine)").matches) surface.element.focus({ preventScroll: true });
draft.refresh();
const wanted = dataOf(editor, "explain");
if (!autosave.resumed && (wanted === "next-move" || wanted === "walkthrough")) edit(wanted);
