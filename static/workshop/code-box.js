// The text, with its line numbers, colours and marks.
//
// Typing, selecting and spell-checking are those of a plain text box. Its letters are transparent, and
// the same lines are drawn in colour just under it, where they wrap in the same way.

import { classify, colour } from "./colours.js";
import { History } from "./history.js";

/** @typedef {{line: number | null, column: number | null, length: number, severity: string}} Mark */

/** The gravest comes last, so that it wins on a line that has several. */
const SEVERITIES = ["note", "warning", "error"];

export class CodeBox {
  /** @type {HTMLTextAreaElement} */
  field;
  /** @type {HTMLElement} */
  #scroller;
  /** @type {HTMLElement} */
  #rows;
  /** @type {import("./colours.js").Line[]} those that are drawn */
  #lines = [];
  /** @type {History} */
  #history;
  /** @type {() => void} */
  onChange = () => {};
  /** @type {() => void} called when the cursor may be on another line */
  onMove = () => {};

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#scroller = box;
    this.#rows = box.querySelector(".code-lines");
    this.field = box.querySelector("textarea");
    this.#history = new History(this.text);
    box.classList.add("coloured");
    box.addEventListener("scroll", () => this.#numberLinesInSight());
    // The box shrinks when a message appears under it, or a phone's keyboard.
    new ResizeObserver(() => {
      if (document.activeElement === this.field) this.#keepLineInSight();
      this.#numberLinesInSight();
    }).observe(box);
    this.#draw();
    this.field.setSelectionRange(0, 0);
    this.field.addEventListener("input", () => this.#changed(true));
    this.field.addEventListener("keydown", (event) => this.#undoByKey(event));
    this.field.addEventListener("beforeinput", (event) => {
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      this.revert(event.inputType === "historyUndo" ? "undo" : "redo");
    });
    document.addEventListener("selectionchange", () => document.activeElement === this.field && this.onMove());
  }

  get text() {
    return this.field.value;
  }

  /** The line that the cursor is on, from 1. */
  get line() {
    let [offset, number] = [this.field.selectionStart, 1];
    while (number < this.#lines.length && offset > this.#lines[number - 1].text.length) {
      offset -= this.#lines[number++ - 1].text.length + 1;
    }
    return number;
  }

  /** @param {string} text a change that can be undone in one step */
  replace(text) {
    this.field.value = text;
    this.#changed(false);
  }

  /** @param {string} words */
  type(words) {
    if (this.field.readOnly) return;
    this.field.setRangeText(words, this.field.selectionStart, this.field.selectionEnd, "end");
    this.#changed(true);
  }

  /** @param {"undo" | "redo"} way */
  revert(way) {
    const reverted = this.field.readOnly ? null : this.#history[way]();
    if (!reverted) return;
    this.field.value = reverted.text;
    this.#draw();
    this.field.setSelectionRange(reverted.caret, reverted.caret);
    this.reveal();
    this.onChange();
  }

  /**
   * Puts the cursor on a line, or selects a part of it. Columns and lengths count characters.
   * @param {number} line
   */
  select(line, column = 1, length = 0) {
    const above = this.#lines.slice(0, Math.min(line, this.#lines.length) - 1);
    const start = above.reduce((sum, { text }) => sum + text.length + 1, 0);
    const [from, to] = unitsOf(this.#lines[above.length].text, column, length);
    this.field.setSelectionRange(start + from, start + to);
    this.reveal();
    this.onMove();
  }

  /** Scrolls to the cursor's line, unless it is well in sight. */
  reveal() {
    const [top, box] = [this.#rows.children[this.line - 1].offsetTop, this.#scroller];
    const isInSight = top >= box.scrollTop && top < box.scrollTop + box.clientHeight * 0.6;
    if (!isInSight) box.scrollTop = top - box.clientHeight / 5;
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    for (const row of this.#rows.querySelectorAll("[data-severity]")) delete row.dataset.severity;
    for (const severity of SEVERITIES) {
      const placed = marks.filter((mark) => mark.severity === severity && this.#lines[mark.line - 1]);
      for (const { line } of placed) this.#rows.children[line - 1].dataset.severity = severity;
      // An older browser has only the tint of the whole line.
      CSS.highlights?.set(severity, new Highlight(...placed.map((mark) => this.#rangeOf(mark))));
    }
  }

  /** @param {Mark} mark */
  #rangeOf({ line, column, length }) {
    const [from, to] = unitsOf(this.#lines[line - 1].text, column, length);
    const range = new Range();
    let start = 0;
    for (const { firstChild: node } of this.#rows.children[line - 1].children) {
      if (from >= start && from < start + node.length) range.setStart(node, from - start);
      if (to > start && to <= start + node.length && to > from) range.setEnd(node, to - start);
      start += node.length;
    }
    return range;
  }

  /** @param {KeyboardEvent} event */
  #undoByKey(event) {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    this.revert(key === "z" && !event.shiftKey ? "undo" : "redo");
  }

  /** @param {boolean} isTyped */
  #changed(isTyped) {
    this.#history.record(this.text, isTyped);
    this.#draw();
    this.onChange();
  }

  /** Draws again only the lines between the first and the last that changed. */
  #draw() {
    const [before, after] = [this.#lines, classify(this.text)];
    const isSame = (one, other) => one.text === other.text && one.kind === other.kind && one.start === other.start;
    const shorter = Math.min(before.length, after.length);
    let [top, bottom] = [0, 0];
    while (top < shorter && isSame(before[top], after[top])) top++;
    while (bottom < shorter - top && isSame(before.at(-1 - bottom), after.at(-1 - bottom))) bottom++;

    const changed = new Range();
    changed.setStart(this.#rows, top);
    changed.setEnd(this.#rows, before.length - bottom);
    changed.deleteContents();
    const rows = new DocumentFragment();
    for (const line of after.slice(top, after.length - bottom)) rows.append(rowOf(line));
    changed.insertNode(rows);
    this.#lines = after;
    requestAnimationFrame(() => {
      // The box may have scrolled by itself before the lines under it had grown.
      this.field.scrollTop = 0;
      this.#numberLinesInSight();
    });
  }

  /** Numbering thousands of lines again at each new one would make typing lag. */
  #numberLinesInSight() {
    const [rows, { scrollTop, clientHeight }] = [this.#rows.children, this.#scroller];
    let [first, last] = [0, rows.length - 1];
    while (first < last) {
      const middle = Math.ceil((first + last) / 2);
      if (rows[middle].offsetTop <= scrollTop - clientHeight) first = middle;
      else last = middle - 1;
    }
    while (last < rows.length && rows[last].offsetTop < scrollTop + 2 * clientHeight) last++;
    for (let index = first; index < last; index++) {
      if (rows[index].dataset.number !== String(index + 1)) rows[index].dataset.number = index + 1;
    }
  }

  #keepLineInSight() {
    const [{ offsetTop, offsetHeight }, box] = [this.#rows.children[this.line - 1], this.#scroller];
    box.scrollTop = Math.max(box.scrollTop, Math.min(offsetTop, offsetTop + offsetHeight - box.clientHeight));
  }
}

/** @param {import("./colours.js").Line} line */
function rowOf(line) {
  const row = document.createElement("div");
  row.className = line.kind === "header" ? "room-header" : "";
  for (const [text, style] of colour(line).filter(([text]) => text)) {
    row.append(Object.assign(document.createElement("span"), { className: style && `part-${style}`, textContent: text }));
  }
  return row;
}

/**
 * The server counts characters, and a browser counts UTF-16 units.
 * @param {string} text
 * @param {number} column
 * @param {number} length
 */
function unitsOf(text, column, length) {
  const characters = [...text];
  return [column - 1, column - 1 + length].map((count) => characters.slice(0, count).join("").length);
}
