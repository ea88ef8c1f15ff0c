// The list of a scenario's pictures and sounds: those that are published, and those that wait to be sent.

import { dataOf, find } from "../site/dom.js";
import { Intake, isPicture } from "./intake.js";
import * as shelter from "./shelter.js";

/** @import { PublishedMedium, RebasedMedia } from "../server.js" */

/**
 * @typedef {PublishedMedium & {file?: File, id?: string}} Medium
 *   One that waits to be sent has its `file`, and the `id` under which the browser keeps it.
 * @typedef {{waiting: string[], removed: string[]}} Choices ids of files, and names of published media
 */

/**
 * @param {string} one
 * @param {string} other
 */
function isSameName(one, other) {
  return one.normalize().toLowerCase() === other.normalize().toLowerCase();
}

/**
 * @param {Medium} medium
 * @returns {HTMLElement}
 */
export function preview({ url: src, is_picture }) {
  if (is_picture) return Object.assign(document.createElement("img"), { loading: "lazy", src, alt: "" });
  return Object.assign(document.createElement("audio"), { preload: "none", src, controls: true });
}

/**
 * What stands for a medium in a scenario's text.
 * @param {Medium} medium
 */
export function markupOf({ name, is_picture }) {
  return is_picture ? `[[${name}]]` : `<<${name}>>`;
}

/**
 * It throws if a published medium cannot be fetched.
 * @param {Medium} medium
 * @returns {Promise<File>}
 */
export async function fileOf({ name, url, file }) {
  if (file) return new File([file], name);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  return new File([await response.blob()], name);
}

export class MediaPicker {
  /** @type {Medium[]} */
  media = [];
  /** @type {string[]} */
  removed = [];
  /** @type {Promise<unknown>} Files are added in turn, and a form waits for this before it is sent. */
  settled = Promise.resolve();
  /** @type {() => void} */
  onChange = () => {};
  /** @type {(markup: string) => void} */
  onInsert = () => {};
  /** @type {PublishedMedium[]} The media of the revision that the draft builds on. */
  #published = [];
  /** @type {Map<Medium, HTMLElement>} A row is made once, so that a sound goes on playing. */
  #rows = new Map();
  /** @type {string[]} The ids of files that are still being read back, which a draft must not lose. */
  #expected;
  #additionsUnderWay = 0;
  /** @type {File | null} */
  #zipTaken = null;

  /**
   * @param {HTMLElement} root
   * @param {Choices} [earlier] those of a draft
   */
  constructor(root, earlier = { waiting: [], removed: [] }) {
    this.root = root;
    this.buildOn(JSON.parse(dataOf(root, "published")), earlier.removed);
    const input = find("input[type=file]", HTMLInputElement, root);
    // From here on the script sends the files, so the form's other buttons do not.
    input.removeAttribute("name");
    input.addEventListener("change", () => {
      this.add([...(input.files ?? [])]);
      input.value = "";
    });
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
    return this.media.flatMap(({ file }) => file ?? []);
  }

  /** @returns {boolean} whether files wait to be sent, or will once they are read */
  get hasFilesToSend() {
    return this.waiting.length + this.#expected.length + this.#additionsUnderWay > 0;
  }

  /** @returns {Choices} */
  get choices() {
    const ids = new Set([...this.#expected, ...this.media.flatMap(({ id }) => id ?? [])]);
    return { waiting: [...ids], removed: this.removed };
  }

  /**
   * Lists a revision's media, apart from those that the draft removes or replaces.
   * @param {PublishedMedium[]} published
   * @param {string[]} removed
   */
  buildOn(published, removed) {
    const waiting = this.media.filter(({ file }) => file);
    const leftOut = [...removed, ...waiting.map(({ name }) => name)];
    this.#published = published;
    this.removed = removed;
    this.media = [...published.filter(({ name }) => !leftOut.some((other) => isSameName(name, other))), ...waiting];
    this.#draw();
  }

  /**
   * Does to the waiting files what a merge has done to them on the server.
   * @param {RebasedMedia} merge
   */
  follow({ dropped, renamed, brought_back }) {
    this.#addInTurn(async (intake) => {
      for (const medium of this.media.filter(({ file }) => file)) {
        const [, newName] = renamed.find(([name]) => isSameName(name, medium.name)) ?? [];
        if (newName) await intake.take(await fileOf({ ...medium, name: newName }));
        if (newName || dropped.some((name) => isSameName(name, medium.name))) this.#drop(medium);
      }
      for (const medium of brought_back) {
        const file = await fileOf(medium).catch(() => null);
        if (file) intake.accepted.push(file);
        else intake.problems.add(dataOf(this.root, "offline"));
      }
    });
  }

  /**
   * Lets a form go to another page, which then starts with the files that wait here.
   * @param {HTMLFormElement} form
   * @param {SubmitEvent} event
   * @param {File} [zip] one that the form holds, whose media the server will not send back
   */
  async leaveBy(form, event, zip) {
    if (!zip || zip === this.#zipTaken) return shelter.handOver(this.choices.waiting);
    event.preventDefault();
    this.#zipTaken = zip;
    // These files belong to the next page, so they must not make a draft of this one.
    this.onChange = () => {};
    this.add([zip]);
    await this.settled;
    // A form cannot be sent again from within its own event.
    setTimeout(() => form.requestSubmit(event.submitter));
  }

  /** @param {File[]} files a ZIP stands for the media in it */
  add(files) {
    this.#addInTurn(async (intake) => {
      for (const file of files) await intake.take(file);
    });
  }

  /** @param {(intake: Intake) => Promise<void>} gather */
  #addInTurn(gather) {
    this.#additionsUnderWay += 1;
    this.settled = this.settled.then(async () => {
      const intake = new Intake(this.root);
      await gather(intake);
      for (const file of intake.accepted) {
        const id = await shelter.keep(file);
        if (!id) intake.problems.add(dataOf(this.root, "notKept"));
        this.#put(file, id);
      }
      const banner = find(".media-problem", HTMLElement, this.root);
      banner.hidden = intake.problems.size === 0;
      banner.textContent = [...intake.problems].join("\n");
      this.#additionsUnderWay -= 1;
      this.#changed();
    });
  }

  /**
   * @param {File} file
   * @param {string | undefined} id
   */
  #put(file, id) {
    const name = file.name.normalize();
    this.media = this.media.filter((other) => !isSameName(other.name, name));
    this.media.push({ name, url: URL.createObjectURL(file), is_picture: isPicture(file), file, id });
  }

  /** @param {Medium} medium */
  #drop(medium) {
    this.media = this.media.filter((other) => other !== medium);
  }

  /** @param {Medium} medium */
  #remove(medium) {
    this.#drop(medium);
    const published = this.#published.find(({ name }) => isSameName(name, medium.name));
    if (published) this.removed = [...this.removed, published.name];
    this.#changed();
  }

  #changed() {
    this.#draw();
    this.onChange();
  }

  #draw() {
    for (const [medium, row] of this.#rows) {
      if (this.media.includes(medium)) continue;
      row.remove();
      this.#rows.delete(medium);
    }
    for (const medium of this.media.filter((medium) => !this.#rows.has(medium))) {
      const row = this.#rowOf(medium);
      find(".media-list", HTMLElement, this.root).append(row);
      this.#rows.set(medium, row);
    }
  }

  /** @param {Medium} medium */
  #rowOf(medium) {
    const template = find("template", HTMLTemplateElement, this.root);
    const row = find("li", HTMLElement, document.importNode(template.content, true));
    row.prepend(preview(medium));
    find(".name", HTMLElement, row).textContent = medium.name;
    find(".remove", HTMLElement, row).addEventListener("click", () => this.#remove(medium));
    row.querySelector("button.insert")?.addEventListener("click", (event) => {
      if (event instanceof UIEvent && event.detail > 1) return;
      this.onInsert(markupOf(medium));
    });
    return row;
  }

  /** @param {{missing_media: string[], unused_media: number[]}} use what the text makes of them */
  showUse({ missing_media: missing, unused_media: unused }) {
    for (const [medium, row] of this.#rows) {
      find(".unused", HTMLElement, row).hidden = !unused.includes(this.media.indexOf(medium));
    }
    const banner = find(".media-missing", HTMLElement, this.root);
    banner.hidden = missing.length === 0;
    find("b", HTMLElement, banner).textContent = missing.join(", ");
  }
}
