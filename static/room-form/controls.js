// The boxes, lists and buttons of a room's form. Each is tied to a field by its JSON pointer.

import { element } from "../site/elements.js";
import { valueAt } from "./patch.js";

/** @import { Destination, FormChange, OpenRoom } from "../server.js" */
/** @import { Child } from "../site/elements.js" */

/** @typedef {"items" | "states" | "things" | "numbers" | "texts"} NameList `things` are items and states */
/** @typedef {[value: string, words: string]} Choice */

const LARGEST_NUMBER = 999_999_999;
/** No name is this, so in a list it stands for a name that is yet to be typed. */
const NEW = "+";

/**
 * A name is one word in the text, so its spaces and its French apostrophes are put back here.
 * @param {string} name
 */
export const spaced = (name) => name.replaceAll("_", " ").replace(/(?<=^| )([dl]) (?=[aeiouyhàâéèêîô])/g, "$1’");

/** @param {string} path */
export const idOf = (path) => `field${path.replaceAll("/", "-")}`;

/** @param {Event} event */
const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

export class Controls {
  /**
   * @param {OpenRoom} room with the changes that the server has yet to make
   * @param {Record<string, string>} words
   * @param {{change: (change: FormChange, box?: EventTarget | null) => void, openRoom: (number: number) => void}} page
   */
  constructor(room, words, page) {
    this.room = room;
    this.words = words;
    this.page = page;
  }

  /** @param {string} path */
  at(path) {
    return valueAt(this.room.form, path);
  }

  /**
   * @param {string} path
   * @param {unknown} value
   * @param {EventTarget | null} [box] the box that it is being typed in
   */
  set(path, value, box) {
    this.page.change({ op: "replace", path, value }, box);
  }

  /**
   * @param {string} list
   * @param {unknown} value
   */
  append(list, value) {
    this.page.change({ op: "add", path: `${list}/-`, value });
  }

  /**
   * Something that findings can be shown under.
   * @param {string} path
   * @param {string} className
   * @param {Child[]} children
   */
  holder(path, className, ...children) {
    return element("div", { id: `at-${idOf(path)}`, className }, ...children);
  }

  /**
   * @param {string} word
   * @param {string} path
   * @param {HTMLElement} control
   * @param {Child[]} after
   */
  labelled(word, path, control, ...after) {
    const label = element("label", { htmlFor: idOf(path) }, this.words[word]);
    return this.holder(path, "field", label, control, ...after);
  }

  /** @param {string} word */
  hint(word) {
    return element("p", { className: "hint" }, this.words[word]);
  }

  /**
   * @param {string} word
   * @param {string} path
   * @param {Child[]} after
   */
  prose(word, path, ...after) {
    const box = element("textarea", { id: idOf(path), rows: 2, value: this.at(path) });
    box.oninput = (event) => this.set(path, valueOf(event), event.target);
    return this.labelled(word, path, box, ...after);
  }

  /**
   * @param {string} word
   * @param {string} path
   */
  box(word, path, value = this.at(path)) {
    const box = element("input", { id: idOf(path), value, ariaLabel: this.words[word], autocomplete: "off" });
    box.oninput = (event) => this.set(path, valueOf(event), event.target);
    return box;
  }

  /**
   * @param {string} word
   * @param {string} path
   * @param {string} [placeholder] what an empty box stands for
   */
  line(word, path, placeholder = "") {
    return this.labelled(word, path, Object.assign(this.box(word, path), { placeholder }));
  }

  /**
   * A box that is sent once it is left, since half a name could be taken for another.
   * @param {string} word
   * @param {string} path
   */
  whole(word, path, value = spaced(this.at(path))) {
    const box = Object.assign(this.box(word, path, value), { oninput: null, autocapitalize: "off" });
    box.onchange = (event) => this.set(path, valueOf(event));
    return this.labelled(word, path, box);
  }

  /**
   * @param {string} word
   * @param {string} path
   */
  numberBox(word, path) {
    const box = Object.assign(this.box(word, path, String(this.at(path))), { type: "number" });
    box.oninput = (event) => {
      const number = Math.trunc(Number(valueOf(event)));
      if (valueOf(event) !== "" && Math.abs(number) <= LARGEST_NUMBER) this.set(path, number, event.target);
    };
    return box;
  }

  /**
   * @param {string} word
   * @param {string} path
   * @param {Child[]} after
   */
  number(word, path, ...after) {
    return this.labelled(word, path, this.numberBox(word, path), ...after);
  }

  /**
   * @param {string} word
   * @param {string} path
   */
  check(word, path) {
    const box = element("input", { id: idOf(path), type: "checkbox", checked: this.at(path) });
    box.onchange = () => this.set(path, !this.at(path));
    return element("label", { className: "check" }, box, this.words[word]);
  }

  /**
   * The second half of a double click does nothing.
   * @param {string} word
   * @param {string} id
   * @param {() => void} onPress
   */
  button(word, id, onPress, face = this.words[word]) {
    const button = element("button", { id, type: "button" }, face);
    if (face !== this.words[word]) button.ariaLabel = button.title = this.words[word];
    button.onclick = (event) => void (event.detail <= 1 && onPress());
    return button;
  }

  /**
   * @param {string} word
   * @param {string} id
   * @param {Choice[]} choices
   * @param {string} value
   * @param {(value: string) => void} onPick
   */
  list(word, id, choices, value, onPick) {
    const options = choices.map(([choice, words]) => element("option", { value: choice }, words));
    const list = element("select", { id, ariaLabel: this.words[word], value }, ...options);
    list.onchange = (event) => {
      const picked = valueOf(event);
      // The list goes back until the form has changed, since a question may be cancelled.
      Object.assign(event.target ?? {}, { value });
      onPick(picked);
    };
    return list;
  }

  /**
   * A list that does something when one of its entries is picked.
   * @param {string} word
   * @param {string} id
   * @param {Choice[]} choices
   * @param {(value: string) => void} onPick
   */
  menu(word, id, choices, onPick) {
    const list = this.list(word, id, [["", this.words[word]], ...choices], "", (value) => value && onPick(value));
    return Object.assign(list, { className: "menu" });
  }

  /**
   * @param {string} word
   * @param {string} path
   * @param {string[]} values each is worded under `prefix` and its own name
   */
  oneOf(word, path, values, prefix = "") {
    const choices = values.map((value) => /** @type {Choice} */ ([value, this.words[prefix + value]]));
    return this.list(word, idOf(path), choices, this.at(path), (value) => this.set(path, value));
  }

  /** @param {NameList} list */
  names(list) {
    const { names } = this.room;
    return list === "things" ? [...names.items, ...names.states] : names[list];
  }

  /**
   * @param {NameList} list
   * @returns {string | null} null if the author thinks better of it
   */
  askName(list) {
    const questions = { items: "item", things: "item", states: "state", numbers: "variable", texts: "variable" };
    return prompt(this.words[`ask-${questions[list]}`])?.trim() || null;
  }

  /**
   * @param {string} word
   * @param {string} path
   * @param {NameList} list
   */
  name(word, path, list) {
    const known = [...new Set([...this.names(list), this.at(path)])];
    const choices = known.map((name) => /** @type {Choice} */ ([name, spaced(name)]));
    return this.list(word, idOf(path), [...choices, [NEW, this.words["new-name"]]], this.at(path), (picked) => {
      const name = picked === NEW ? this.askName(list) : picked;
      if (name) this.set(path, name);
    });
  }

  /**
   * @param {boolean} mayGoBack
   * @returns {Choice[]} each with a destination as JSON
   */
  destinations(mayGoBack) {
    /** @type {Choice[]} */
    const rooms = this.room.names.rooms.map(([name], index) => [JSON.stringify({ room: index + 1 }), spaced(name)]);
    if (mayGoBack) rooms.push([JSON.stringify("previous"), this.words.previous]);
    return [[NEW, this.words["new-room"]], ...rooms];
  }

  /**
   * @param {string} picked one of `destinations`
   * @param {(destination: Destination | null) => void} use
   */
  withDestination(picked, use) {
    if (picked !== NEW) return use(JSON.parse(picked));
    const name = prompt(this.words["ask-room"])?.trim();
    if (name) use({ new: name });
  }

  /**
   * @param {string} word
   * @param {string} path
   * @param {string} [none] the word for leading nowhere. Without one it is an exit's, which may lead back.
   */
  destination(word, path, none) {
    const to = this.at(path);
    const choices = this.destinations(!none);
    if (none) choices.unshift(["null", this.words[none]]);
    if (to?.new) choices.push([JSON.stringify(to), to.new]);
    const list = this.list(word, idOf(path), choices, JSON.stringify(to), (picked) =>
      this.withDestination(picked, (destination) => this.set(path, destination)),
    );
    const leadsOn = to?.room && to.room !== this.room.number;
    const open = leadsOn && this.button("open-room", `open-${idOf(path)}`, () => this.page.openRoom(to.room));
    return this.labelled(word, path, element("div", { className: "with-button" }, list, open));
  }
}
