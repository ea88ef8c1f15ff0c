// The workshop. Each change of the text is sent to the server, and the other panes show its answers.

import { Autosave } from "../editing/autosave.js";
import { follow, movedLines } from "../editing/lines.js";
import { MapView } from "../map/map.js";
import { MediaPicker } from "../media/picker.js";
import { FormPane } from "../room-form/pane.js";
import { dataOf, find, findAll, targetOf } from "../site/dom.js";
import { notify } from "../site/notice.js";
import { link } from "../site/page-link.js";
import { RequestLoop } from "../site/request-loop.js";
import { Caret, placeInAddress } from "./caret.js";
import { CodeBox } from "./code-box.js";
import { setUpDownload, showStorage } from "./download.js";
import { attach, setUpOpening, showMediaInGame } from "./files.js";
import { Findings } from "./findings.js";
import { GamePane } from "./game.js";
import { Outline } from "./outline.js";
import { Panes } from "./panes.js";
import { PlaytestPane } from "./playtest.js";
import { fieldOf, form, setUpPublishing } from "./publishing.js";
import { openScenario } from "./scenario-draft.js";
import { markOutdated, showErrors, showVerdict } from "./verdict.js";
import { Writing } from "./writing.js";

/** @import { Edit } from "../editing/draft.js" */
/** @import { Moves } from "../editing/lines.js" */
/** @import { Choices } from "../media/picker.js" */
/** @import { DraftGame, FindingJson, LineEnds, WorkshopDeletion, WorkshopEdit } from "../server.js" */
/** @import { WorkshopMap, WorkshopPlaytest, WorkshopPreview, WorkshopQuestion, WorkshopVerdict } from "../server.js" */
/** @import { Outcome } from "../site/link.js" */
/** @import { LineCursor, Previewed } from "./scenario-draft.js" */

/**
 * @typedef {object} Kept What the browser keeps of a draft.
 * @property {string} text
 * @property {Edit<LineCursor, WorkshopEdit>[]} [edits] an earlier release kept none
 * @property {number} line
 * @property {DraftGame} game
 * @property {Choices} media
 * @property {Record<string, string>} fields
 */

/** How long the text must rest after a preview, in milliseconds, before its verdict and its map are asked for. */
const BEFORE_SEARCHES = 500;

const root = find("#workshop", HTMLElement);
const keptFields = findAll("[name=shelf], [name=base], [name=note], [name=line_ends], [name=file_name]", form).filter(
  (field) => field instanceof HTMLInputElement,
);
const autosave = new Autosave(form, toKeep, isBeingProofread);
const resumed = /** @type {Kept | null} */ (autosave.resumed);
const box = new CodeBox(find(".code-box", HTMLElement, root));
const gamePane = new GamePane(root, resumed?.game);
const picker = new MediaPicker(find("#media-picker", HTMLElement), resumed?.media);
const findings = new Findings(box, (place) => caret.openFinding(place), fix);
const outline = new Outline();
const map = new MapView(find("#pane-map", HTMLElement));
const panes = new Panes(root);
const caret = new Caret({ box, outline, panes }, (line) => draft.lineNow(line));
const playtest = new PlaytestPane({
  onRun: runPlaytest,
  onShade: () => panes.show("map"),
  onOpen: (line) => caret.openLine(lineSincePlaytest(line) ?? line),
  onFix: fixSincePlaytest,
});
const draft = openScenario(
  { text: box.text, cursor: null, edits: resumed?.edits ?? [] },
  { link, address: addressOf("preview"), question },
  { onChange, onAnswer, onProblem: notify },
);
const formPane = new FormPane({
  draft,
  currentRoom: () => caret.room,
  findings: () => findings.all,
  edit: editFromForm,
  fix,
  openRoom: (position) => caret.openRoom(position),
  addRoom: () => edit("add-room"),
  deleteRoom,
  showText: () => writing.prefer("text"),
  async attach(file) {
    const markup = await attach(file, picker);
    if (!markup) panes.show("media");
    return markup;
  },
});
const writing = new Writing(box, formPane);

/** @type {Record<"preview" | "verdict" | "map", string | null>} the text that each pane is about */
const shownFor = { preview: null, verdict: null, map: null };
/** A text that nobody has changed is not worth a draft. */
let hasDraft = Boolean(resumed);
let isAskingToDelete = false;

/**
 * Someone who follows one link after another from the prose or the map wants all their mends in one draft.
 * @param {object} saved
 */
function isBeingProofread(saved) {
  return placeInAddress() !== null && /** @type {Kept} */ (saved).fields?.base === fieldOf("base").value;
}

/** @param {string} topic */
function addressOf(topic) {
  return `${dataOf(root, "server")}/${topic}?lang=${document.documentElement.lang}`;
}

/** @returns {WorkshopQuestion} */
function question() {
  return {
    text: box.text,
    line_ends: /** @type {LineEnds} */ (fieldOf("line_ends").value),
    game: gamePane.game,
    view: gamePane.view,
    line: box.line,
    edit: null,
    wants_form: writing.showsForm,
    media: picker.media.map(({ name }) => name),
  };
}

/** @param {WorkshopQuestion} asked */
function isAboutThisDraft(asked) {
  return asked.text === box.text && String(asked.media) === String(question().media);
}

/** @returns {Kept} */
function toKeep() {
  const fields = Object.fromEntries(keptFields.map(({ name, value }) => [name, value]));
  const { text, edits } = draft.state;
  return { text, edits, line: box.line, game: gamePane.game, media: picker.choices, fields };
}

/** @param {boolean} [isSent] */
function save(isSent) {
  hasDraft = true;
  if (!autosave.save(isSent)) notify(dataOf(root, "notSaved"));
}

// Following the text.

/** @param {Moves} moves */
function onChange(moves) {
  box.show(draft.state.text, moves);
  shownFor.preview = shownFor.verdict = null;
  find("#pane-rooms", HTMLElement).ariaBusy = String(draft.state.edits.length > 0);
  notify(null);
  markOutdated();
  playtest.follow(draft.state.text);
  formPane.redraw();
  find("#drafts", HTMLDetailsElement).open = false;
  save();
}

/** @param {Previewed} answer */
function onAnswer({ preview, asked }) {
  const { edited, notice } = preview;
  const isSameGame = asked.game === gamePane.game;
  if (edited) {
    gamePane.follow({ text: asked.text, commands: asked.game.commands }, edited);
    save();
  }
  if (isSameGame) gamePane.show(preview);
  showPreview(preview, asked);
  if (edited && caret.followsEdits) {
    caret.openLine(edited.line);
    if (asked.edit === "add-room") writing.selectRoomName(edited.line);
  }
  if (asked.wants_form) formPane.read(preview.form, box.text);
  // The author has gone to another room while this one's change was on its way.
  if (preview.form && preview.form.number !== caret.room.number) draft.refresh();
  if (notice) notify(notice);
}

/**
 * @param {WorkshopPreview} preview
 * @param {WorkshopQuestion} asked
 */
function showPreview(preview, asked) {
  root.classList.toggle("is-yaml", preview.is_yaml);
  const isAStory = preview.findings.some(({ code }) => code === "story-to-convert");
  find("#story-offer", HTMLElement).hidden = !isAStory;
  writing.allowForms(!preview.is_yaml && !isAStory);
  findings.showQuick(preview.findings);
  outline.show(preview.rooms, findings);
  outline.follow(caret.room.number);
  find("#force-choice", HTMLElement).hidden = !(findings.hasErrors && preview.can_force);
  Object.assign(find("#unwritten", HTMLElement), { hidden: !preview.unwritten, textContent: preview.unwritten });
  // The media have changed since, and another preview is on its way.
  if (!isAboutThisDraft({ ...asked, text: box.text })) return;

  shownFor.preview = box.text;
  picker.showUse(preview);
  showMediaInGame(picker);
  if (findings.hasErrors) showErrors();
  else if (shownFor.verdict !== box.text) verdicts.request(BEFORE_SEARCHES);
  if (panes.isShown("map") && shownFor.map !== box.text) maps.request(BEFORE_SEARCHES);
  caret.followAddress();
}

/**
 * Asks for a search of each text that has been previewed.
 * @template Answer
 * @param {"verdict" | "map"} topic
 * @param {(answer: Answer) => void} show called unless the draft has changed in the meantime
 * @returns {RequestLoop<Answer>}
 */
function searchLoop(topic, show) {
  const send = () => {
    const asked = question();
    if (asked.text !== shownFor.preview) return null;
    /** @param {Answer} answer */
    const onAnswer = (answer) => {
      if (!isAboutThisDraft(asked)) return;
      shownFor[topic] = asked.text;
      show(answer);
    };
    return { outcome: link.post(addressOf(topic), asked), onAnswer };
  };
  return new RequestLoop(link, send, notify);
}

const maps = searchLoop("map", (/** @type {WorkshopMap} */ { html }) => {
  if (panes.isShown("map")) map.replace(html);
  else shownFor.map = null;
  playtest.shadeMap();
});

const verdicts = searchLoop("verdict", (/** @type {WorkshopVerdict} */ verdict) => {
  // The verdict may have been due since before the error was typed.
  if (findings.hasErrors) return;
  findings.showSearched(verdict.findings);
  outline.show(outline.rooms, findings);
  formPane.redraw();
  showVerdict(verdict.victory, verdict.html);
});

async function runPlaytest() {
  playtest.showRunning(true);
  await draft.settled();
  const asked = question();
  /** @type {Outcome<WorkshopPlaytest | null>} */
  const outcome = await link.post(addressOf("playtest"), asked);
  playtest.showRunning(false);
  if (outcome.kind === "answer") playtest.show(outcome.answer, asked.text);
  else notify(outcome.message);
  playtest.follow(box.text);
}

box.onType = () => {
  caret.followsEdits = false;
  draft.type(box.text, box);
};

box.onTravel = (way) => {
  const before = box.text;
  draft.travel(way);
  gamePane.travel(before, box.text);
  // A form stays on its room for a change to the labels after the last room, or to the count.
  if (!writing.showsForm) box.revealChangeSince(before);
  formPane.forgetTyping();
  save();
};

writing.onSwitch = () => {
  formPane.redraw();
  if (gamePane.suit(writing.showsForm) || writing.showsForm) draft.refresh();
};

box.onMove = () => {
  findings.follow();
  outline.follow(caret.room.number);
};

picker.onChange = () => {
  onChange([]);
  draft.refresh();
};

gamePane.onChange = () => {
  panes.show("game");
  if (hasDraft) save();
  draft.refresh();
};

panes.onShow = (name) => {
  if (name === "game") gamePane.scrollToLastTurn();
  if (name === "rooms") outline.follow(caret.room.number);
  if (name === "text") formPane.redraw();
  if (name === "publish") showStorage();
  if (panes.isShown("map") && shownFor.map !== box.text) maps.request();
};

// Going to a place in the text.

caret.onMove = (hasChangedRoom) => {
  formPane.redraw();
  if (writing.showsForm && hasChangedRoom) draft.refresh();
};

outline.onOpen = (position) => caret.openRoom(position);

map.onClick = (position) => {
  if (panes.isShown("text")) caret.moveTo({ line: caret.lineOfRoom(position), column: 1, length: 0 });
};

// Changing the text by a button.

/**
 * @param {WorkshopEdit} change
 * @param {Event} [event] the second half of a double click does nothing
 * @param {number} [line] by default, the edit is about the room that the caret is in
 */
function edit(change, event, line = lineToEdit()) {
  if (box.field.readOnly || (event instanceof UIEvent && event.detail > 1)) return;
  // An impatient second tap, on a slow link, is not a wish for a second room.
  const isWaiting = draft.state.edits.some(
    (waiting) => JSON.stringify(waiting) === JSON.stringify({ at: { line }, change }),
  );
  if (isWaiting) return;
  caret.followsEdits = true;
  draft.edit(change, { line });
}

/** A form shows the first room while the caret is on the title. */
function lineToEdit() {
  return writing.showsForm ? caret.room.line : box.line;
}

/**
 * @param {WorkshopEdit} change
 * @param {object} [typedIn] the box that it is being typed in
 * @param {WorkshopEdit | null} [earlier] that box's last edit
 */
function editFromForm(change, typedIn, earlier = null) {
  if (box.field.readOnly) return;
  caret.followsEdits = false;
  if (typedIn) draft.editFromBox(change, typedIn, earlier, { line: lineToEdit() });
  else draft.edit(change, { line: lineToEdit() });
}

/** Says what goes with the room, and deletes it if the author agrees and has changed nothing meanwhile. */
async function deleteRoom() {
  if (isAskingToDelete) return;
  isAskingToDelete = true;
  await draft.settled();
  const asked = { ...question(), line: lineToEdit() };
  /** @type {Outcome<WorkshopDeletion>} */
  const outcome = await link.post(addressOf("deletion"), asked);
  isAskingToDelete = false;
  if (outcome.kind !== "answer") notify(outcome.message);
  else if (!outcome.answer.is_possible) notify(outcome.answer.message);
  else if (asked.text === box.text && confirm(outcome.answer.message)) edit("delete-room", undefined, asked.line);
}

/**
 * @param {FindingJson} finding
 * @param {MouseEvent} event
 */
function fix({ code, line, column }, event) {
  const lineNow = draft.lineNow(line ?? 1);
  if (lineNow === null) notify(dataOf(root, "noFix"));
  else edit({ fix: { code, column: column ?? 1 } }, event, lineNow);
}

/** @param {number} line one of the text that was playtested */
function lineSincePlaytest(line) {
  return follow(line, [movedLines(playtest.text, box.text, false)]);
}

/**
 * @param {{code: string, line: number, column: number}} finding
 * @param {MouseEvent} event
 */
function fixSincePlaytest({ code, line, column }, event) {
  const lineNow = lineSincePlaytest(line);
  if (lineNow === null) notify(dataOf(root, "noFix"));
  else edit({ fix: { code, column } }, event, lineNow);
}

for (const change of /** @type {const} */ (["add-room", "renumber"])) {
  find(`#${change}`, HTMLElement).addEventListener("click", (event) => edit(change, event));
}

find("#delete-room", HTMLElement).addEventListener("click", deleteRoom);

root.addEventListener("click", (event) => {
  const { recipe, open } = targetOf(event, "[data-recipe], [data-open]")?.dataset ?? {};
  if (recipe) edit({ recipe }, event);
  if (open) {
    event.preventDefault();
    caret.openRoom(Number(open));
  }
});

find("#move-room", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  edit({ "move-room": find("#position", HTMLInputElement).valueAsNumber }, event);
});

find("#start-here", HTMLElement).addEventListener("click", async () => {
  /** @type {Outcome<DraftGame | null>} */
  const outcome = await link.post(addressOf("start"), question());
  if (outcome.kind !== "answer") notify(outcome.message);
  else if (outcome.answer) gamePane.open(outcome.answer);
  else notify(dataOf(root, "noWay"));
});

// Files, and leaving.

picker.onInsert = (markup) => {
  panes.show("text");
  writing.insert(markup);
};

setUpOpening(root, picker, panes);
setUpDownload(box, picker);

form.addEventListener("input", () => save());

setUpPublishing({
  draft,
  box,
  picker,
  save,
  showErrors() {
    const hasErrors = findings.hasErrors && shownFor.preview === box.text;
    if (hasErrors) panes.show("checks");
    return hasErrors;
  },
});

for (const field of keptFields) field.value = resumed?.fields?.[field.name] ?? field.value;
// Someone who opens a fresh text may well be looking for a draft.
find("#drafts", HTMLDetailsElement).open = !hasDraft && root.dataset.wasSent !== "true";
// A text that came in a form, such as an opened file, would not be there after a reload.
if (root.dataset.wasSent === "true") save();
gamePane.suit(writing.showsForm);
box.select({ line: resumed?.line ?? 1, column: 1, length: 0 });
draft.refresh();
// The draft's media come back as a change, which would take this notice away.
await picker.settled;
const { latest, outdated } = root.dataset;
if (latest && outdated && fieldOf("base").value !== latest) notify(outdated);
