// The box that holds the last step's comment. Each letter goes straight into the log, so there is nothing to confirm.

export class CommentBox {
  /** False while the box may not show the comment that the last step has. */
  #isUpToDate = false;
  /** @type {string | null} a comment that someone typed after without having seen it */
  #unseen = null;

  /**
   * @param {HTMLInputElement} box
   * @param {HTMLInputElement} waiting keeps words that were typed before there was any action
   * @param {import("./log-text.js").LogText} log
   */
  constructor(box, waiting, log) {
    Object.assign(this, { box, waiting, log });
  }

  get hasWaitingWords() {
    return this.waiting.value !== "";
  }

  /** @returns {() => Promise<void>} what writes the words that are in the box now, once their turn comes */
  writer() {
    const [typed, wasUpToDate] = [this.box.value.trim(), this.#isUpToDate];
    return async () => {
      const shape = await this.log.shape();
      this.waiting.value = shape.hasSteps ? "" : typed;
      if (!shape.hasSteps) return;
      const { before, action, comment } = this.log.lastStep();
      if (!wasUpToDate) this.#unseen ??= comment;
      const line = [action, !wasUpToDate && this.#unseen, typed].filter(Boolean).join(" ");
      this.log.write(`${before}${line}\n`, shape, this);
    };
  }

  /** @returns {string} the words that were waiting for an action */
  takeWaitingWords() {
    const words = this.waiting.value;
    this.waiting.value = "";
    return words;
  }

  /**
   * Empties the box at once, since the next letters can come before the server's answer does.
   * @param {boolean} isNewStep whether the last step is about to be one with no comment
   */
  lastStepWillChange(isNewStep) {
    this.box.value = "";
    this.#isUpToDate = isNewStep && !this.hasWaitingWords;
    this.#unseen = null;
  }

  /** @param {import("./log-text.js").Shape} shape */
  show({ hasSteps }) {
    const words = hasSteps && !this.hasWaitingWords ? this.log.lastStep().comment : this.waiting.value;
    // A space that was just typed is not in the log yet, and must stay in the box.
    if (this.box.value.trim() !== words) this.box.value = words;
    this.#isUpToDate = !this.hasWaitingWords;
    this.#unseen = null;
  }
}
