// The game beside the text. It is only a seed and some commands, which the server plays on the draft.

/** @typedef {{seed: number, commands: string}} Game `commands` has one a line */

const newSeed = () => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

export class GamePane {
  /** @type {Game} */
  game;
  /** Whether the next game to be shown has a turn that the author has not seen. */
  #hasNewTurn = true;
  #html = "";
  /** @type {() => void} */
  onChange = () => {};

  /**
   * @param {HTMLElement} root any form in it that holds a game, such as "Replay this path", opens it here
   * @param {Game} [game]
   */
  constructor(root, game = { seed: newSeed(), commands: "" }) {
    this.game = game;
    root.addEventListener("submit", (event) => {
      const fields = new FormData(event.target, event.submitter);
      if (!fields.has("seed")) return;
      event.preventDefault();
      const typed = document.getElementById("command");
      // What is typed goes after all that came before, even if the server has not answered that yet.
      const isTyped = event.target.contains(typed);
      const earlier = isTyped ? this.game.commands : fields.get("commands");
      if (isTyped) typed.value = "";
      this.open({ seed: Number(fields.get("seed")), commands: `${earlier}\n${fields.get("command") ?? ""}`.trim() });
    });
    document.getElementById("restart").addEventListener("click", () => this.open({ seed: newSeed(), commands: "" }));
    document.getElementById("reroll").addEventListener("click", () => this.open({ ...this.game, seed: newSeed() }));
  }

  /** @param {Game} game */
  open(game) {
    this.game = game;
    this.#hasNewTurn = true;
    this.onChange();
  }

  /** @param {{game: string, game_problem: string | null}} preview */
  show({ game: html, game_problem: problem }) {
    Object.assign(document.getElementById("game-problem"), { hidden: !problem, textContent: problem });
    const holder = document.getElementById("game");
    if (html !== this.#html) {
      const [typed, focused] = [document.getElementById("command")?.value ?? "", document.activeElement];
      const hadFocus = holder.contains(focused);
      holder.innerHTML = this.#html = html;
      const field = document.getElementById("command");
      if (field) field.value = typed;
      // After a button, the focus goes to the new turn, so that a phone's keyboard stays away.
      if (hadFocus) ((focused.id === "command" && field) || document.getElementById("now"))?.focus({ preventScroll: true });
    }
    if (this.#hasNewTurn) this.scrollToLastTurn();
    this.#hasNewTurn = false;
  }

  scrollToLastTurn() {
    const [pane, last] = [document.getElementById("pane-game"), document.getElementById("now")];
    if (last) pane.scrollTop += last.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 4;
  }
}
