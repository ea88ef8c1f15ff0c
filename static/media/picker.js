// The list of a scenario's pictures and sounds: those that are published, and those that wait to be sent.

import * as shelter from "./shelter.js";
import { isZip, unzip } from "./unzip.js";

const [PICTURE, SOUND] = [/\.(png|jpe?g|jfif|gif|webp)$/i, /\.(mp3|ogg|oga|opus|wav|flac|m4a)$/i];

/**
 * @typedef {object} Medium
 * @property {string} name
 * @property {string} url
 * @property {boolean} isPicture
 * @property {File} [file] only while it waits to be sent
 * @property {string} [id] under which the browser keeps that file
 *
 * @typedef {{waiting: string[], removed: string[]}} Choices ids of files, and names of published media
 */

/** @param {{name: string}} file The server has the last word, and goes by the content. */
export const isMedium = ({ name }) => PICTURE.test(name) || SOUND.test(name);

/** @param {string} name */
const keyOf = (name) => name.normalize().toLowerCase();

/**
 * @param {Medium} medium
 * @returns {HTMLElement}
 */
export function preview({ url: src, isPicture }) {
  if (isPicture) return Object.assign(document.createElement("img"), { loading: "lazy", src, alt: "" });
  return Object.assign(document.createElement("audio"), { preload: "none", src, controls: true });
}

export class MediaPicker {
  /** @type {Medium[]} */
  media;
  /** @type {string[]} */
  removed = [];
  /** @type {Promise<unknown>} Files are added in turn, and a form waits for this before it is sent. */
  settled = Promise.resolve();
  /** @type {() => void} */
  onChange = () => {};
  /** @type {(markup: string) => void} */
  onInsert = () => {};
  /** @type {Map<Medium, HTMLElement>} A row is made once, so that a sound goes on playing. */
  #rows = new Map();
  /** @type {string[]} The ids of files that are still being read back, which a draft must not lose. */
  #expected = [];
  #additionsUnderWay = 0;
  /** @type {File | null} */
  #zipTaken = null;

  /**
   * @param {HTMLElement} root
   * @param {Choices} [earlier] those of a draft
   */
  constructor(root, earlier = { waiting: [], removed: [] }) {
    this.root = root;
    this.removed = earlier.removed;
    this.media = JSON.parse(root.dataset.published).filter(({ name }) => !this.removed.includes(name));
    const input = root.querySelector("input[type=file]");
    // From here on the script sends the files, so the form's other buttons do not.
    input.removeAttribute("name");
    input.addEventListener("change", () => {
      this.add([...input.files]);
      input.value = "";
    });
    this.#draw();
    this.#expected = [...earlier.waiting, ...shelter.takeOver()];
    if (this.#expected.length > 0) this.settled = this.#restore();
    shelter.sweep();
  }

  async #restore() {
    for (const id of this.#expected) {
      const file = await shelter.find(id);
      if (file) this.#put(file, id);
    }
    this.#expected = [];
    this.#changed();
  }

  /** @returns {File[]} */
  get waiting() {
    return this.media.map(({ file }) => file).filter(Boolean);
  }

  /** @returns {boolean} whether files wait to be sent, or will once they are read */
  get hasFilesToSend() {
    return this.waiting.length + this.#expected.length + this.#additionsUnderWay > 0;
  }

  /** @returns {Choices} */
  get choices() {
    return { waiting: [...new Set([...this.#expected, ...this.media.map(({ id }) => id).filter(Boolean)])], removed: this.removed };
  }

  /**
   * Lets a form go to another page, which then starts with the files that wait here.
   * @param {SubmitEvent} event
   * @param {File} [zip] one that the form holds, whose media the server will not send back
   */
  async leaveBy(event, zip) {
    if (zip && zip !== this.#zipTaken) {
      event.preventDefault();
      this.#zipTaken = zip;
      // These files belong to the next page, so they must not make a draft of this one.
      this.onChange = () => {};
      this.add([zip]);
      await this.settled;
      // A form cannot be sent again from within its own event.
      setTimeout(() => event.target.requestSubmit(event.submitter));
    } else {
      shelter.handOver(this.choices.waiting);
    }
  }

  /** @param {File[]} files a ZIP stands for the media in it */
  add(files) {
    this.#additionsUnderWay += 1;
    this.settled = this.settled.then(async () => {
      const problems = [];
      const accepts = (name, bytes) => {
        const problem = this.#problemWith(name, bytes);
        if (problem) problems.push(problem.replace("%", () => name));
        return !problem;
      };
      const accepted = files.filter((file) => !isZip(file) && accepts(file.name, file.size));
      for (const zip of files.filter(isZip)) {
        try {
          accepted.push(...(await unzip(zip, (name, bytes) => isMedium({ name }) && accepts(name, bytes))));
        } catch {
          problems.push(this.root.dataset.badZip);
        }
      }
      for (const file of accepted) {
        const id = await shelter.keep(file);
        if (!id) problems.push(this.root.dataset.notKept);
        this.#put(file, id);
      }
      Object.assign(this.root.querySelector(".media-problem"), { hidden: problems.length === 0, textContent: [...new Set(problems)].join("\n") });
      this.#additionsUnderWay -= 1;
      this.#changed();
    });
  }

  /**
   * @param {string} name
   * @param {number} bytes
   * @returns {string | null} with `%` for the name
   */
  #problemWith(name, bytes) {
    const { wrongType, tooLarge, largestPicture, largestSound } = this.root.dataset;
    if (!isMedium({ name })) return wrongType;
    return bytes > Number(PICTURE.test(name) ? largestPicture : largestSound) ? tooLarge : null;
  }

  /**
   * @param {File} file
   * @param {string | undefined} id
   */
  #put(file, id) {
    const name = file.name.normalize();
    this.media = this.media.filter((other) => keyOf(other.name) !== keyOf(name));
    this.media.push({ name, url: URL.createObjectURL(file), isPicture: PICTURE.test(name), file, id });
  }

  /** @param {Medium} medium */
  #remove(medium) {
    this.media = this.media.filter((other) => other !== medium);
    const published = JSON.parse(this.root.dataset.published).find(({ name }) => keyOf(name) === keyOf(medium.name));
    if (published) this.removed = [...this.removed, published.name];
    this.#changed();
  }

  #changed() {
    this.#draw();
    this.onChange();
  }

  #draw() {
    for (const [medium, row] of this.#rows) {
      if (!this.media.includes(medium)) row.remove();
    }
    for (const medium of this.media.filter((medium) => !this.#rows.has(medium))) {
      const row = this.root.querySelector("template").content.firstElementChild.cloneNode(true);
      row.prepend(preview(medium));
      row.querySelector(".name").textContent = medium.name;
      row.querySelector(".remove").addEventListener("click", () => this.#remove(medium));
      row.querySelector(".insert")?.addEventListener("click", (event) => {
        if (event.detail <= 1) this.onInsert(medium.isPicture ? `[[${medium.name}]]` : `<<${medium.name}>>`);
      });
      this.root.querySelector(".media-list").append(row);
      this.#rows.set(medium, row);
    }
  }

  /** @param {{missing_media: string[], unused_media: number[]}} use what the text makes of them */
  showUse({ missing_media: missing, unused_media: unused }) {
    this.media.forEach((medium, position) => (this.#rows.get(medium).querySelector(".unused").hidden = !unused.includes(position)));
    const banner = this.root.querySelector(".media-missing");
    banner.hidden = missing.length === 0;
    banner.querySelector("b").textContent = missing.join(", ");
  }
}
