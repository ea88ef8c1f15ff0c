// The form of the room that the cursor is in. It shows the server's last reading of that room, with the
// changes that still wait for the server on top. While it has no reading of today's text, it cannot be used.

import { dataOf, find, findAll } from "../site/dom.js";
import { Controls, idOf, spaced } from "./controls.js";
import { element, updateChildren } from "../site/elements.js";
import { applyChange } from "./patch.js";
import { drawRoom } from "./room.js";

/** @import { FindingJson, FormChange, OpenRoom, WorkshopEdit } from "../server.js" */
/** @import { ScenarioDraft } from "../workshop/scenario-draft.js" */

/**
 * @typedef {object} Workshop What the form needs of the page around it.
 * @property {ScenarioDraft} draft
 * @property {() => {number: number, line: number, names: string[]}} currentRoom with the names of all the rooms
 * @property {() => FindingJson[]} findings
 * @property {(edit: WorkshopEdit, box?: object, earlier?: WorkshopEdit | null) => void} edit
 * @property {(finding: FindingJson, event: MouseEvent) => void} fix
 * @property {(number: number) => void} openRoom
 * @property {() => void} addRoom
 * @property {() => void} deleteRoom
 * @property {() => void} showText
 * @property {(file: File) => Promise<string | null>} attach gives what stands for the file in a text
 */

export class FormPane {
  #root = find("#room-form", HTMLElement);
  /** @type {Record<string, string>} */
  #words = JSON.parse(dataOf(this.#root, "words"));
  #top = this.#root.appendChild(element("div", { className: "with-button" }));
  #fields = this.#root.appendChild(element("div", {}));
  #file = find("#form-file", HTMLInputElement);
  #workshop;
  /** @type {{room: OpenRoom | null, text: string} | null} the last reading, and the text that it is of */
  #reading = null;
  /** @type {Element | null} */
  #typedIn = null;
  /** @type {{box: EventTarget, edit: WorkshopEdit} | null} the last edit that was typed */
  #lastTyped = null;
  /** @type {string | null} the field to bring into view once it is drawn */
  #awaited = null;
  #isDrawingDue = false;

  /** @param {Workshop} workshop */
  constructor(workshop) {
    this.#workshop = workshop;
    this.#root.addEventListener("input", ({ target }) => {
      this.#typedIn = target instanceof HTMLSelectElement ? null : /** @type {Element} */ (target);
    });
    this.#root.addEventListener("change", () => (this.#typedIn = null), { capture: true });
    this.#root.addEventListener("focusout", () => this.forgetTyping());
    // A name is sent when its box is left, which a reload or a change of app must not skip.
    const leaveBox = () => this.#typedIn?.dispatchEvent(new Event("change"));
    addEventListener("pagehide", leaveBox);
    document.addEventListener("visibilitychange", leaveBox);
    this.#root.addEventListener("paste", (event) => {
      const [file] = event.clipboardData?.files ?? [];
      // A word processor copies a picture of its text along with the text.
      if (!file || event.clipboardData?.types.includes("text/plain")) return;
      event.preventDefault();
      this.#attach(file);
    });
    this.#file.addEventListener("change", () => {
      for (const file of this.#file.files ?? []) this.#attach(file);
      this.#file.value = "";
    });
  }

  /**
   * @param {OpenRoom | null} room
   * @param {string} text
   */
  read(room, text) {
    if (room?.number !== this.#reading?.room?.number) {
      this.#fields.replaceChildren();
      this.#root.scrollTop = 0;
    }
    this.#reading = { room, text };
    this.redraw();
  }

  /** Lets the box that was being typed in show what the text now says. */
  forgetTyping() {
    this.#typedIn = null;
    this.redraw();
  }

  /** Selects the room's name once its form is there, so that typing replaces it. */
  selectName() {
    this.#awaited = idOf("/name");
  }

  /** Draws once the page has finished with an answer, which changes the text just before it brings a reading. */
  redraw() {
    if (this.#isDrawingDue) return;
    this.#isDrawingDue = true;
    queueMicrotask(() => {
      this.#isDrawingDue = false;
      if (this.#root.offsetParent) this.#draw();
    });
  }

  /** @param {string} markup */
  insert(markup) {
    const story = document.getElementById(idOf("/story"));
    if (!(story instanceof HTMLTextAreaElement) || this.#fields.inert) return;
    story.setRangeText(markup, story.selectionStart, story.selectionEnd, "end");
    this.#change({ op: "replace", path: "/story", value: story.value });
  }

  /** @param {File} file */
  async #attach(file) {
    const markup = await this.#workshop.attach(file);
    if (markup) this.insert(markup);
  }

  /**
   * @param {FormChange} change
   * @param {EventTarget | null} [box]
   */
  #change(change, box) {
    const edit = { form: change };
    if (box) this.#workshop.edit(edit, box, this.#lastTyped?.box === box ? this.#lastTyped.edit : null);
    else this.#workshop.edit(edit);
    this.#lastTyped = box ? { box, edit } : null;
    const [, list] = change.path.match(/^(.*)\/-$/) ?? [];
    if (list && !/conditions|effects/.test(list)) this.#awaited = `at-${idOf(list)}-last`;
    if (/^\/(riddle|fight|shop|ending)$/.test(change.path)) this.#awaited = `at-${idOf(change.path)}`;
  }

  /** @returns {OpenRoom | null} null unless the last reading is of this room, and only its own changes have come since */
  #roomNow() {
    const [{ text, edits }, { number, line }] = [this.#workshop.draft.state, this.#workshop.currentRoom()];
    if (this.#reading?.text !== text || this.#reading.room?.number !== number) return null;
    const form = structuredClone(this.#reading.room.form);
    for (const { at, change } of edits) {
      if (typeof change === "string" || at?.line !== line) return null;
      if ("form" in change) applyChange(form, change.form);
      else if (!("rename" in change)) return null;
    }
    return { ...this.#reading.room, form };
  }

  #draw() {
    const workshop = this.#workshop;
    this.#drawTop();
    const room = this.#roomNow();
    const isUnavailable = this.#reading?.room === null && this.#reading.text === workshop.draft.state.text;
    this.#fields.inert = !room && !isUnavailable;
    if (isUnavailable) {
      const button = element("button", { type: "button", onclick: workshop.showText }, this.#words["show-text"]);
      const banner = element("p", { className: "banner warning" }, this.#words.unavailable);
      updateChildren(this.#fields, element("div", {}, banner, button), null);
    }
    if (!room) return;
    const controls = new Controls(room, this.#words, {
      change: (change, box) => this.#change(change, box),
      openRoom: workshop.openRoom,
    });
    const parts = drawRoom(controls, {
      insert: (markup) => this.insert(markup),
      chooseFile: (accept) => Object.assign(this.#file, { accept }).click(),
      rename: (kind, from, to) => workshop.edit({ rename: { kind, from, to } }),
      deleteRoom: workshop.deleteRoom,
    });
    const wanted = element("div", {}, ...parts);
    for (const finding of workshop.findings()) this.#place(finding, room, wanted);
    updateChildren(this.#fields, wanted, this.#typedIn);
    this.#revealAwaited();
  }

  /** The list of rooms stays in use while a form is on its way. */
  #drawTop() {
    const { currentRoom, openRoom, addRoom } = this.#workshop;
    const { number, names } = currentRoom();
    const options = names.map((name, index) => element("option", { value: String(index + 1) }, spaced(name)));
    const list = element("select", { id: "form-room", ariaLabel: this.#words.room, value: String(number) }, ...options);
    list.onchange = (event) => openRoom(Number(/** @type {HTMLSelectElement} */ (event.target).value));
    const button = element("button", { id: "add-form-room", type: "button" }, `+ ${this.#words["add-room"]}`);
    button.onclick = (event) => void (event.detail <= 1 && addRoom());
    updateChildren(this.#top, element("div", {}, list, button), null);
  }

  /**
   * Puts a finding under the smallest field or card that holds it, if that is in this room.
   * @param {FindingJson} finding
   * @param {OpenRoom} room
   * @param {HTMLElement} fields
   */
  #place(finding, { places }, fields) {
    const here = [finding.line ?? 0, finding.column ?? 1];
    /** @type {(one: number[], other: number[]) => boolean} */
    const isInOrder = (one, other) => (one[0] - other[0] || one[1] - other[1]) <= 0;
    const holding = places.filter(({ from, to }) => isInOrder(from, here) && isInOrder(here, to));
    const holder = holding.map(({ path }) => fields.querySelector(`#at-${idOf(path)}`)).findLast(Boolean);
    if (!holder) return;
    const list = element("ol", { className: "findings", innerHTML: finding.html });
    for (const button of findAll(".fix", list)) button.onclick = (event) => this.#workshop.fix(finding, event);
    holder.append(list);
    holder.closest("details")?.setAttribute("open", "");
  }

  #revealAwaited() {
    const [, list] = this.#awaited?.match(/^(.*)-last$/) ?? [];
    const part = list ? findAll(`.part[id^="${list}-"]`).at(-1) : document.getElementById(this.#awaited ?? "");
    this.#awaited = null;
    if (part instanceof HTMLInputElement) {
      part.focus();
      part.select();
    } else {
      part?.scrollIntoView({ block: "nearest" });
    }
  }
}
