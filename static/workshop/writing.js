// The place where one writes: a room's form, or the whole text. Either way, the text's cursor says which
// room one is in.

import { extentOf } from "../editing/lines.js";
import { find, targetOf } from "../site/dom.js";
import { attempt } from "../site/storage.js";

/** @import { CodeBox } from "./code-box.js" */
/** @import { FormPane } from "../room-form/pane.js" */

const PREFERENCE = "pasapas-workshop-view";

export class Writing {
  #pane = find("#pane-text", HTMLElement);
  #box;
  #formPane;
  #prefersForm = attempt(() => localStorage.getItem(PREFERENCE)) !== "text";
  #hasForms = true;
  /** @type {() => void} */
  onSwitch = () => {};

  /**
   * @param {CodeBox} box
   * @param {FormPane} formPane
   */
  constructor(box, formPane) {
    this.#box = box;
    this.#formPane = formPane;
    find("#as-form", HTMLElement).addEventListener("click", () => this.prefer("form"));
    find("#as-text", HTMLElement).addEventListener("click", () => this.prefer("text"));
    for (const way of /** @type {const} */ (["undo", "redo"])) {
      find(`#${way}`, HTMLElement).addEventListener("click", () => box.travel(way));
    }
    find("#room-form", HTMLElement).addEventListener("keydown", (event) => box.undoByKey(event));
    const signs = find(".signs", HTMLElement, this.#pane);
    // A sign goes where the cursor is, so the text keeps the focus and a phone its keyboard.
    signs.addEventListener("pointerdown", (event) => event.preventDefault());
    signs.addEventListener("click", (event) => {
      const sign = targetOf(event, "[data-sign]")?.dataset.sign;
      if (sign) box.type(sign);
    });
    this.#show();
  }

  get showsForm() {
    return this.#prefersForm && this.#hasForms;
  }

  /** @param {"form" | "text"} view it is kept for the next visit */
  prefer(view) {
    attempt(() => localStorage.setItem(PREFERENCE, view));
    this.#prefersForm = view === "form";
    this.#show();
    this.onSwitch();
  }

  /** @param {boolean} hasForms false for a text that is no `.txt` scenario */
  allowForms(hasForms) {
    if (hasForms === this.#hasForms) return;
    // Someone who is typing in the text is not taken out of it.
    if (hasForms && document.activeElement === this.#box.field) this.#prefersForm = false;
    this.#hasForms = hasForms;
    this.#show();
    this.onSwitch();
  }

  /** @param {string} markup goes where the cursor is, in the story or in the text */
  insert(markup) {
    if (this.showsForm) this.#formPane.insert(markup);
    else this.#box.type(markup);
  }

  /**
   * A new room's name is selected, so that typing replaces it and leaves its number alone.
   * @param {number} line the line of the room's header
   */
  selectRoomName(line) {
    if (this.showsForm) return this.#formPane.selectName();
    const { start, end } = extentOf(this.#box.text, line);
    const header = this.#box.text.slice(start, end);
    const nameStart = header.indexOf(" ") + 1;
    this.#box.select({ line, column: nameStart + 1, length: header.length - nameStart });
  }

  #show() {
    this.#pane.classList.toggle("as-form", this.showsForm);
    find("#as-form", HTMLElement).ariaPressed = String(this.showsForm);
    find("#as-text", HTMLElement).ariaPressed = String(!this.showsForm);
    if (!this.showsForm) this.#box.reveal();
  }
}
