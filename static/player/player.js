// The player's view. The server plays each turn; this adds it to the page, and keeps the game for a return.

import { dataOf, find, findAll, targetOf } from "../site/dom.js";
import { updateChildren } from "../site/elements.js";
import { notify } from "../site/notice.js";
import { Clock } from "./clock.js";
import { listGames } from "./game-list.js";
import { SavedGames, isSameGame } from "./saved-games.js";
import { playSoundsOf } from "./sounds.js";

/** @import { KeptTime } from "./clock.js" */
/** @import { Game } from "./saved-games.js" */

/** In milliseconds. */
const [PATIENCE, BEFORE_RETRYING] = [30_000, 2_000];
/** On a touch screen, a focused box brings up a keyboard that hides the story. */
const hasKeyboard = !matchMedia("(pointer: coarse)").matches;
const root = find("#play", HTMLElement);
const games = new SavedGames(dataOf(root, "scenario"));
const offline = dataOf(root, "offline");
const clock = new Clock(() => {
  if (root.ariaBusy !== "true") passingTime ??= passTime().finally(() => (passingTime = null));
});
/** @type {Promise<void> | null} the clock's own request, which a move waits for */
let passingTime = null;

/**
 * @param {string} id
 * @param {ParentNode} [page]
 */
const byId = (id, page) => find(`#${id}`, HTMLElement, page);
const commandBox = () => find("#command", HTMLInputElement);

/** @returns {Game} the one that the page shows */
function currentGame() {
  const form = find("#same-game", HTMLFormElement);
  const [seed, commands] = ["seed", "commands"].map((name) => find(`[name=${name}]`, HTMLInputElement, form).value);
  return { action: form.action, seed, commands };
}

/** What follows `#` is not sent to a server, so no proxy can find it too long. */
function longLink() {
  const { action, seed, commands } = currentGame();
  return `${action}#${new URLSearchParams({ seed, commands })}`;
}

/** The address loses any game that it held. This entry of the history has it instead, for a reload. */
function remember() {
  history.replaceState({ ...currentGame(), time: clock.kept }, "", currentGame().action);
}

/**
 * @param {string} action
 * @param {URLSearchParams} fields
 * @returns {Promise<Document | string>} the page, or why there is none
 */
async function play(action, fields) {
  try {
    const address = `${action}?lang=${document.documentElement.lang}`;
    const response = await fetch(address, { method: "POST", body: fields, signal: AbortSignal.timeout(PATIENCE) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return response.ok ? page : (page.querySelector("main h1 + p")?.textContent ?? offline);
  } catch {
    return offline;
  }
}

/** @param {HTMLElement} part */
const typedIn = (part) => part.querySelector("[name=answer]:focus");

/** @param {Document} page Only its last turn is added, so that sounds play on and the keyboard stays. */
function showTurn(page) {
  const [turn, doubt] = [byId("now", page), page.getElementById("doubt")];
  for (const id of ["dashboard", "moves", "extras", "same-game", "other-view"]) {
    const [shown, next] = [document.getElementById(id), page.getElementById(id)];
    // While time passes in silence, a box that is being typed in and a button under a finger must stay.
    if (shown && next && turn.matches(".silent")) updateChildren(shown, next, typedIn(shown));
    else if (next) shown?.replaceWith(next);
  }
  byId("typing").hidden = byId("typing", page).hidden;
  // A line that was not understood makes no turn.
  if (!doubt) {
    for (const shown of findAll(".turns > li")) {
      if (Number(shown.dataset.turn) >= Number(turn.dataset.turn)) shown.remove();
      shown.removeAttribute("id");
    }
    // A picture or a sound that is only moved out of another document would not load.
    find(".turns", HTMLElement).insertAdjacentHTML("beforeend", turn.outerHTML);
    playSoundsOf(byId("now"));
  }
  if (doubt || !turn.matches(".silent")) byId("announcer").textContent = (doubt ?? byId("now")).innerText;
}

/** @param {boolean} wantsFocus */
function settle(wantsFocus) {
  find("#game-link", HTMLInputElement).value ||= longLink();
  listGames(games, currentGame(), open);
  clock.show();
  const focused = document.getElementById("play-again") ?? (wantsFocus ? commandBox() : byId("now"));
  focused.focus({ preventScroll: true });
  const doubt = document.getElementById("doubt");
  if (!currentGame().commands && !doubt) return;
  // The choices come into sight, unless that would push the start of the turn out of it.
  for (const part of [byId("extras"), doubt ?? byId("now").firstElementChild])
    part?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Document} page
 * @param {Game} before
 */
function takeTurn(page, before) {
  showTurn(page);
  if (!isSameGame(before, currentGame())) games.save(currentGame(), before);
  remember();
}

/** Tells the server of the seconds that have passed. If it does not answer, the clock asks again. */
async function passTime() {
  const before = currentGame();
  const { commands, seconds } = clock.after(before.commands);
  const page = await play(before.action, new URLSearchParams({ seed: before.seed, commands }));
  notify(typeof page === "string" ? page : null);
  if (typeof page === "string" || !isSameGame(before, currentGame())) return;
  const saidBefore = byId("now").innerText;
  clock.told(seconds);
  takeTurn(page, before);
  clock.show();
  if (!byId("now").matches(".silent") && byId("now").innerText !== saidBefore) {
    settle(document.activeElement === commandBox());
  }
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.matches(".move")) return;
  event.preventDefault();
  if (root.ariaBusy === "true") return;
  root.ariaBusy = "true";
  const entries = [...new FormData(form, event.submitter)].map(([name, value]) => [name, String(value)]);
  const [fields, isTyped] = [new URLSearchParams(entries), form.id === "typing"];
  const box = document.activeElement?.matches("[name=answer]") ? document.activeElement.id : "";
  await passingTime;
  // Undoing and waiting for the end both settle the time by themselves.
  const goesOn = !["undo-turn", "clock"].includes(form.id);
  const before = currentGame();
  if (form.id !== "undo-turn") fields.set("commands", goesOn ? clock.after(before.commands).commands : before.commands);
  const page = await play(form.action, fields);
  root.ariaBusy = "false";
  notify(typeof page === "string" ? page : null);
  if (typeof page === "string") return;
  // Whatever was typed while the server answered is the start of the next command.
  if (isTyped) commandBox().value = commandBox().value.replace(fields.get("command") ?? "", "");
  clock.told();
  takeTurn(page, before);
  settle(isTyped || hasKeyboard);
  document.getElementById(box)?.focus({ preventScroll: true });
});

// The second half of a double tap would land on a choice of the next turn.
document.addEventListener(
  "click",
  (event) => event.detail > 1 && targetOf(event, ".move button") && event.preventDefault(),
);

/** @returns {(Game & {time?: KeptTime}) | undefined} the game of a long link, that of this tab, or else the last played */
function gameToOpen() {
  const [shown, asked] = [currentGame(), new URLSearchParams(location.search)];
  const inLink = new URLSearchParams(location.hash.slice(1));
  if (inLink.has("seed"))
    return { action: shown.action, seed: inLink.get("seed") ?? "", commands: inLink.get("commands") ?? "" };
  if (history.state?.action) return history.state;
  // Anything else in a query was added on the way, as Facebook adds its `fbclid`.
  if (shown.commands || ["seed", "commands", "command", "view"].some((name) => asked.has(name))) return undefined;
  const namesARevision = location.href.split(/[?#]/)[0] === shown.action;
  return games.all().find((saved) => !namesARevision || saved.action === shown.action);
}

/**
 * It insists on a link that is down, so that the player does not start again for that.
 * @param {Game & {time?: KeptTime}} game
 */
async function open(game) {
  root.inert = true;
  const page = await play(game.action, new URLSearchParams({ seed: game.seed, commands: game.commands }));
  if (page === offline) {
    notify(offline);
    setTimeout(open, BEFORE_RETRYING, game);
    return;
  }
  notify(typeof page === "string" ? `${dataOf(root, "notResumed")} ${page}` : null);
  if (typeof page !== "string") {
    root.innerHTML = byId("play", page).innerHTML;
    clock.restore(game.time);
    remember();
  }
  root.inert = false;
  settle(hasKeyboard);
}

// A long link that is pasted on this very page loads nothing by itself.
addEventListener("hashchange", () => location.hash.includes("seed=") && location.reload());

clock.onChange = remember;

const earlier = gameToOpen();
if (earlier && (earlier.commands || earlier.time?.passed || earlier.time?.isPaused)) open(earlier);
else settle(hasKeyboard);
