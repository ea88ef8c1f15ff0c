// The player's view. The server plays each turn; this adds it to the page, and keeps the game for a return.

import { dataOf, find, findAll, targetOf } from "../site/dom.js";
import { notify } from "../site/notice.js";
import { listGames } from "./game-list.js";
import { SavedGames, isSameGame } from "./saved-games.js";
import { playSoundsOf } from "./sounds.js";

/** @import { Game } from "./saved-games.js" */

/** In milliseconds. */
const [PATIENCE, BEFORE_RETRYING] = [30_000, 2_000];
/** On a touch screen, a focused box brings up a keyboard that hides the story. */
const hasKeyboard = !matchMedia("(pointer: coarse)").matches;
const root = find("#play", HTMLElement);
const games = new SavedGames(dataOf(root, "scenario"));
const offline = dataOf(root, "offline");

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
  history.replaceState(currentGame(), "", currentGame().action);
}

/**
 * @param {string} action
 * @param {URLSearchParams} fields
 * @returns {Promise<Document | string>} the page, or why there is none
 */
async function play(action, fields) {
  root.ariaBusy = "true";
  try {
    const address = `${action}?lang=${document.documentElement.lang}`;
    const response = await fetch(address, { method: "POST", body: fields, signal: AbortSignal.timeout(PATIENCE) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return response.ok ? page : (page.querySelector("main h1 + p")?.textContent ?? offline);
  } catch {
    return offline;
  } finally {
    root.ariaBusy = "false";
  }
}

/** @param {Document} page Only its last turn is added, so that sounds play on and the keyboard stays. */
function showTurn(page) {
  const [turn, doubt] = [byId("now", page), page.getElementById("doubt")];
  for (const id of ["moves", "extras", "same-game", "other-view"]) byId(id).replaceWith(byId(id, page));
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
  byId("announcer").textContent = (doubt ?? byId("now")).innerText;
}

/** @param {boolean} wantsFocus */
function settle(wantsFocus) {
  find("#game-link", HTMLInputElement).value ||= longLink();
  listGames(games, currentGame(), open);
  const focused = document.getElementById("play-again") ?? (wantsFocus ? commandBox() : byId("now"));
  focused.focus({ preventScroll: true });
  const doubt = document.getElementById("doubt");
  if (!currentGame().commands && !doubt) return;
  // The choices come into sight, unless that would push the start of the turn out of it.
  for (const part of [byId("extras"), doubt ?? byId("now").firstElementChild])
    part?.scrollIntoView({ block: "nearest" });
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.matches(".move")) return;
  event.preventDefault();
  if (root.ariaBusy === "true") return;
  const entries = [...new FormData(form, event.submitter)].map(([name, value]) => [name, String(value)]);
  const [fields, before, isTyped] = [new URLSearchParams(entries), currentGame(), form.id === "typing"];
  if (isTyped) fields.set("commands", before.commands);
  const box = document.activeElement?.matches("[name=answer]") ? document.activeElement.id : "";
  const page = await play(form.action, fields);
  notify(typeof page === "string" ? page : null);
  if (typeof page === "string") return;
  // Whatever was typed while the server answered is the start of the next command.
  if (isTyped) commandBox().value = commandBox().value.replace(fields.get("command") ?? "", "");
  showTurn(page);
  if (!isSameGame(before, currentGame())) games.save(currentGame(), before);
  remember();
  settle(isTyped || hasKeyboard);
  document.getElementById(box)?.focus({ preventScroll: true });
});

// The second half of a double tap would land on a choice of the next turn.
document.addEventListener(
  "click",
  (event) => event.detail > 1 && targetOf(event, ".move button") && event.preventDefault(),
);

/** @returns {Game | undefined} the game of a long link, that of this tab, or else the last played */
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

/** @param {Game} game It insists on a link that is down, so that the player does not start again for that. */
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
    remember();
  }
  root.inert = false;
  settle(hasKeyboard);
}

// A long link that is pasted on this very page loads nothing by itself.
addEventListener("hashchange", () => location.hash.includes("seed=") && location.reload());

const earlier = gameToOpen();
if (earlier?.commands) open(earlier);
else settle(hasKeyboard);
