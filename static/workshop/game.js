// The game beside the text. It is only a seed and some commands, which the server plays on the draft.

import { dataOf, find } from "../site/dom.js";

/** @import { DraftGame, View, WorkshopPreview } from "../server.js" */

/** It begins a line that the server is to understand as it would a player's. */
const AS_TYPED = "> ";

/** Each holds two copies of the text. */
const MOST_REWORDINGS = 30;

const newSeed = () => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

export class GamePane {
  /** @type {DraftGame} */
  game;
  /** @type {View} */
  view = "author";
  /** Whether the next game to be shown has a turn that the author has not seen. */
  #hasNewTurn = true;
  #html = "";
  #wasViewChosen = false;
  /** @type {{text: string, commands: string}[][]} the game before and after each edit that has reworded it */
  #rewordings = [];
  #holder = find("#game", HTMLElement);
  #otherView = find("#other-view", HTMLElement);
  /** @type {() => void} */
  onChange = () => {};

  /**
   * @param {HTMLElement} root any form in it that holds a game, such as "Replay this path", opens it here
   * @param {DraftGame} [game]
   */
  constructor(root, game = { seed: newSeed(), commands: "" }) {
    this.game = game;
    root.addEventListener("submit", (event) => this.#submit(event));
    find("#restart", HTMLElement).addEventListener("click", () => this.open({ seed: newSeed(), commands: "" }));
    find("#reroll", HTMLElement).addEventListener("click", () => this.open({ ...this.game, seed: newSeed() }));
    this.#otherView.addEventListener("click", () => {
      this.#wasViewChosen = true;
      this.#showAs(this.view === "author" ? "player" : "author");
      this.open({ ...this.game });
    });
  }

  /**
   * Takes the commands as an edit has reworded them. Any that were played since come after them.
   * @param {{text: string, commands: string}} before
   * @param {{text: string, commands: string}} after
   */
  follow(before, after) {
    if (before.commands === after.commands) return;
    this.#rewordings = [...this.#rewordings.slice(-MOST_REWORDINGS), [before, after]];
    this.#reword(before, after);
  }

  /**
   * Takes a rewording back, or makes it again, if the text has just gone over the edit that made it.
   * @param {string} from
   * @param {string} to
   */
  travel(from, to) {
    const both = this.#rewordings.flatMap((pair) => [pair, pair.toReversed()]);
    const crossed = both.findLast(([one, other]) => one.text === from && other.text === to);
    if (crossed) this.#reword(crossed[0], crossed[1]);
  }

  /**
   * @param {{commands: string}} before
   * @param {{commands: string}} after
   */
  #reword(before, after) {
    if (!this.game.commands.startsWith(before.commands)) return;
    this.game = { ...this.game, commands: after.commands + this.game.commands.slice(before.commands.length) };
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const fields = new FormData(form, event.submitter);
    if (!fields.has("seed")) return;
    event.preventDefault();
    const typed = form.querySelector("#command");
    if (typed instanceof HTMLInputElement) typed.value = "";
    // What is typed goes after all that came before, even if the server has not answered that yet.
    const earlier = typed ? this.game.commands : fields.get("commands");
    const next = `${fields.get("command") ?? ""} ${fields.get("answer") ?? ""}`.trim();
    const sign = form.matches(".typed-by-player") ? AS_TYPED : "";
    if (!this.#holder.contains(form)) this.#showAs(fields.get("view") === "player" ? "player" : "author");
    this.open({ seed: Number(fields.get("seed")), commands: `${earlier}\n${sign}${next}`.trim() });
  }

  /**
   * Until the author chooses a view, forms go with the player's, which has no notation either.
   * @param {boolean} showsForm
   * @returns {boolean} whether the view has changed
   */
  suit(showsForm) {
    const before = this.view;
    if (!this.#wasViewChosen) this.#showAs(showsForm ? "player" : "author");
    return this.view !== before;
  }

  /** @param {View} view */
  #showAs(view) {
    this.view = view;
    this.#otherView.textContent = dataOf(this.#otherView, view === "author" ? "player" : "author");
  }

  /** @param {DraftGame} game */
  open(game) {
    this.game = game;
    this.#hasNewTurn = true;
    this.onChange();
  }

  /** @param {WorkshopPreview} preview of the game as it stands */
  show({ game: html, game_problem: problem, has_dice: hasDice }) {
    find("#reroll", HTMLElement).hidden = !hasDice;
    Object.assign(find("#game-problem", HTMLElement), { hidden: !problem, textContent: problem });
    if (html !== this.#html) this.#replace(html);
    // The lines that were typed are now the bot's own commands, but for a last one that is still in doubt.
    const understood = this.#holder.querySelector("#typing [name=commands]");
    if (understood instanceof HTMLInputElement && this.game.commands.includes(AS_TYPED)) {
      const last = this.#holder.querySelector("#doubt") ? this.game.commands.split("\n").at(-1) : "";
      this.game.commands = `${understood.value}\n${last}`.trim();
    }
    if (this.#hasNewTurn) this.scrollToLastTurn();
    this.#hasNewTurn = false;
  }

  /** @param {string} html */
  #replace(html) {
    const box = () => /** @type {HTMLInputElement | null} */ (this.#holder.querySelector("#command"));
    const [typed, focused] = [box()?.value ?? "", document.activeElement];
    const [hadFocus, wasCheating] = [
      this.#holder.contains(focused),
      Boolean(this.#holder.querySelector("#cheats[open]")),
    ];
    this.#holder.innerHTML = this.#html = html;
    this.#holder.querySelector("#cheats")?.toggleAttribute("open", wasCheating);
    const field = box();
    if (field) field.value = typed;
    // After a button, the focus goes to the new turn, so that a phone's keyboard stays away.
    if (hadFocus)
      ((focused?.id === "command" && field) || document.getElementById("now"))?.focus({ preventScroll: true });
  }

  scrollToLastTurn() {
    const [pane, last] = [
      find("#pane-game", HTMLElement),
      document.getElementById("doubt") ?? document.getElementById("now"),
    ];
    if (last)
      pane.scrollTop += last.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 4;
  }
}
