// The editor's text: its history, its copy in the browser's storage, and the server's reading of it.

/**
 * @typedef {object} Preview
 * @property {string} svg
 * @property {number} steps
 * @property {string | null} opening the title and the position in strict form, while there is no action
 * @property {string} findings HTML from the server
 */

export class Draft {
  /** @type {string[]} */
  #history = [];
  #storageKey = `pasapas-draft:${location.pathname}${location.search}`;
  /** @type {{text: string, preview: Preview} | null} */
  #known = null;
  /** @type {Promise<Preview | null> | null} */
  #request = null;

  /**
   * @param {HTMLTextAreaElement} field
   * @param {string} previewUrl
   * @param {(preview: Preview | null) => void} show called with null if the server does not answer
   */
  constructor(field, previewUrl, show) {
    Object.assign(this, { field, previewUrl, show });
    try {
      field.value = localStorage.getItem(this.#storageKey) ?? field.value;
    } catch {
      // Storage can be turned off; the editor works without it.
    }
    field.addEventListener("focus", () => this.#history.push(field.value));
    field.addEventListener("input", () => this.#changed());
  }

  get text() {
    return this.field.value;
  }

  set text(text) {
    this.#history.push(this.text);
    this.#write(text);
  }

  undo() {
    while (this.#history.at(-1) === this.text) this.#history.pop();
    // After a reload there is no history, so the last line goes, down to the position.
    const withoutLastAction = this.#known?.preview.steps ? this.text.trimEnd().replace(/(?<=\n).*$/, "") : this.text;
    this.#write(this.#history.pop() ?? withoutLastAction);
  }

  /**
   * The server's reading of the text as it is now. There is never more than one request at a time.
   * @returns {Promise<Preview | null>}
   */
  preview() {
    this.#request ??= this.#catchUp().finally(() => {
      this.#request = null;
    });
    return this.#request;
  }

  async #catchUp() {
    await Promise.resolve();
    while (this.#known?.text !== this.text) {
      const text = this.text;
      const response = await fetch(this.previewUrl, { method: "POST", body: text }).catch(() => null);
      const wait = Number(response?.headers.get("Retry-After"));
      if (wait) {
        await new Promise((resolve) => setTimeout(resolve, 1000 * wait));
      } else if (response?.ok) {
        this.#known = { text, preview: await response.json() };
        this.show(this.#known.preview);
      } else {
        this.show(null);
        return null;
      }
    }
    return this.#known.preview;
  }

  /** @param {string} text */
  #write(text) {
    this.field.value = text;
    this.field.scrollTop = this.field.scrollHeight;
    this.#changed();
  }

  #changed() {
    try {
      localStorage.setItem(this.#storageKey, this.text);
    } catch {
      // As above.
    }
    this.preview();
  }
}
