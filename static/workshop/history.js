// Undo and redo. A browser forgets its own once a script changes the text, and a phone has no key for it.

/** Typing that pauses for less than this, in milliseconds, is undone at once. */
const PAUSE = 800;
const MOST_CHANGES = 500;

/** @typedef {{start: number, removed: string, inserted: string}} Change */

/**
 * @param {string} before
 * @param {string} after
 * @returns {Change} the one stretch of text outside which they are the same
 */
function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  // A slice would keep the whole of each text in memory, so it is copied.
  const copy = (text) => [...text.slice(start, text.length - end)].join("");
  return { start, removed: copy(before), inserted: copy(after) };
}

export class History {
  /** @type {Change[]} */
  #done = [];
  /** @type {Change[]} */
  #undone = [];
  /** The text before the typing that is going on. */
  #settled;
  #current;
  #typedAt = 0;

  /** @param {string} text */
  constructor(text) {
    this.#settled = this.#current = text;
  }

  /**
   * @param {string} text
   * @param {boolean} isTyped if not, it is a step of its own
   */
  record(text, isTyped) {
    if (!isTyped || Date.now() - this.#typedAt > PAUSE) this.#settle();
    this.#typedAt = isTyped ? Date.now() : 0;
    this.#current = text;
    this.#undone = [];
  }

  undo() {
    this.#settle();
    return this.#revert(this.#done, this.#undone);
  }

  redo() {
    return this.#revert(this.#undone, this.#done);
  }

  #settle() {
    if (this.#current !== this.#settled) this.#done.push(difference(this.#settled, this.#current));
    if (this.#done.length > MOST_CHANGES) this.#done.shift();
    this.#settled = this.#current;
  }

  /**
   * @param {Change[]} from
   * @param {Change[]} to
   * @returns {{text: string, caret: number} | null} null if there is nothing to revert
   */
  #revert(from, to) {
    if (from.length === 0) return null;
    const { start, removed, inserted } = from.pop();
    to.push({ start, removed: inserted, inserted: removed });
    const text = this.#current.slice(0, start) + removed + this.#current.slice(start + inserted.length);
    this.#settled = this.#current = text;
    return { text, caret: removed.includes("\n") ? start : start + removed.length };
  }
}
