// The list of rooms, which follows the cursor. It is one stop for the Tab key, and the arrows go through it.

import { find, findAll, targetOf } from "../site/dom.js";

/** @import { OutlineEntry } from "../server.js" */
/** @import { Findings } from "./findings.js" */

export class Outline {
  /** @type {OutlineEntry[]} */
  rooms = [];
  #list = find("#outline", HTMLElement);
  /** @type {(position: number) => void} */
  onOpen = () => {};

  constructor() {
    this.#list.addEventListener("click", (event) => {
      const button = targetOf(event, "button");
      if (button) this.onOpen(this.#buttons.indexOf(button) + 1);
    });
    this.#list.addEventListener("keydown", (event) => {
      const [button, step] = [targetOf(event, "button"), { ArrowUp: -1, ArrowDown: 1 }[event.key]];
      if (!button || !step) return;
      event.preventDefault();
      this.#buttons[this.#buttons.indexOf(button) + step]?.focus();
    });
  }

  get #buttons() {
    return findAll("button", this.#list);
  }

  /**
   * @param {OutlineEntry[]} rooms
   * @param {Findings} findings
   */
  show(rooms, findings) {
    this.rooms = rooms;
    const buttons = this.#buttons;
    for (const extra of buttons.slice(rooms.length)) extra.parentElement?.remove();
    rooms.forEach(({ name, line }, index) => {
      const button = buttons[index] ?? this.#addButton();
      if (button.textContent !== name) button.textContent = name;
      button.className = findings.gravestBetween(line, rooms[index + 1]?.line ?? Infinity);
    });
    find("#position", HTMLInputElement).max = String(rooms.length);
  }

  /** @param {number} position that of the room that the cursor is in, from 1 */
  follow(position) {
    for (const former of findAll("[aria-current]", this.#list))
      Object.assign(former, { ariaCurrent: null, tabIndex: -1 });
    const current = this.#list.children[position - 1]?.firstElementChild;
    if (!(current instanceof HTMLElement)) return;
    Object.assign(current, { ariaCurrent: "true", tabIndex: 0 });
    const [top, height] = [current.offsetTop - this.#list.scrollTop, this.#list.clientHeight];
    if (top < 0 || top > height - current.offsetHeight) this.#list.scrollTop += top - height / 2;
  }

  #addButton() {
    const button = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
    this.#list.appendChild(document.createElement("li")).append(button);
    return button;
  }
}
