// The editor's text: its history, and the server's reading of it.

/**
 * @typedef {object} Preview
 * @property {string} svg
 * @property {number} steps
 * @property {string | null} opening the title and the position in strict form, while there is no action
 * @property {string} findings HTML from the server
 *
 * @typedef {object} Shape what must be known of a text in order to add to it
 * @property {boolean} hasSteps
 * @property {string | null} opening
 */

/** An action at the start of a line, in which only `=` may have spaces around it. */
const ACTION = /^\s*[hvc]?[a-i][1-9](\s*=\s*[1-9]|[srbvn+-][1-9]|[dl])(?=\s|$)/i;

export class LogText {
  /** @type {string[]} */
  #undone = [];
  /** @type {string[]} */
  #earlier = [];
  /** What the last change came from. A run of changes from one source is undone as one. */
  #source = null;
  /** The text after the last change, which typing in the box has already replaced when we hear of it. */
  #last;
  /** @type {{text: string, shape: Shape} | null} */
  #known = null;
  /** @type {string | null} */
  #previewed = null;
  /** @type {Promise<void> | null} */
  #request = null;

  /**
   * @param {HTMLTextAreaElement} field
   * @param {string} previewUrl
   * @param {(preview: Preview | null) => void} show called with null if the server does not answer
   * @param {() => void} onChange
   */
  constructor(field, previewUrl, show, onChange) {
    Object.assign(this, { field, previewUrl, show, onChange });
    this.#last = field.value;
    field.addEventListener("input", () => this.#record(field));
    field.addEventListener("blur", () => (this.#source = null));
  }

  get text() {
    return this.field.value;
  }

  /**
   * @param {string} text
   * @param {Shape} shape its writer knows it, so the next key need not wait for the server
   * @param {unknown} [source]
   */
  write(text, shape, source = null) {
    this.#known = { text, shape };
    if (text === this.text) return;
    this.#display(text);
    this.#record(source);
  }

  async undo() {
    let text = this.#earlier.pop();
    // After a reload there is no history, so the last line goes, down to the position.
    if (text === undefined && (await this.shape()).hasSteps) text = this.#splitLastLine().before;
    if (text === undefined) return;
    this.#undone.push(this.text);
    this.#travelTo(text);
  }

  redo() {
    if (this.#undone.length === 0) return;
    this.#earlier.push(this.text);
    this.#travelTo(this.#undone.pop());
  }

  /** @returns {Promise<Shape>} */
  async shape() {
    if (this.#known?.text !== this.text) await this.refresh();
    if (this.#known?.text === this.text) return this.#known.shape;
    // The server is not answering, so this is a guess.
    const { before, line } = this.#splitLastLine();
    return { hasSteps: before.trim() !== "" && ACTION.test(line), opening: null };
  }

  /** @returns {{before: string, action: string, comment: string}} the last line, and all that is above it */
  lastStep() {
    const { before, line } = this.#splitLastLine();
    const [action] = line.match(ACTION) ?? line.match(/^\s*\S*/);
    return { before, action, comment: line.slice(action.length).trim() };
  }

  /** Shows the server's reading of the text as it is now. There is never more than one request at a time. */
  refresh() {
    this.#request ??= this.#catchUp().finally(() => {
      this.#request = null;
    });
    return this.#request;
  }

  async #catchUp() {
    // Keys that are waiting in line get to write first.
    await Promise.resolve();
    while (this.#previewed !== this.text || this.#known?.text !== this.text) {
      const text = this.text;
      const response = await fetch(this.previewUrl, { method: "POST", body: text }).catch(() => null);
      const secondsToWait = Number(response?.headers.get("Retry-After"));
      if (secondsToWait) {
        await new Promise((resolve) => setTimeout(resolve, 1000 * secondsToWait));
        continue;
      }
      const preview = response?.ok ? await response.json().catch(() => null) : null;
      this.show(preview);
      if (!preview) return;
      this.#previewed = text;
      if (text === this.text) this.#known = { text, shape: { hasSteps: preview.steps > 0, opening: preview.opening } };
    }
  }

  #splitLastLine() {
    const text = this.text.trimEnd();
    const start = text.lastIndexOf("\n") + 1;
    return { before: text.slice(0, start), line: text.slice(start) };
  }

  /** @param {unknown} source */
  #record(source) {
    if (source === null || source !== this.#source) this.#earlier.push(this.#last);
    this.#source = source;
    this.#undone = [];
    this.#changed();
  }

  /** @param {string} text */
  #travelTo(text) {
    this.#source = null;
    this.#display(text);
    this.#changed();
  }

  /** @param {string} text */
  #display(text) {
    this.field.value = text;
    this.field.scrollTop = this.field.scrollHeight;
  }

  #changed() {
    this.#last = this.text;
    this.onChange();
    this.refresh();
  }
}
