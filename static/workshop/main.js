// The workshop. Each change of the text is sent to the server, and the other panes show its answers.

import { Autosave } from "../editing/autosave.js";
import { extentOf, follow, movedLines } from "../editing/lines.js";
import { MapView } from "../map/map.js";
import { MediaPicker, preview as previewOf } from "../media/picker.js";
import { isZip } from "../media/unzip.js";
import { dataOf, find, findAll, targetOf } from "../site/dom.js";
import { onDrop } from "../site/drop.js";
import { notify } from "../site/notice.js";
import { link } from "../site/page-link.js";
import { RequestLoop } from "../site/request-loop.js";
import { CodeBox } from "./code-box.js";
import { setUpDownload, showStorage } from "./download.js";
import { Findings } from "./findings.js";
import { GamePane } from "./game.js";
import { Outline } from "./outline.js";
import { Panes } from "./panes.js";
import { PlaytestPane } from "./playtest.js";
import { fieldOf, form, setUpPublishing } from "./publishing.js";
import { openScenario } from "./scenario-draft.js";
import { markOutdated, showErrors, showVerdict } from "./verdict.js";

/** @import { Edit } from "../editing/draft.js" */
/** @import { Moves } from "../editing/lines.js" */
/** @import { Place } from "../editing/text-box.js" */
/** @import { Choices } from "../media/picker.js" */
/** @import { DraftGame, FindingJson, LineEnds, WorkshopEdit } from "../server.js" */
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
const autosave = new Autosave(form, toKeep);
const resumed = /** @type {Kept | null} */ (autosave.resumed);
const box = new CodeBox(find(".code-box", HTMLElement, root));
const gamePane = new GamePane(root, resumed?.game);
const picker = new MediaPicker(find("#media-picker", HTMLElement), resumed?.media);
const findings = new Findings(box, openFinding, fix);
const outline = new Outline();
const map = new MapView(find("#pane-map", HTMLElement));
const panes = new Panes(root);
const playtest = new PlaytestPane({
  onRun: runPlaytest,
  onShade: () => panes.show("map"),
  onOpen: (line) => openLine(lineSincePlaytest(line) ?? line),
  onFix: fixSincePlaytest,
});
const draft = openScenario(
  { text: box.text, cursor: null, edits: resumed?.edits ?? [] },
  { link, address: addressOf("preview"), question },
  { onChange, onAnswer, onProblem: notify },
);

/** @type {Record<"preview" | "verdict" | "map", string | null>} the text that each pane is about */
const shownFor = { preview: null, verdict: null, map: null };
/** A text that nobody has changed is not worth a draft. */
let hasDraft = Boolean(resumed);
/** Whether the caret goes to the room that an edit makes or moves. It stays once the author has gone on. */
let caretFollowsEdits = false;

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
  save();
}

/** @param {Previewed} answer */
function onAnswer({ preview, asked }) {
  const { edited, notice } = preview;
  const isSameGame = asked.game === gamePane.game;
  if (edited && gamePane.game.commands.startsWith(asked.game.commands)) {
    // The commands have the rooms' new numbers. Any that were played since come after them.
    const playedSince = gamePane.game.commands.slice(asked.game.commands.length);
    gamePane.game = { ...gamePane.game, commands: edited.commands + playedSince };
    save();
  }
  if (isSameGame) gamePane.show(preview);
  showPreview(preview, asked);
  if (edited && caretFollowsEdits) {
    if (asked.edit === "add-room") selectRoomName(edited.line);
    else openLine(edited.line);
  }
  if (notice) notify(notice);
}

/**
 * @param {WorkshopPreview} preview
 * @param {WorkshopQuestion} asked
 */
function showPreview(preview, asked) {
  root.classList.toggle("is-yaml", !preview.is_playable);
  findings.showQuick(preview.findings);
  outline.show(preview.rooms, findings);
  outline.follow(box.line);
  find("#force-choice", HTMLElement).hidden = !(findings.hasErrors && preview.can_force);
  // The media have changed since, and another preview is on its way.
  if (!isAboutThisDraft({ ...asked, text: box.text })) return;

  shownFor.preview = box.text;
  picker.showUse(preview);
  for (const place of findAll("#game [data-medium]", root)) showMedium(place);
  if (findings.hasErrors) showErrors();
  else if (!preview.is_playable) showVerdict(null, "");
  else if (shownFor.verdict !== box.text) verdicts.request(BEFORE_SEARCHES);
  if (panes.isShown("map") && shownFor.map !== box.text) maps.request(BEFORE_SEARCHES);

  const [, wantedRoom] = location.hash.match(/^#room-(\d+)$/) ?? [];
  if (wantedRoom) {
    history.replaceState(null, "", location.pathname + location.search);
    openRoom(Number(wantedRoom));
  }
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
  caretFollowsEdits = false;
  draft.type(box.text, box);
};

box.onTravel = (way) => {
  const before = box.text;
  draft.travel(way);
  box.revealChangeSince(before);
};

box.onMove = () => {
  findings.follow();
  outline.follow(box.line);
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
  if (name === "rooms") outline.follow(box.line);
  if (name === "publish") showStorage();
  if (panes.isShown("map") && shownFor.map !== box.text) maps.request();
};

// Going to a place in the text.

/** @param {number} line */
function openLine(line, column = 1, length = 0) {
  panes.show("text");
  // On a touch screen, the keyboard would hide what one came to see.
  if (matchMedia("(pointer: fine)").matches) box.field.focus({ preventScroll: true });
  box.select({ line, column, length });
}

/**
 * A new room's name is selected, so that typing replaces it and leaves its number alone.
 * @param {number} line the line of the room's header
 */
function selectRoomName(line) {
  const { start, end } = extentOf(box.text, line);
  const header = box.text.slice(start, end);
  const nameStart = header.indexOf(" ") + 1;
  openLine(line, nameStart + 1, header.length - nameStart);
}

/** @param {Place} place */
function openFinding({ line, column, length }) {
  caretFollowsEdits = false;
  openLine(draft.lineNow(line) ?? line, column, length);
}

/** @param {number} position */
function lineOfRoom(position) {
  const line = outline.rooms[position - 1]?.line ?? 1;
  return draft.lineNow(line) ?? line;
}

/** @param {number} position */
function openRoom(position) {
  caretFollowsEdits = false;
  openLine(lineOfRoom(position));
}

outline.onOpen = openRoom;
box.field.addEventListener("pointerdown", () => (caretFollowsEdits = false));
map.onClick = (position) => {
  if (panes.isShown("text")) box.select({ line: lineOfRoom(position), column: 1, length: 0 });
};

// Changing the text by a button.

/**
 * @param {WorkshopEdit} change
 * @param {Event} event the second half of a double click does nothing
 * @param {number} [line] by default, the edit is about the room that the caret is in
 */
function edit(change, event, line = box.line) {
  if (box.field.readOnly || (event instanceof UIEvent && event.detail > 1)) return;
  // An impatient second tap, on a slow link, is not a wish for a second room.
  const isWaiting = draft.state.edits.some(
    (waiting) => JSON.stringify(waiting) === JSON.stringify({ at: { line }, change }),
  );
  if (isWaiting) return;
  caretFollowsEdits = true;
  draft.edit(change, { line });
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

for (const change of /** @type {const} */ (["add-room", "delete-room", "renumber"])) {
  find(`#${change}`, HTMLElement).addEventListener("click", (event) => edit(change, event));
}

root.addEventListener("click", (event) => {
  const { recipe, sign, open } = targetOf(event, "[data-recipe], [data-sign], [data-open]")?.dataset ?? {};
  if (recipe) edit({ recipe }, event);
  if (sign) box.type(sign);
  if (open) {
    event.preventDefault();
    openRoom(Number(open));
  }
});

// A sign goes where the cursor is, so the text keeps the focus and a phone its keyboard.
find(".signs", HTMLElement, root).addEventListener("pointerdown", (event) => event.preventDefault());

find("#move-room", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  edit({ "move-room": find("#position", HTMLInputElement).valueAsNumber }, event);
});

for (const way of /** @type {const} */ (["undo", "redo"])) {
  find(`#${way}`, HTMLElement).addEventListener("click", () => box.travel(way));
}

find("#start-here", HTMLElement).addEventListener("click", async () => {
  /** @type {Outcome<DraftGame | null>} */
  const outcome = await link.post(addressOf("start"), question());
  if (outcome.kind !== "answer") notify(outcome.message);
  else if (outcome.answer) gamePane.open(outcome.answer);
  else notify(dataOf(root, "noWay"));
});

// Pictures and sounds.

/** @param {HTMLElement} place where the game has one of the draft's media, which only this page can show */
function showMedium(place) {
  const medium = picker.media[Number(place.dataset.medium)];
  if (medium && place.firstElementChild?.getAttribute("src") !== medium.url) place.replaceChildren(previewOf(medium));
}

picker.onInsert = (markup) => {
  panes.show("text");
  box.type(markup);
};

const fileToOpen = find("#file", HTMLInputElement);

onDrop((files) => {
  const text = files.find(({ name }) => /\.(txt|ya?ml)$/i.test(name));
  picker.add(files.filter((file) => file !== text));
  panes.show(text ? "publish" : "media");
  if (!text) return;
  const chosen = new DataTransfer();
  chosen.items.add(text);
  fileToOpen.files = chosen.files;
  find("#open-file", HTMLElement).focus();
});

// Leaving.

const opening = find("#opening", HTMLFormElement);
opening.addEventListener("submit", (event) => {
  picker.leaveBy(opening, event, [...(fileToOpen.files ?? [])].find(isZip));
});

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
find("#drafts", HTMLDetailsElement).open = !hasDraft;
// A text that came in a form, such as an opened file, would not be there after a reload.
if (root.dataset.wasSent === "true") save();
box.select({ line: resumed?.line ?? 1, column: 1, length: 0 });
draft.refresh();
// The draft's media come back as a change, which would take this notice away.
await picker.settled;
const { latest, outdated } = root.dataset;
if (latest && outdated && fieldOf("base").value !== latest) notify(outdated);
